import { setImmediate } from 'node:timers/promises';
import { and, eq, gte, inArray, isNotNull, or } from 'drizzle-orm';
import { type Context, createContext, fullAccess } from '../../core/context.ts';
import { instantAt, isoIn } from '../../core/dates/index.ts';
import { AppError } from '../../core/errors.ts';
import { defineQueue, defineWorker, enqueue } from '../../core/jobs.ts';
import { findUser } from '../../core/users.ts';
import { LASTING_JOB } from '../notifications/index.ts';
import { ownTasks } from './access.ts';
import { withTasksLocked } from './lock.ts';
import { reminderFor } from './reminder-time.ts';
import { type TaskRow, tasks } from './schema.ts';
import { saveRow } from './store.ts';
import { dueOf } from './task.ts';

/** A task's times as the change found them. One that differs by now has been moved, or set anew. */
type Times = [id: number, due: number | null, remindAt: number | null];

/** More in one transaction would hold up everyone else on the embedded database. */
const TASKS_AT_ONCE = 25;

const queue = defineQueue<{ userId: string; formerZone: string; times: Times[] }>('task-time-zone', {
  ...LASTING_JOB,
  policy: 'exclusive',
});

const msOf = (instant: Date | null): number | null => instant?.getTime() ?? null;

function inNewZone(row: TaskRow, [, oldDue, oldReminder]: Times, formerZone: string, ctx: Context): TaskRow {
  const [{ timeZone }, now] = [ctx.user, ctx.clock.now()];
  const sameClockTime = (instant: Date): Date => {
    const former = isoIn(instant, formerZone);
    return instantAt(former.slice(0, 10), former.slice(11, 19), timeZone);
  };
  const followsClock = row.recurrence && !row.wholeDay && msOf(row.due) === oldDue;
  const moved = followsClock && row.due ? { ...row, due: sameClockTime(row.due) } : row;
  const due = dueOf(moved, timeZone);
  // One that has been sent is not sent again.
  if (!due || !row.remindAt || row.remindAt < now || msOf(row.remindAt) !== oldReminder) return moved;
  const at = row.recurrence ? sameClockTime(row.remindAt) : reminderFor(row, due, timeZone);
  // Where its hour has already passed in the new zone, it comes now and is not lost.
  return { ...moved, remindAt: new Date(Math.max(at.getTime(), now.getTime())) };
}

function move(outer: Context, times: Times[], formerZone: string): Promise<void> {
  const byId = new Map(times.map((each) => [each[0], each]));
  return withTasksLocked(outer, async (ctx) => {
    const rows = await ctx.db
      .select()
      .from(tasks)
      .where(and(ownTasks(ctx), inArray(tasks.id, [...byId.keys()])));
    for (const row of rows) await saveRow(ctx, row, inNewZone(row, byId.get(row.id) as Times, formerZone, ctx));
  });
}

/**
 * "Every weekday 9am" and "the day before at 6pm" go by the user's clock. A single appointment keeps its instant.
 * What comes soonest moves at once, and a job moves the rest.
 */
export function followTimeZone(outer: Context, formerZone: string): Promise<void> {
  return withTasksLocked(outer, async (ctx) => {
    const repeatsAtTime = and(eq(tasks.status, 'pending'), isNotNull(tasks.recurrence), eq(tasks.wholeDay, false));
    const awaitsReminder = and(isNotNull(tasks.remindMinutesBefore), gte(tasks.remindAt, ctx.clock.now()));
    const rows = await ctx.db
      .select({ id: tasks.id, due: tasks.due, remindAt: tasks.remindAt })
      .from(tasks)
      .where(and(ownTasks(ctx), or(repeatsAtTime, awaitsReminder)))
      .orderBy(tasks.remindAt, tasks.due);
    const times = rows.map(({ id, due, remindAt }): Times => [id, msOf(due), msOf(remindAt)]);
    const soonest = times.splice(0, TASKS_AT_ONCE);
    const userId = ctx.user.id;
    // A second change could not tell which zone each task is in by now.
    if (times.length > 0 && !(await enqueue(ctx, queue, { userId, formerZone, times }, { singletonKey: userId }))) {
      throw new AppError('in_progress', 'Your tasks are still being moved to the time zone that you chose last.', {
        fix: 'Try again in a minute.',
      });
    }
    await move(ctx, soonest, formerZone);
  });
}

export const timeZoneWorker = defineWorker({
  queue,
  async run({ userId, formerZone, times }, services) {
    const user = await findUser(services, userId);
    if (!user) return;
    const ctx = createContext(services, fullAccess(user, 'time zone'), 'cli');
    for (let at = 0; at < times.length; at += TASKS_AT_ONCE) {
      await move(ctx, times.slice(at, at + TASKS_AT_ONCE), formerZone);
      await setImmediate();
    }
  },
});
