import { and, desc, eq, gt, lte, type SQL } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import { DAY, secondsFromNow } from '../../../platform/clock.ts';
import { UNDO_DAYS } from '../limits.ts';
import { notes } from '../schema.ts';
import { meetingChanged } from '../sharing/readers.ts';
import { deletedBy } from './access.ts';
import { ownNote } from './notes.ts';

const oldest = ({ clock }: Services): Date => secondsFromNow(clock, -UNDO_DAYS * DAY);

/** That note, or without an id, all that the caller could still restore. */
const restorable = (ctx: Context, noteId?: string): SQL | undefined =>
  and(
    deletedBy(ctx.user.id),
    gt(notes.deletedAt, oldest(ctx)),
    noteId === undefined ? undefined : eq(notes.id, noteId),
  );

export function deletedNotes(
  ctx: Context,
  noteId?: string,
): Promise<Pick<typeof notes.$inferSelect, 'id' | 'title' | 'deletedAt'>[]> {
  const { id, title, deletedAt } = notes;
  return ctx.db.select({ id, title, deletedAt }).from(notes).where(restorable(ctx, noteId)).orderBy(desc(deletedAt));
}

export function setDeleted(outer: Context, noteId: string, deleted: boolean): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    await ctx.db
      .update(notes)
      .set({ deletedAt: deleted ? ctx.clock.now() : null })
      .where(deleted ? ownNote(ctx, noteId) : restorable(ctx, noteId));
    await meetingChanged(ctx, ctx.user.id, noteId);
  });
}

/** Whether there was such a deleted note. */
export async function purge(ctx: Context, noteId: string): Promise<boolean> {
  return (await ctx.db.delete(notes).where(restorable(ctx, noteId)).returning({ id: notes.id })).length > 0;
}

export async function purgeOldNotes(services: Services): Promise<void> {
  await services.db.delete(notes).where(lte(notes.deletedAt, oldest(services)));
}
