import { z } from 'zod';
import { defineOperation } from '../../../core/operation.ts';
import { previewPath } from '../links.ts';
import { commitPreview } from '../store/commit.ts';
import { discardPreviews, requirePreview, waitingPreviews } from '../store/previews.ts';

const byPreview = z.object({ preview_id: z.string().max(100) });

export const approveMinutes = defineOperation({
  name: 'approve_minutes',
  title: 'Approve and save minutes',
  description: "The person's click on a preview page.",
  scope: 'minutes:write',
  effect: 'write',
  idempotent: true,
  surfaces: ['web'],
  input: byPreview,
  output: z.object({ note_id: z.string(), revision: z.number() }),
  async run({ preview_id }, ctx) {
    const preview = await requirePreview(ctx, preview_id);
    return { note_id: preview.noteId, revision: (await commitPreview(ctx, preview, 'page')).revision };
  },
});

export const discardMinutesDraft = defineOperation({
  name: 'discard_minutes_draft',
  title: 'Discard a draft',
  description: "Drops the note's unsaved drafts, so that their tokens no longer save.",
  scope: 'minutes:write',
  effect: 'destructive',
  surfaces: ['web'],
  input: byPreview,
  output: z.object({ note_id: z.string() }),
  async run({ preview_id }, ctx) {
    const { noteId } = await requirePreview(ctx, preview_id);
    await discardPreviews(ctx, noteId);
    return { note_id: noteId };
  },
});

export const listWaitingMinutes = defineOperation({
  name: 'list_waiting_minutes',
  title: 'List drafts that wait for approval',
  description: 'Newest first.',
  scope: 'minutes:read',
  effect: 'read',
  surfaces: ['web'],
  input: z.object({}),
  output: z.object({
    previews: z.array(
      z.object({
        note_id: z.string(),
        title: z.string(),
        path: z.string(),
        warning_count: z.number(),
        created_at: z.string(),
      }),
    ),
  }),
  async run(_input, ctx) {
    const waiting = (await waitingPreviews(ctx)).sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime());
    return {
      previews: waiting.map(({ id, noteId, title, warningCount, createdAt }) => ({
        note_id: noteId,
        title,
        path: previewPath(id),
        warning_count: warningCount,
        created_at: createdAt.toISOString(),
      })),
    };
  },
});
