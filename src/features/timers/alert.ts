import { and, eq, isNull } from 'drizzle-orm';
import { type EventSource, emit } from '../../core/events.ts';
import { defineQueue, defineWorker } from '../../core/jobs.ts';
import { inTransaction } from '../../core/services.ts';
import { findUser, type User } from '../../core/users.ts';
import { LASTING_JOB, notifyUser } from '../notifications/index.ts';
import { describeDuration } from './duration.ts';
import { viewTimer } from './running.ts';
import { type Timer, timers } from './schema.ts';
import { titled, WORDING } from './wording.ts';

/** Tells the person and their workflows. Call it in the transaction that marks the timer, so that it happens once. */
export async function raiseAlert(
  source: EventSource,
  user: User,
  timer: Timer,
  reason: 'checked' | 'silent',
): Promise<void> {
  const { id, startTime, elapsed_seconds, label, summary } = viewTimer(timer, source.clock.now());
  if (!timer.announced) {
    await notifyUser(source, {
      userId: user.id,
      key: `timer:${id}:${reason}`,
      kind: reason === 'checked' ? 'done' : 'failed',
      title: titled(WORDING[user.language][reason](describeDuration(elapsed_seconds, user.language)), label),
      body: summary ?? '',
      scopes: timer.scopes,
    });
  }
  const data = { timer_id: id, startTime, elapsed_seconds, label, summary, reason };
  const quoting = { fields: ['label', 'summary'], scopes: timer.scopes };
  await emit(source, { type: 'timer.overdue', userId: user.id, data, quoting });
}

/** `causes` travels with the job, or a workflow that starts a timer could trigger itself without end. */
export const silenceQueue = defineQueue<{ timerId: string; causes: readonly string[] }>('timer-silence', LASTING_JOB);

export const silenceWorker = defineWorker({
  queue: silenceQueue,
  options: { batchSize: 20, burstWhenBatchFull: true },
  run: ({ timerId, causes }, outer) =>
    inTransaction({ ...outer, causes }, async (source) => {
      const [timer] = await source.db
        .update(timers)
        .set({ silent: true })
        .where(and(eq(timers.id, timerId), isNull(timers.endedAt), eq(timers.silent, false)))
        .returning();
      const user = timer && (await findUser(source, timer.userId));
      if (timer && user) await raiseAlert(source, user, timer, 'silent');
    }),
});
