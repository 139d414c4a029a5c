import { and, eq, isNotNull, isNull, lt } from 'drizzle-orm';
import { describeWhen } from '../../core/dates/index.ts';
import { defineQueue, defineWorker, enqueue } from '../../core/jobs.ts';
import { inTransaction, type Services } from '../../core/services.ts';
import { findUser, type User } from '../../core/users.ts';
import { DAY, HOUR, secondsFromNow } from '../../platform/clock.ts';
import { notifyUser } from '../notifications/index.ts';
import { inImportOf, inListOf } from './access.ts';
import { hasPassed, reminderAfter } from './reminder-time.ts';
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

export const awaitedAt = (row?: TaskRow): number | undefined =>
  row && isOpen(row) ? row.remindAt?.getTime() : undefined;

/** Jobs are never cancelled: one whose task has since changed finds that out and does nothing. */
export async function scheduleReminder(services: Services, row: TaskRow, before?: TaskRow): Promise<void> {
  const at = awaitedAt(row);
  if (at === undefined || at === awaitedAt(before) || hasPassed(row, services.clock.now())) return;
  await enqueue(services, queue, { userId: row.userId, id: row.id, at }, { at: new Date(at) });
}

/** One more reminder, which leaves the task's own as it is. */
export async function snoozeReminder(services: Services, { userId, id }: TaskRow, at: Date): Promise<void> {
  await enqueue(services, queue, { userId, id, at: at.getTime(), snoozed: true }, { at });
}

const OPEN = and(eq(tasks.status, 'pending'), isNull(tasks.deletedAt));

/** A series whose job was lost, or never made, would stay silent for good. */
export async function resumeStalledReminders(services: Services): Promise<void> {
  const stalled = await services.db
    .select({ userId: tasks.userId, id: tasks.id, at: tasks.remindAt })
    .from(tasks)
    .where(and(OPEN, isNotNull(tasks.recurrence), lt(tasks.remindAt, secondsFromNow(services.clock, -HOUR))));
  for (const { at, ...task } of stalled) await enqueue(services, queue, { ...task, at: Number(at) });
}

/** This takes no lock on the list, which a long import may hold: `saveRow` writes only what it changes. */
async function awaitNext(services: Services, row: TaskRow, at: number, { timeZone }: User): Promise<void> {
  // A job can come a moment early, and must not choose the same time again.
  const now = new Date(Math.max(at, services.clock.now().getTime()));
  const remindAt = await reminderAfter(row, { now, timeZone });
  if (!remindAt) return;
  await services.db
    .update(tasks)
    .set({ remindAt })
    .where(and(inListOf(row.userId), eq(tasks.id, row.id)));
  await scheduleReminder(services, { ...row, remindAt });
}

export const reminderWorker = defineWorker({
  queue,
  options: { batchSize: 10, burstWhenBatchFull: true, pollingIntervalSeconds: 0.5, notifyPollingIntervalSeconds: 0.5 },
  run: ({ userId, id, at, snoozed }, services) =>
    inTransaction(services, async (ctx) => {
      if (await ctx.db.$count(tasks, and(inImportOf(userId), eq(tasks.id, id))))
        return void (await enqueue(ctx, queue, { userId, id, at }, { at: secondsFromNow(ctx.clock, 2) }));
      const open = and(inListOf(userId), eq(tasks.id, id), OPEN);
      const [row] = snoozed
        ? await ctx.db.select().from(tasks).where(open)
        : await ctx.db
            .update(tasks)
            .set({ remindAt: null })
            .where(and(open, eq(tasks.remindAt, new Date(at))))
            .returning();
      const user = row && (await findUser(ctx, userId));
      if (!row || !user) return;
      if (!snoozed) await awaitNext(ctx, row, at, user);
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
