import { and, eq, gte, isNotNull, or } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { instantAt, isoIn } from '../../core/dates/index.ts';
import { ownTasks } from './access.ts';
import { withTasksLocked } from './lock.ts';
import { reminderFor } from './reminder-time.ts';
import { type TaskRow, tasks } from './schema.ts';
import { saveRow } from './store.ts';
import { dueOf } from './task.ts';

function inNewZone(row: TaskRow, formerZone: string, { user: { timeZone }, clock }: Context): TaskRow {
  const sameClockTime = (instant: Date): Date => {
    const former = isoIn(instant, formerZone);
    return instantAt(former.slice(0, 10), former.slice(11, 19), timeZone);
  };
  const now = clock.now();
  const moved = row.recurrence && row.due && !row.wholeDay ? { ...row, due: sameClockTime(row.due) } : row;
  const due = dueOf(moved, timeZone);
  // One that has been sent is not sent again.
  if (!due || !row.remindAt || row.remindAt < now) return moved;
  const at = row.recurrence ? sameClockTime(row.remindAt) : reminderFor(row, due, timeZone);
  // Where its hour has already passed in the new zone, it comes now and is not lost.
  return { ...moved, remindAt: new Date(Math.max(at.getTime(), now.getTime())) };
}

/** "Every weekday 9am" and "the day before at 6pm" go by the user's clock. A single appointment keeps its instant. */
export function followTimeZone(outer: Context, formerZone: string): Promise<void> {
  return withTasksLocked(outer, async (ctx) => {
    const repeatsAtTime = and(eq(tasks.status, 'pending'), isNotNull(tasks.recurrence), eq(tasks.wholeDay, false));
    const awaitsReminder = and(isNotNull(tasks.remindMinutesBefore), gte(tasks.remindAt, ctx.clock.now()));
    const rows = await ctx.db
      .select()
      .from(tasks)
      .where(and(ownTasks(ctx), or(repeatsAtTime, awaitsReminder)));
    for (const row of rows) await saveRow(ctx, row, inNewZone(row, formerZone, ctx));
  });
}
