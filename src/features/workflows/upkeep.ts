import { and, inArray, lt, or, sql } from 'drizzle-orm';
import { inTransaction, type Services } from '../../core/services.ts';
import { DAY, HOUR, MINUTE, secondsFromNow } from '../../platform/clock.ts';
import { LIMITS } from './limits.ts';
import { requeue } from './runs/claim.ts';
import { offerTurn } from './runs/queues.ts';
import { runs, workflows } from './schema.ts';
import { enqueueTick, realignSchedules } from './triggers/schedule.ts';

async function expireHistory({ db, clock }: Services): Promise<void> {
  const surplus = sql`(
    select id from (
      select id, row_number() over (partition by user_id order by finished_at desc) as age
      from ${runs} where finished_at is not null
    ) as ranked where age > ${LIMITS.finishedRunsKept})`;
  const expired = or(lt(runs.finishedAt, secondsFromNow(clock, -LIMITS.historyDays * DAY)), inArray(runs.id, surplus));
  // In batches, because the embedded database serves nobody else during a statement.
  for (let deleted = 1; deleted > 0; ) {
    const batch = db.select({ id: runs.id }).from(runs).where(expired).limit(200);
    deleted = (await db.delete(runs).where(inArray(runs.id, batch)).returning({ id: runs.id })).length;
  }
}

/** Rows outlive their jobs when a job has used up its retries, or a backup was restored without the queue. */
function replaceLostJobs(services: Services): Promise<void> {
  return inTransaction(services, async (tx) => {
    const overdue = secondsFromNow(tx.clock, -10 * MINUTE);
    await requeue(tx, lt(runs.wakeAt, overdue), ['waiting']);
    await requeue(tx, lt(runs.queuedAt, secondsFromNow(tx.clock, -5 * HOUR)), ['running']);
    const stalled = and(inArray(runs.status, ['queued']), lt(runs.queuedAt, overdue));
    for (const { userId } of await tx.db.selectDistinct({ userId: runs.userId }).from(runs).where(stalled))
      await offerTurn(tx, userId);
    for (const { id, nextAt } of await tx.db.select().from(workflows).where(lt(workflows.nextAt, overdue)))
      await enqueueTick(tx, id, nextAt as Date);
  });
}

export async function cleanUp(services: Services): Promise<void> {
  await expireHistory(services);
  await realignSchedules(services);
  await replaceLostJobs(services);
}
