import { createContext, fullAccess } from '../../../core/context.ts';
import { findUser } from '../../../core/users.ts';
import { findRow, type Locked, openList } from '../store.ts';
import { passOn, withdraw } from './to-assignee.ts';
import { reportBack } from './to-assigner.ts';

async function inOtherList(ctx: Locked, userId: string, work: (theirs: Locked) => Promise<void>): Promise<void> {
  const user = await findUser(ctx, userId);
  if (!user) return;
  const theirs = await openList(createContext(ctx, fullAccess(user, 'teammate'), ctx.surface, { causes: ctx.causes }));
  await work(theirs);
  await settle(theirs);
}

/**
 * Carries what happened to assigned tasks over to the other person's list. That may change more, such as the
 * next occurrence, and is settled in turn. It ends because only differences are written.
 */
export async function settle(ctx: Locked): Promise<void> {
  for (const [id, before] of ctx.linkedChanges) {
    const row = await findRow(ctx, id);
    if (before?.assigneeId && (before.assigneeId !== row?.assigneeId || before.twinId !== row.twinId))
      await inOtherList(ctx, before.assigneeId, (theirs) => withdraw(theirs, ctx.user, before, !row));
    if (row?.assigneeId) await inOtherList(ctx, row.assigneeId, (theirs) => passOn(theirs, ctx.user, row, before));
    if (row?.assignerId && before)
      await inOtherList(ctx, row.assignerId, (theirs) => reportBack(theirs, ctx.user, row, before));
  }
}
