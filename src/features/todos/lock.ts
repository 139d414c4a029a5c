import type { Context } from '../../core/context.ts';
import { inTransaction } from '../../core/services.ts';
import { selfAndTeammates } from '../teams/index.ts';
import { settle } from './assigning/settle.ts';
import { type Locked, openList } from './store.ts';

/**
 * The way to change tasks. A change may reach a teammate's list, so theirs are locked too, and up front:
 * two people who each held their own and waited for the other's would deadlock.
 */
export function withTasksLocked<Result>(outer: Context, work: (ctx: Locked) => Promise<Result>): Promise<Result> {
  return inTransaction(outer, async (inner) => {
    const ctx = await openList(inner, 'counter' in outer ? undefined : selfAndTeammates(inner.user.id));
    const result = await work(ctx);
    await settle(ctx);
    return result;
  });
}
