import { and, eq, gt, isNotNull, isNull, or, sql } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { addDays, dayIn, instantAt } from '../../../core/dates/index.ts';
import { defineQueue, defineWorker, enqueue } from '../../../core/jobs.ts';
import { ownRows } from '../../../core/schema.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import { counted } from '../../../core/text.ts';
import { findUser, type User } from '../../../core/users.ts';
import { LASTING_JOB, notifyUser } from '../../notifications/index.ts';
import { inListOf } from '../access.ts';
import { MORNING } from '../reminder-time.ts';
import { digests, type TaskRow, tasks } from '../schema.ts';
import { isOpen } from '../task.ts';
import { dueLine, headline, type News } from './news.ts';

const queue = defineQueue<{ userId: string; at: number }>('task-digest', LASTING_JOB);
const MOST_LINES = 25;

async function scheduleNext(services: Services, { id: userId, timeZone }: User, since: Date): Promise<void> {
  // A job can come a moment early, and must not choose the same morning again.
  const now = new Date(Math.max(services.clock.now().getTime(), since.getTime()));
  const morning = (days: number): Date => instantAt(addDays(dayIn(now, timeZone), days), MORNING, timeZone);
  const nextAt = morning(0) > now ? morning(0) : morning(1);
  await services.db
    .insert(digests)
    .values({ userId, since, nextAt })
    .onConflictDoUpdate({ target: digests.userId, set: { since, nextAt } });
  await enqueue(services, queue, { userId, at: nextAt.getTime() }, { at: nextAt });
}

/** Turns the digest on or off if asked to, keeps it in the morning of the user's zone, and says whether it is on. */
export async function updateDigest(ctx: Context, wanted?: boolean, timeZone?: string): Promise<boolean> {
  const own = ownRows(digests, ctx.user.id);
  const [digest] = await ctx.db.select().from(digests).where(own);
  const isOn = wanted ?? Boolean(digest);
  if (!isOn) await ctx.db.delete(digests).where(own);
  else if (!digest || timeZone)
    await scheduleNext(ctx, { ...ctx.user, timeZone: timeZone ?? ctx.user.timeZone }, digest?.since ?? ctx.clock.now());
  return isOn;
}

function newsOf(row: TaskRow, since: Date, now: Date, timeZone: string): [News, string | null] | undefined {
  const isOverdue = isOpen(row) && row.due && row.due < (row.wholeDay ? new Date(dayIn(now, timeZone)) : now);
  if (row.assignerId && isOverdue) return ['overdue', row.assignedBy];
  if (row.assignerId && isOpen(row) && row.createdAt > since) return ['assigned', row.assignedBy];
  const reply = row.repliedAt && row.repliedAt > since ? row.reply : null;
  if (reply?.change) return [reply.change, reply.by];
  if (reply && isOpen(row) !== ['withdrawn', 'completed'].includes(reply.held)) return [reply.held, reply.by];
  return row.assigneeId && isOverdue ? ['late', row.owner] : undefined;
}

/** Worked out when it is sent, so it never chases what is done. */
async function linesFor({ db, clock }: Services, user: User, since: Date): Promise<string[]> {
  const assigned = and(eq(tasks.status, 'pending'), or(isNotNull(tasks.assignerId), isNotNull(tasks.assigneeId)));
  const isNews = gt(tasks.repliedAt, since);
  const withdrawn = sql`reply->>'held' = 'withdrawn'`;
  const rows = await db
    .select()
    .from(tasks)
    .where(and(inListOf(user.id), or(and(isNull(tasks.deletedAt), or(assigned, isNews)), and(withdrawn, isNews))))
    .orderBy(tasks.waiting, tasks.due, tasks.id);
  return rows.flatMap((row) => {
    const [news, who] = newsOf(row, since, clock.now(), user.timeZone) ?? [];
    return news ? [[headline(row, news, who ?? ''), dueLine(user, row)].filter(Boolean).join('. ')] : [];
  });
}

export const digestWorker = defineWorker({
  queue,
  options: { batchSize: 50, burstWhenBatchFull: true },
  run: ({ userId, at }, outer) =>
    inTransaction(outer, async (services) => {
      const [digest] = await services.db.select().from(digests).where(ownRows(digests, userId)).for('update');
      const user = digest?.nextAt.getTime() === at ? await findUser(services, userId) : undefined;
      if (!digest || !user) return;
      const now = services.clock.now();
      const lines = await linesFor(services, user, digest.since);
      const more = lines.length > MOST_LINES ? [`And ${lines.length - MOST_LINES} more.`] : [];
      if (lines.length > 0) {
        await notifyUser(services, {
          userId,
          key: `task-digest:${at}`,
          kind: 'reminder',
          scopes: ['todos:read'],
          title: `Daily digest: ${counted(lines.length, 'assigned task')}`,
          body: [...lines.slice(0, MOST_LINES), ...more].join('\n'),
          path: '/today',
        });
      }
      await scheduleNext(services, user, new Date(Math.max(now.getTime(), at)));
    }),
});
