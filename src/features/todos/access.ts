import { and, eq, type Placeholder, type SQL, sql } from 'drizzle-orm';
import type { Principal } from '../../core/context.ts';
import { tasks } from './schema.ts';

const isBeingImported = (userId: string | Placeholder | SQL): SQL<boolean> =>
  sql`((select int4range(first_id, last_id + 1) from task_imports where user_id = ${userId}) @> ${tasks.id} is true)`;

/**
 * The access rule: a person reads and changes the tasks in their own list, and no others.
 * A task for a teammate is a copy in that teammate's list, which `assigning/` keeps in step.
 */
export const inListOf = (userId: string | Placeholder | SQL): SQL =>
  sql`(${eq(tasks.userId, userId)} and not ${isBeingImported(userId)})`;

/** The tasks of an import under way, which are not in the list yet. */
export const inImportOf = (userId: string): SQL => sql`(${eq(tasks.userId, userId)} and ${isBeingImported(userId)})`;

export const ownTasks = ({ user }: Principal): SQL => inListOf(user.id);

export const ownTask = (principal: Principal, id: number): SQL | undefined =>
  and(ownTasks(principal), eq(tasks.id, id));
