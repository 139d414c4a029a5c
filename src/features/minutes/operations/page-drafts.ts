import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation } from '../../../core/operation.ts';
import { analyse } from '../analysis/index.ts';
import { toCheck } from '../checking.ts';
import { proposeDraft } from '../proposing.ts';
import { commitPreview } from '../store/commit.ts';
import { type Note, requireNote } from '../store/notes.ts';
import { newerThan, type Preview, requirePreview, waitingDrafts } from '../store/previews.ts';
import { draft } from './shared.ts';

const FROM_A_PAGE = { scope: 'minutes:write', effect: 'write', surfaces: ['web'] } as const;

const onDraftPage = z.object({
  preview_id: z.string().max(100),
  /** The edit box, if the person changed it. */
  draft: draft.optional(),
  /** The latest revision, and any newer draft, that the page told them of. */
  seen_revision: z.int().optional(),
  seen_draft: z.string().max(100).optional(),
});

async function refuseUnseen(
  ctx: Context,
  note: Note,
  shown: Preview,
  seen: z.output<typeof onDraftPage>,
): Promise<void> {
  const fix = 'Nothing was saved, and anything you typed is still below. Compare the two, then try again.';
  if (note.revision !== (seen.seen_revision ?? shown.replacesRevision))
    throw new AppError('revision_conflict', `Revision ${note.revision} was saved while this page was open.`, { fix });
  const newer = newerThan(shown, await waitingDrafts(ctx, note));
  if (newer && newer.id !== seen.seen_draft)
    throw new AppError('edit_conflict', 'A newer draft arrived while this page was open.', { fix });
}

export const correctMinutesDraft = defineOperation({
  ...FROM_A_PAGE,
  name: 'correct_minutes_draft',
  title: 'Correct a draft',
  description: "Makes a new draft of the person's corrections. The one that they corrected stays.",
  stores: true,
  input: onDraftPage.required({ draft: true }),
  output: z.object({ preview_id: z.string() }),
  async run(input, ctx) {
    const shown = await requirePreview(ctx, input.preview_id);
    const note = await requireNote(ctx, shown.noteId);
    await refuseUnseen(ctx, note, shown, input);
    return { preview_id: (await proposeDraft(ctx, note, input.draft, { editOf: shown })).preview.id };
  },
});

export const approveMinutes = defineOperation({
  ...FROM_A_PAGE,
  name: 'approve_minutes',
  title: 'Approve and save minutes',
  description:
    "The person's click on a draft's page. It saves their corrections too, unless these bring a new warning.",
  idempotent: true,
  stores: ({ draft }) => Boolean(draft),
  input: onDraftPage,
  output: z.object({
    note_id: z.string(),
    preview_id: z.string(),
    outcome: z.enum(['saved', 'saved_before', 'unchanged', 'new_warnings']),
    revision: z.number(),
  }),
  async run(input, ctx) {
    const shown = await requirePreview(ctx, input.preview_id);
    const note = await requireNote(ctx, shown.noteId);
    const about = { note_id: note.id, preview_id: shown.id };
    if (shown.savedRevision !== null && !input.draft)
      return { ...about, outcome: 'saved_before' as const, revision: shown.savedRevision };
    await refuseUnseen(ctx, note, shown, input);
    let approved = shown;
    // Action items are numbered against the revision that they replace.
    if (input.draft || shown.replacesRevision !== note.revision) {
      const { preview, review } = await proposeDraft(ctx, note, input.draft ?? shown.markdown, { editOf: shown });
      const seen = await analyse(ctx, 'check', await toCheck(ctx, note, shown.markdown, shown.quotes), note);
      if (review.warnings.some(({ key }) => !seen.warnings.some((warning) => warning.key === key)))
        return { ...about, preview_id: preview.id, outcome: 'new_warnings' as const, revision: note.revision };
      approved = preview;
    }
    const { revision } = await commitPreview(ctx, approved, 'page');
    return { ...about, outcome: revision === note.revision ? ('unchanged' as const) : ('saved' as const), revision };
  },
});
