import { z } from 'zod';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { analyse } from '../analysis/index.ts';
import { toCheck } from '../checking.ts';
import { TEMPLATE_LANGUAGES } from '../draft/default-templates.ts';
import { structureErrorSchema } from '../draft/results.ts';
import { draftingPrompt } from '../drafting-prompt.ts';
import {
  excerptSchema,
  notCheckedSchema,
  reviewItemSchema,
  spellingSchema,
  warningSchema,
} from '../grounding/results.ts';
import { earlierTexts } from '../proposing.ts';
import { requireNote } from '../store/notes.ts';
import { readPreferences } from '../store/preferences.ts';
import { atStage, draft, guidance, noteId, withBlock } from './shared.ts';

export const getMinutesPrompt = defineOperation({
  name: 'get_minutes_prompt',
  title: 'Get the drafting prompt',
  description:
    "Get the user's minutes template, the drafting rules and the note. You write the draft; the server only checks it.",
  scope: 'minutes:read',
  effect: 'read',
  surfaces: EVERY_SURFACE,
  input: z.object({
    note_id: noteId,
    language: z.enum(TEMPLATE_LANGUAGES).optional().describe("Default: the note's"),
    include_note: z.boolean().optional().describe('False if you have read it'),
  }),
  output: z.object({ note_id: z.string(), prompt: z.string(), next_cursor: z.string().nullable(), ...guidance }),
  text: withBlock('prompt'),
  async run({ note_id, language, include_note }, ctx) {
    const note = await requireNote(ctx, note_id);
    const { prompt, nextCursor } = await draftingPrompt(ctx, note, language, include_note);
    return {
      note_id: note.id,
      prompt,
      next_cursor: nextCursor,
      ...atStage(
        'DRAFT',
        nextCursor && 'read_note: pass next_cursor as cursor to read the rest',
        'check_minutes_grounding: write the draft as the prompt says, then check it',
      ),
    };
  },
});

export const validateMinutesDraft = defineOperation({
  name: 'validate_minutes_draft',
  title: "Check a draft's structure",
  description: "Check a draft's structure against the user's template. Optional: the preview does so too.",
  scope: 'minutes:read',
  effect: 'read',
  surfaces: EVERY_SURFACE,
  input: z.object({ note_id: noteId, draft }),
  output: z.object({ valid: z.boolean(), errors: z.array(structureErrorSchema), ...guidance }),
  async run(input, ctx) {
    const note = await requireNote(ctx, input.note_id);
    const { template } = await readPreferences(ctx, note.language);
    const errors = await analyse(ctx, 'validate', {
      draft: input.draft,
      template,
      earlier: await earlierTexts(ctx, note),
    });
    const valid = errors.length === 0;
    return {
      valid,
      errors,
      ...atStage(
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
    const note = await requireNote(ctx, input.note_id);
    const given = await toCheck(ctx, note, input.draft);
    const { warnings, spellings, not_checked, review, uncovered, claims } = await analyse(ctx, 'check', given, note);
    return {
      warnings,
      spellings,
      not_checked,
      review,
      uncovered,
      claims_checked: claims.length,
      ...atStage(
        'CHECK',
        warnings.length > 0 &&
          'Compare each warning with its lines. Correct the claim or write TBD; keep it only if the note does say so',
        review.length > 0 &&
          'Read each review item against its passages: is it backed, contradicted, only proposed, or not there? Correct or drop all but the backed',
        uncovered.length > 0 && 'Read uncovered: add any real decision or task that the draft lacks',
        'preview_save_minutes: send the mended draft, with quotes: a few words of the note for each decision and action. It checks again',
      ),
    };
  },
});
