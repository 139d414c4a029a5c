import { and, eq } from 'drizzle-orm';
import type { Services } from '../../../core/services.ts';
import { inListOf } from '../access.ts';
import { withDue } from '../dates.ts';
import { type TaskRow, tasks } from '../schema.ts';
import { completeRow, reopenRow } from '../status.ts';
import type { Locked } from '../store.ts';
import { dueOf } from '../task.ts';

/** What the original of an assigned task and its copy have in common. */

export const sameDue = (one: TaskRow, other: TaskRow): boolean =>
  one.due?.getTime() === other.due?.getTime() && one.wholeDay === other.wholeDay;

/** A repeat counts from the due date, and ends without one. */
export const withDueOf = ({ user }: Locked, row: TaskRow, twin: TaskRow): TaskRow =>
  withDue({ ...row, recurrence: twin.due && row.recurrence }, dueOf(twin, user.timeZone), user.timeZone);

export const takeStatusOf = (ctx: Locked, row: TaskRow, twin: TaskRow): Promise<TaskRow> =>
  twin.status === 'done' ? completeRow(ctx, row) : reopenRow(ctx, row);

/** Changes only the link, which is no edit of the task. */
export async function relink(
  { db }: Services,
  { userId, id }: TaskRow,
  link: Partial<Pick<TaskRow, 'assigneeId' | 'assignerId' | 'twinId' | 'key' | 'reply' | 'repliedAt'>>,
): Promise<void> {
  await db
    .update(tasks)
    .set(link)
    .where(and(inListOf(userId), eq(tasks.id, id)));
}
