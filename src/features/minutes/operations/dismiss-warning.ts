import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { defineOperation } from '../../../core/operation.ts';
import { analyse } from '../analysis/index.ts';
import { toCheck } from '../checking.ts';
import { MAX_DRAFT_CHARACTERS } from '../limits.ts';
import { previews } from '../schema.ts';
import { setDismissed } from '../store/dismissals.ts';
import { waitingDrafts } from '../store/previews.ts';
import { noteId } from './shared.ts';

/** For people only: a model must not silence the check of its own draft. */
export const dismissWarning = defineOperation({
  name: 'dismiss_warning',
  title: 'Dismiss a warning',
  description: "Hides it in every draft and revision of the meeting's minutes, or brings it back.",
  scope: 'minutes:write',
  effect: 'write',
  idempotent: true,
  surfaces: ['web'],
  stores: ({ undo }) => !undo,
  input: z.object({ note_id: noteId, key: z.string().max(MAX_DRAFT_CHARACTERS), undo: z.boolean().default(false) }),
  output: z.object({}),
  async run({ note_id, key, undo }, ctx) {
    const note = await setDismissed(ctx, note_id, key, !undo);
    for (const { id, markdown, quotes } of await waitingDrafts(ctx, note)) {
      const { warnings } = await analyse(ctx, 'check', await toCheck(ctx, note, markdown, quotes), note);
      await ctx.db.update(previews).set({ warningCount: warnings.length }).where(eq(previews.id, id));
    }
    return {};
  },
});
