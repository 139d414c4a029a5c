import { z } from 'zod';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { analyse } from '../analysis/index.ts';
import { TEMPLATE_LANGUAGES } from '../draft/default-templates.ts';
import type { StructureError } from '../draft/results.ts';
import { draftingPrompt } from '../drafting-prompt.ts';
import {
  excerptSchema,
  notCheckedSchema,
  reviewItemSchema,
  spellingSchema,
  warningSchema,
} from '../grounding/results.ts';
import { requireNote } from '../store/notes.ts';
import { readPreferences } from '../store/preferences.ts';
import { at, draft, guidance, listOf, noteId, withBlock } from './shared.ts';

export const getMinutesPrompt = defineOperation({
  name: 'get_minutes_prompt',
  title: 'Get the drafting prompt',
  description:
    "Get the user's minutes template, the drafting rules and the note. You write the draft; the server only checks it.",
  scope: 'minutes:read',
  effect: 'read',
  surfaces: EVERY_SURFACE,
  input: z.object({ note_id: noteId, language: z.enum(TEMPLATE_LANGUAGES).optional().describe("Default: the note's") }),
  output: z.object({ note_id: z.string(), prompt: z.string(), ...guidance }),
  text: withBlock('prompt'),
  async run({ note_id, language }, ctx) {
    const note = await requireNote(ctx, note_id);
    return {
      note_id: note.id,
      prompt: await draftingPrompt(ctx, note, language),
      ...at('DRAFT', 'validate_minutes_draft: write the draft as the prompt says, then check its structure'),
    };
  },
});

export const validateMinutesDraft = defineOperation({
  name: 'validate_minutes_draft',
  title: "Check a draft's structure",
  description: "Check a draft's structure against the user's template. Its errors block saving.",
  scope: 'minutes:read',
  effect: 'read',
  surfaces: EVERY_SURFACE,
  input: z.object({ note_id: noteId, draft }),
  output: z.object({ valid: z.boolean(), errors: listOf<StructureError>(), ...guidance }),
  async run(input, ctx) {
    const note = await requireNote(ctx, input.note_id);
    const { template } = await readPreferences(ctx, note.language);
    const errors = await analyse(ctx, 'validate', { draft: input.draft, template });
    const valid = errors.length === 0;
    return {
      valid,
      errors,
      ...at(
        'CHECK',
        valid
          ? 'check_minutes_grounding: check the draft against the note'
          : 'validate_minutes_draft: apply each fix, then check again',
      ),
    };
  },
});

export const checkMinutesGrounding = defineOperation({
  name: 'check_minutes_grounding',
  title: 'Check a draft against its note',
  description:
    'Check the names, numbers, dates, owners and [L12] citations of a draft, or of one sentence, against the note. Each warning gives the claim, what is not backed, and the nearest lines. Warnings never block saving.',
  scope: 'minutes:read',
  effect: 'read',
  surfaces: EVERY_SURFACE,
  input: z.object({ note_id: noteId, draft }),
  output: z.object({
    warnings: z.array(warningSchema),
    spellings: z.array(spellingSchema),
    not_checked: z.array(notCheckedSchema),
    review: z.array(reviewItemSchema),
    uncovered: z.array(excerptSchema),
    claims_checked: z.number(),
    ...guidance,
  }),
  async run(input, ctx) {
    const {
      claims,
      evidence: _,
      ...found
    } = await analyse(ctx, 'check', input.draft, await requireNote(ctx, input.note_id));
    return {
      ...found,
      claims_checked: claims.length,
      ...at(
        'CHECK',
        found.warnings.length > 0 &&
          'Compare each warning with its lines. Correct the claim or write TBD; keep it only if the note does say so',
        found.review.length > 0 &&
          'Read each review item against its passages: is it backed, contradicted, only proposed, or not there? Correct or drop all but the backed',
        found.uncovered.length > 0 && 'Read uncovered: add any real decision or task that the draft lacks',
        'preview_save_minutes: prepare the draft for approval',
      ),
    };
  },
});
