import { z } from 'zod';
import { isoIn } from '../../../core/dates/index.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { MINUTE, secondsFromNow } from '../../../platform/clock.ts';
import { previewView } from '../../views/index.ts';
import { analyse } from '../analysis/index.ts';
import type { GroundingWarning } from '../grounding/index.ts';
import { TOKEN_MINUTES } from '../limits.ts';
import { absolute, previewPath } from '../links.ts';
import { requireNote } from '../store/notes.ts';
import { readPreferences } from '../store/preferences.ts';
import { createPreview } from '../store/previews.ts';
import { findRevision, revisionHistory } from '../store/revisions.ts';
import { at, draft, guidance, listOf, noteId, withBlock } from './shared.ts';

export const previewSaveMinutes = defineOperation({
  name: 'preview_save_minutes',
  title: 'Preview minutes for approval',
  description:
    'Show exactly what would be saved, its warnings and the diff against the saved version, and get the approval_token for save_minutes. Saves no minutes.',
  scope: 'minutes:write',
  effect: 'write',
  surfaces: EVERY_SURFACE,
  meta: previewView.toolMeta,
  input: z.object({ note_id: noteId, draft }),
  output: z.object({
    note_id: z.string(),
    title: z.string(),
    draft: z.string(),
    warnings: listOf<GroundingWarning>(),
    replaces_revision: z.number().nullable(),
    diff: z.string().nullable(),
    approval_token: z.string(),
    expires_at: z.string(),
    preview_url: z.string(),
    page_approval_required: z.boolean(),
    ...guidance,
  }),
  text: withBlock('draft'),
  async run({ note_id, draft: markdown }, ctx) {
    const note = await requireNote(ctx, note_id);
    const { template, approveOnPage } = await readPreferences(ctx, note.language);
    const replaces = (await findRevision(ctx, note))?.markdown;
    // Items that a revision dropped count too: one that comes back is the same item.
    const everyAction = (await revisionHistory(ctx, note)).flatMap((revision) => revision.actions);
    const earlierActions = [...new Map(everyAction.map((action) => [action.item, action])).values()];
    const candidate = { draft: markdown, template, replaces, earlierActions, timeZone: ctx.user.timeZone };
    const { title, actions, warnings, diff } = await analyse(ctx, 'review', candidate, note);
    const { preview, token } = await createPreview(ctx, {
      noteId: note.id,
      title,
      markdown,
      actions,
      warningCount: warnings.length,
      replacesRevision: note.revision,
    });
    const onPage = approveOnPage || ctx.surface === 'workflow';
    return {
      note_id: note.id,
      title,
      draft: markdown,
      warnings,
      replaces_revision: note.revision || null,
      diff: diff?.map(({ mark, spans }) => mark + spans.map((span) => span.text).join('')).join('\n') ?? null,
      approval_token: token,
      expires_at: isoIn(secondsFromNow(ctx.clock, TOKEN_MINUTES * MINUTE), ctx.user.timeZone),
      preview_url: absolute(ctx, previewPath(preview.id)),
      page_approval_required: onPage,
      ...at(
        'PREVIEW',
        onPage
          ? 'Give the user preview_url: their click on that page saves the minutes'
          : 'Show the user the draft and every warning, and ask whether to save it',
        onPage
          ? 'read_minutes: once they have approved'
          : 'save_minutes: only after they say yes, with this exact draft, approval_token and user_approved: true',
      ),
    };
  },
});
