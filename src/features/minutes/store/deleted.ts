import { and, desc, eq, gt, lte, type SQL } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { removeAddress } from '../../../core/secret-addresses.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import { DAY, secondsFromNow } from '../../../platform/clock.ts';
import { UNDO_DAYS } from '../limits.ts';
import { notes } from '../schema.ts';
import { MINUTES_LINK } from '../sharing/public-link.ts';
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

function erase(outer: Services, which: SQL | undefined): Promise<number> {
  return inTransaction(outer, async (services) => {
    const erased = await services.db.delete(notes).where(which).returning({ userId: notes.userId, subject: notes.id });
    for (const owner of erased) await removeAddress(services, MINUTES_LINK, owner);
    return erased.length;
  });
}

/** Whether there was such a deleted note. */
export async function purge(ctx: Context, noteId: string): Promise<boolean> {
  return (await erase(ctx, restorable(ctx, noteId))) > 0;
}

export async function purgeOldNotes(services: Services): Promise<void> {
  await erase(services, lte(notes.deletedAt, oldest(services)));
}
