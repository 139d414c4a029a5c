import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { ownRows } from '../../../core/schema.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import { secondsFromNow } from '../../../platform/clock.ts';
import { LIMITS } from '../limits.ts';
import { type Run, runs } from '../schema.ts';
import { offerTurn } from './queues.ts';

/** The run was cancelled or given to another worker. */
export class ClaimLost extends Error {}

export const nextClaim = sql`${runs.claim} + 1`;

export const stillClaimed = ({ id, claim }: Run): SQL => sql`${runs.id} = ${id} and ${runs.claim} = ${claim}`;

const ofUser = (userId: string, status: Run['status']): SQL | undefined =>
  and(ownRows(runs, userId), eq(runs.status, status));

/** Serialises counting a user's runs. To rule out deadlocks, whoever holds it never waits for a run's row. */
export async function lockUser({ db }: Services, userId: string): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`workflow-runs:${userId}`}, 0))`);
}

/** Throws unless the claim holds, and keeps it from changing hands until the transaction ends. */
export async function holdClaim({ db }: Services, run: Run): Promise<void> {
  const held = await db.select({ id: runs.id }).from(runs).where(stillClaimed(run)).for('share');
  if (held.length === 0) throw new ClaimLost();
}

/** The run that an earlier attempt at this job left behind. */
export async function reclaim({ db }: Services, userId: string, jobId: string): Promise<Run | undefined> {
  const abandoned = and(ofUser(userId, 'running'), eq(runs.jobId, jobId));
  return (await db.update(runs).set({ claim: nextClaim }).where(abandoned).returning())[0];
}

/** The user's longest-queued run, unless as many of theirs are running as may. */
export function claimNext(services: Services, userId: string, jobId: string): Promise<Run | undefined> {
  return inTransaction(services, async (tx) => {
    await lockUser(tx, userId);
    const next = tx.db
      .select({ id: runs.id })
      .from(runs)
      .where(ofUser(userId, 'queued'))
      .orderBy(runs.queuedAt)
      .limit(1)
      .for('no key update', { skipLocked: true });
    const hasRoom = sql`(select count(*) from ${runs} where ${ofUser(userId, 'running')}) < ${LIMITS.runningPerUser}`;
    const [run] = await tx.db
      .update(runs)
      .set({ status: 'running', claim: nextClaim, jobId, wakeAt: null })
      .where(sql`${runs.id} = ${next} and ${hasRoom}`)
      .returning();
    if (run) return run;
    // A run whose row was locked, as by a second click on Approve or Retry, was passed over and needs another turn.
    const [missed] = await tx.db
      .select({ id: runs.id })
      .from(runs)
      .where(and(ofUser(userId, 'queued'), hasRoom))
      .limit(1);
    if (missed) await offerTurn(tx, userId, secondsFromNow(tx.clock, 1));
    return undefined;
  });
}

/** Call it in the transaction in which a run stops running: the turns of queued runs may have found no room. */
export async function passTurnOn(services: Services, userId: string): Promise<void> {
  await lockUser(services, userId);
  const queued = await services.db.select({ id: runs.id }).from(runs).where(ofUser(userId, 'queued')).limit(1);
  if (queued.length > 0) await offerTurn(services, userId);
}

/** Queues a run that matches, if it has one of these statuses. */
export async function requeue(
  services: Services,
  which: SQL | undefined,
  from: Run['status'][],
): Promise<Pick<Run, 'id' | 'userId'>[]> {
  const queued = await services.db
    .update(runs)
    .set({
      status: 'queued',
      claim: nextClaim,
      queuedAt: services.clock.now(),
      wakeAt: null,
      finishedAt: null,
      error: null,
    })
    .where(and(which, inArray(runs.status, from)))
    .returning({ id: runs.id, userId: runs.userId });
  for (const { userId } of queued) await offerTurn(services, userId);
  return queued;
}
