import { and, eq, inArray, not, or, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { users } from '../../../core/schema.ts';
import type { Services } from '../../../core/services.ts';
import type { User } from '../../../core/users.ts';
import { areTeammates } from '../../teams/index.ts';
import { inListOf } from '../access.ts';
import { withTasksLocked } from '../lock.ts';
import { tasks } from '../schema.ts';
import { lockLists } from '../store.ts';

/** Between people who are no longer teammates, each keeps their task, and neither hears of the other's again. */
export async function endAssignments(user: User, remaining: readonly User[], services: Services): Promise<void> {
  const ids = [user, ...remaining].map(({ id }) => id);
  await lockLists(services, sql`select id from ${users} where ${inArray(users.id, ids)}`, user.id);
  const other: SQL = sql`coalesce(tasks.assignee_id, tasks.assigner_id)`;
  const theirs = or(inListOf(user.id), eq(tasks.assigneeId, user.id), eq(tasks.assignerId, user.id));
  await services.db
    .update(tasks)
    .set({ assigneeId: null, assignerId: null, twinId: null })
    .where(and(theirs, sql`${other} is not null`, not(areTeammates(sql`tasks.user_id`, other, 'also paused'))));
}

/** Teammates' lists hold a person's name, so that listing needs no join and the name outlasts the account. */
export function followName(outer: Context, name: string): Promise<void> {
  return withTasksLocked(outer, async ({ db, user }) => {
    await db.update(tasks).set({ owner: name }).where(eq(tasks.assigneeId, user.id));
    await db.update(tasks).set({ assignedBy: name }).where(eq(tasks.assignerId, user.id));
  });
}
