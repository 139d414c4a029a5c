import { and, eq } from 'drizzle-orm';
import { addDays, instantAt } from '../../../core/dates/index.ts';
import { defineQueue, defineWorker, enqueue } from '../../../core/jobs.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import { findUser, type User } from '../../../core/users.ts';
import { DAY } from '../../../platform/clock.ts';
import { LASTING_JOB } from '../../notifications/index.ts';
import { inListOf } from '../access.ts';
import { MORNING } from '../reminder-time.ts';
import { type TaskRow, tasks } from '../schema.ts';
import { isOpen } from '../task.ts';
import { tellOfTask } from './news.ts';

const queue = defineQueue<{ userId: string; id: number; due: number }>('task-nudge', LASTING_JOB);

/** The assignee has this long to act before the assigner hears. */
const HEAD_START_MS = DAY * 1000;

const watchedDue = (row?: TaskRow): number | undefined =>
  row && isOpen(row) && (row.assignerId || row.assigneeId) ? row.due?.getTime() : undefined;

/** For the assignee's copy. As with reminders, a job whose task has since changed does nothing. */
export async function scheduleNudges(ctx: Services & { user: User }, copy: TaskRow, before?: TaskRow): Promise<void> {
  const { userId, id, assignerId, twinId, wholeDay } = copy;
  const due = watchedDue(copy);
  if (!assignerId || !twinId || due === undefined || due === watchedDue(before)) return;
  const dayAfter = addDays(new Date(due).toISOString().slice(0, 10), 1);
  const overdueAt = wholeDay ? instantAt(dayAfter, MORNING, ctx.user.timeZone).getTime() : due;
  const at = Math.max(overdueAt, ctx.clock.now().getTime());
  await enqueue(ctx, queue, { userId, id, due }, { at: new Date(at) });
  await enqueue(ctx, queue, { userId: assignerId, id: twinId, due }, { at: new Date(at + HEAD_START_MS) });
}

export const nudgeWorker = defineWorker({
  queue,
  options: { batchSize: 50, burstWhenBatchFull: true },
  run: ({ userId, id, due }, outer) =>
    inTransaction(outer, async (services) => {
      const [row] = await services.db
        .select()
        .from(tasks)
        .where(and(inListOf(userId), eq(tasks.id, id)));
      const user = watchedDue(row) === due ? await findUser(services, userId) : undefined;
      if (!row || !user) return;
      const [news, who] = row.assignerId ? (['overdue', row.assignedBy] as const) : (['late', row.owner] as const);
      await tellOfTask({ ...services, user }, row, news, who ?? '', due);
    }),
});
