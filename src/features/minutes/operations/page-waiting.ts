import { z } from 'zod';
import { defineOperation } from '../../../core/operation.ts';
import { previewPath } from '../links.ts';
import { discardPreview, requirePreview, waitingPreviews } from '../store/previews.ts';

export const discardMinutesDraft = defineOperation({
  name: 'discard_minutes_draft',
  title: 'Discard a draft',
  description: 'Drops one unsaved draft, so that its token no longer saves.',
  scope: 'minutes:write',
  effect: 'destructive',
  surfaces: ['web'],
  input: z.object({ preview_id: z.string().max(100) }),
  output: z.object({ note_id: z.string(), saved_as: z.number().nullable() }),
  async run({ preview_id }, ctx) {
    const preview = await requirePreview(ctx, preview_id);
    return { note_id: preview.noteId, saved_as: await discardPreview(ctx, preview) };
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
