import { and, eq } from 'drizzle-orm';
import { describeWhen, timeWhen } from '../../core/dates/index.ts';
import { AppError } from '../../core/errors.ts';
import { defineQueue, defineWorker, enqueue } from '../../core/jobs.ts';
import { inTransaction, type Services } from '../../core/services.ts';
import { findUser } from '../../core/users.ts';
import { DAY } from '../../platform/clock.ts';
import { notifyUser } from '../notifications/index.ts';
import { inListOf } from './access.ts';
import type { Present } from './dates.ts';
import { type TaskRow, tasks } from './schema.ts';
import { dueOf, isOpen } from './task.ts';

const queue = defineQueue<{ userId: string; id: number; at: number; snoozed?: boolean }>('task-reminder', {
  retryLimit: 10,
  retryBackoff: true,
  retryDelay: 1,
  expireInSeconds: 30,
  // However long the server was down, the reminder still comes.
  retentionSeconds: 365 * DAY,
});

/** A time that was "now" when the model wrote it is still in time. */
const GRACE_MS = 60_000;

const awaitedAt = (row?: TaskRow): number | undefined => (row && isOpen(row) ? row.remindAt?.getTime() : undefined);

/** "30 minutes before" something that is due in ten is late, but still of use. */
function isTooLate(row: TaskRow, at: number, now: Date): boolean {
  const dueBy = row.due && row.remindMinutesBefore !== null ? row.due.getTime() : at;
  return Math.max(at, dueBy) < now.getTime() - GRACE_MS;
}

export function refusePastReminder(row: TaskRow, { now, timeZone }: Present): void {
  if (!row.remindAt || row.recurrence || !isTooLate(row, row.remindAt.getTime(), now)) return;
  throw new AppError(
    'invalid_reminder',
    `The reminder's time, ${describeWhen(timeWhen(row.remindAt, timeZone))}, has passed.`,
    {
      fix: 'Give a time to come, such as "in 1 hour".',
    },
  );
}

/** Jobs are never cancelled: one whose task has since changed finds that out and does nothing. */
export async function scheduleReminder(services: Services, row: TaskRow, before?: TaskRow): Promise<void> {
  const at = awaitedAt(row);
  if (at === undefined || at === awaitedAt(before) || isTooLate(row, at, services.clock.now())) return;
  await enqueue(services, queue, { userId: row.userId, id: row.id, at }, { at: new Date(at) });
}

/** One more reminder, which leaves the task's own as it is. */
export async function snoozeReminder(services: Services, { userId, id }: TaskRow, at: Date): Promise<void> {
  await enqueue(services, queue, { userId, id, at: at.getTime(), snoozed: true }, { at });
}

export const reminderWorker = defineWorker({
  queue,
  options: { batchSize: 50, burstWhenBatchFull: true },
  run: ({ userId, id, at, snoozed }, services) =>
    inTransaction(services, async (ctx) => {
      const [row] = await ctx.db
        .select()
        .from(tasks)
        .where(and(inListOf(userId), eq(tasks.id, id)));
      const isAwaited = snoozed ? row && isOpen(row) : awaitedAt(row) === at;
      const user = isAwaited ? await findUser(ctx, userId) : undefined;
      if (!row || !user) return;
      const due = dueOf(row, user.timeZone);
      await notifyUser(ctx, {
        userId,
        key: `reminder:${id}:${at}`,
        kind: 'reminder',
        scopes: ['todos:read'],
        title: row.title,
        body: due && `Due ${describeWhen(due, user.language)}`,
        path: `/tasks/${id}`,
        taskId: id,
      });
    }),
});
