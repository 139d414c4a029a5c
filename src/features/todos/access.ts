import { and, eq, type Placeholder, type SQL } from 'drizzle-orm';
import type { Principal } from '../../core/context.ts';
import { tasks } from './schema.ts';

/**
 * The access rule: a person reads and changes the tasks in their own list, and no others.
 * A task for a teammate is a copy in that teammate's list, which `assigning/` keeps in step.
 */
export const inListOf = (userId: string | Placeholder): SQL => eq(tasks.userId, userId);

export const ownTasks = ({ user }: Principal): SQL => inListOf(user.id);

export const ownTask = (principal: Principal, id: number): SQL | undefined =>
  and(ownTasks(principal), eq(tasks.id, id));
