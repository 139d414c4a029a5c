import { hash } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { inTransaction } from '../../../core/services.ts';
import { dismissedWarnings } from '../schema.ts';
import { lockNote, type Note } from './notes.ts';

/** The keys of the warnings that the note's author has dismissed. */
export async function dismissedKeys(ctx: Context, note: Pick<Note, 'id'>): Promise<string[]> {
  const rows = await ctx.db
    .select({ key: dismissedWarnings.key })
    .from(dismissedWarnings)
    .where(eq(dismissedWarnings.noteId, note.id));
  return rows.map((row) => row.key);
}

export function setDismissed(outer: Context, noteId: string, key: string, dismissed: boolean): Promise<Note> {
  const fingerprint = hash('sha256', key, 'base64url');
  return inTransaction(outer, async (ctx) => {
    const note = await lockNote(ctx, noteId);
    const row = and(eq(dismissedWarnings.noteId, noteId), eq(dismissedWarnings.fingerprint, fingerprint));
    await ctx.db.delete(dismissedWarnings).where(row);
    if (dismissed) await ctx.db.insert(dismissedWarnings).values({ userId: ctx.user.id, noteId, fingerprint, key });
    return note;
  });
}
