import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { fingerprintOf } from '../../../core/once.ts';
import { defineOperation } from '../../../core/operation.ts';
import { perApp } from '../../../core/services.ts';
import { analyse } from '../analysis/index.ts';
import { markdownTreeSchema } from '../draft/results.ts';
import { noteId } from '../operations/shared.ts';
import { requireNote } from '../store/notes.ts';
import { requireRevision } from '../store/revisions.ts';
import type { CleanCopy } from './clean-copy.ts';

const cleanMinutes = z.object({
  title: z.string(),
  tree: markdownTreeSchema,
  email: z.string(),
  chat: z.string(),
});
export type CleanMinutes = z.infer<typeof cleanMinutes>;

/** Without this, a much-opened link would keep its author's own checks waiting. */
const copies = perApp(
  () => new LRUCache<string, CleanCopy>({ maxSize: 500_000, sizeCalculation: ({ email }) => email.length + 1 }),
);

export const getCleanMinutes = defineOperation({
  name: 'get_clean_minutes',
  title: 'Get a clean copy of minutes',
  description: 'The latest minutes without line marks, to print or to paste into an email or a chat.',
  scope: 'minutes:read',
  effect: 'read',
  surfaces: ['web'],
  input: z.object({ note_id: noteId }),
  output: cleanMinutes,
  async run({ note_id }, ctx) {
    const { title, markdown } = await requireRevision(ctx, await requireNote(ctx, note_id, 'minutes'));
    const key = fingerprintOf(markdown);
    const copy = copies(ctx).get(key) ?? (await analyse(ctx, 'cleanCopy', markdown));
    copies(ctx).set(key, copy);
    return { title, ...copy };
  },
});
