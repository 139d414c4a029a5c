import { and, eq, gte, isNotNull } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { resourcesChanged } from '../../core/resource.ts';
import { ownTask, ownTasks } from './access.ts';
import { withDue } from './dates.ts';
import { withTasksLocked } from './lock.ts';
import { scheduleReminder } from './reminders.ts';
import { tasks } from './schema.ts';
import { TASKS_URI } from './store.ts';
import { dueOf } from './task.ts';

/** A whole day begins elsewhere in another zone, so the reminders that count from one move with the user. */
export function followTimeZone(outer: Context): Promise<void> {
  const { timeZone } = outer.user;
  return withTasksLocked(outer, async (ctx) => {
    const rows = await ctx.db
      .select()
      .from(tasks)
      .where(
        and(
          ownTasks(ctx),
          eq(tasks.wholeDay, true),
          isNotNull(tasks.remindMinutesBefore),
          // One that has been sent is not sent again.
          gte(tasks.remindAt, ctx.clock.now()),
        ),
      );
    for (const before of rows) {
      const { remindAt } = withDue(before, dueOf(before, timeZone), timeZone);
      if (!remindAt || remindAt.getTime() === before.remindAt?.getTime()) continue;
      // Where its hour has already passed in the new zone, it comes now and is not lost.
      const moved = { remindAt: new Date(Math.max(remindAt.getTime(), ctx.clock.now().getTime())) };
      await ctx.db.update(tasks).set(moved).where(ownTask(ctx, before.id));
      await scheduleReminder(ctx, { ...before, ...moved }, before);
      resourcesChanged(ctx, ctx.user.id, TASKS_URI, `${TASKS_URI}/${before.id}`);
    }
  });
}
