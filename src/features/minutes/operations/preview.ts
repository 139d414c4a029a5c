import { z } from 'zod';
import { isoIn } from '../../../core/dates/index.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { MINUTE, secondsFromNow } from '../../../platform/clock.ts';
import { previewView } from '../../views/index.ts';
import { actionItemSchema, describeAction } from '../follow-through/describe.ts';
import { type GroundingReport, quoteSchema, warningSchema } from '../grounding/results.ts';
import { MAX_QUOTES, TOKEN_MINUTES } from '../limits.ts';
import { absolute, previewPath } from '../links.ts';
import { proposeDraft } from '../proposing.ts';
import { requireNote } from '../store/notes.ts';
import { readPreferences } from '../store/preferences.ts';
import { atStage, draft, guidance, noteId, withBlock } from './shared.ts';

/** What the person is shown beside the draft. The model has read it all before, so it goes to the view alone. */
export type Findings = Pick<GroundingReport, 'evidence' | 'uncovered' | 'not_checked' | 'spellings'>;

export const previewSaveMinutes = defineOperation({
  name: 'preview_save_minutes',
  title: 'Preview minutes for approval',
  description:
    'Show exactly what would be saved, its warnings and the diff against the saved version, and get the approval_token for save_minutes. Saves no minutes.',
  scope: 'minutes:write',
  effect: 'write',
  stores: true,
  surfaces: EVERY_SURFACE,
  meta: previewView.toolMeta,
  input: z.object({
    note_id: noteId,
    draft,
    quotes: z.array(quoteSchema).max(MAX_QUOTES).optional().describe("The note's words that back each item"),
  }),
  output: z.object({
    note_id: z.string(),
    title: z.string(),
    draft: z.string(),
    warnings: z.array(warningSchema),
    /** Lines of decisions and action items that have no verified quote. */
    unquoted: z.array(z.number()),
    action_items: z.array(actionItemSchema),
    replaces_revision: z.number().nullable(),
    diff: z.string().nullable(),
    approval_token: z.string(),
    expires_at: z.string(),
    preview_url: z.string(),
    page_approval_required: z.boolean(),
    ...guidance,
  }),
  text: withBlock('draft'),
  async run({ note_id, draft: markdown, quotes }, ctx) {
    const note = await requireNote(ctx, note_id);
    const { preview, token, review } = await proposeDraft(ctx, note, markdown, { quotes });
    const { title, warnings, diff, evidence, uncovered, not_checked, spellings } = review;
    ctx.giveToView({ evidence, uncovered, not_checked, spellings } satisfies Findings);
    const onPage = ctx.surface === 'workflow' || (await readPreferences(ctx)).approveOnPage;
    return {
      note_id: note.id,
      title,
      draft: markdown,
      warnings,
      unquoted: evidence
        .filter(({ item, basis }) => item !== 'statement' && (basis === 'passage' || basis === 'none'))
        .map((found) => found.draft_line),
      action_items: preview.actions.map(describeAction),
      replaces_revision: note.revision || null,
      diff: diff?.map(({ mark, spans }) => mark + spans.map((span) => span.text).join('')).join('\n') ?? null,
      approval_token: token,
      expires_at: isoIn(secondsFromNow(ctx.clock, TOKEN_MINUTES * MINUTE), ctx.user.timeZone),
      preview_url: absolute(ctx, previewPath(preview.id)),
      page_approval_required: onPage,
      ...atStage(
        'PREVIEW',
        onPage
          ? 'Give the user preview_url: their click on that page saves the minutes'
          : 'Show the user the draft, any warnings and preview_url, and ask whether to save. No warnings does not mean that it is true',
        onPage
          ? 'read_minutes: once they have approved'
          : 'save_minutes: only after they say yes, with approval_token and user_approved: true. Leave out the draft',
      ),
    };
  },
});
