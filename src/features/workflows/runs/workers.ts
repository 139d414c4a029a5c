import { and, eq } from 'drizzle-orm';
import { defineWorker, type Worker } from '../../../core/jobs.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import { findUser } from '../../../core/users.ts';
import { LIMITS } from '../limits.ts';
import { type Run, runs } from '../schema.ts';
import { ClaimLost, claimNext, reclaim, requeue } from './claim.ts';
import { ProgressBuffer } from './progress.ts';
import { announce, MAX_INTERRUPTIONS, turnQueue, wakeQueue } from './queues.ts';
import { type Ending, settle } from './settle.ts';
import { putOffTurn, type ThreadSlot, withThreadSlot } from './thread-slots.ts';
import { takeTurn } from './turn.ts';

const GIVEN_UP: Ending = {
  status: 'failed',
  error: {
    code: 'interrupted',
    message: `The run was interrupted ${MAX_INTERRUPTIONS} times. Retry it to go on from where it was.`,
  },
};

async function execute(services: Services, run: Run, interruptions: number, slot: ThreadSlot): Promise<void> {
  const user = await findUser(services, run.userId);
  if (!user) return;
  const progress = new ProgressBuffer(run);
  try {
    const ending = interruptions >= MAX_INTERRUPTIONS ? GIVEN_UP : await takeTurn(services, run, user, progress, slot);
    await settle(services, run, ending, progress);
  } catch (error) {
    if (!(error instanceof ClaimLost)) throw error;
  }
}

/** pg-boss has no burst mode for batches of one: without this, a lane would rest a whole interval after each job. */
function fetchAgain({ boss }: Services): void {
  for (const { id, name, count } of boss.getWipData()) if (name === turnQueue.name && count > 0) boss.notifyWorker(id);
}

export const turnWorker: Worker<{ userId: string }> = defineWorker({
  queue: turnQueue,
  options: { localConcurrency: LIMITS.threads, notifyPollingIntervalSeconds: 2, heartbeatRefreshSeconds: 2 },
  async run({ userId }, services, job) {
    const isRepeat = job.retryCount > 0;
    if (isRepeat || !putOffTurn(services, userId)) {
      await withThreadSlot(services, turnWorker, userId, async (slot) => {
        const abandoned = isRepeat ? await reclaim(services, userId, job.id) : undefined;
        const run = abandoned ?? (await claimNext(services, userId, job.id));
        if (run) await execute(services, run, job.retryCount, slot);
      });
    }
    fetchAgain(services);
  },
});

export const wakeWorker = defineWorker({
  queue: wakeQueue,
  options: { batchSize: 4, burstWhenBatchFull: true },
  run: ({ runId, at }, services) =>
    inTransaction(services, async (tx) => {
      // The job of an approval that was answered in time finds another wake time, or none.
      for (const run of await requeue(tx, and(eq(runs.id, runId), eq(runs.wakeAt, new Date(at))), ['waiting']))
        await announce(tx, run);
    }),
});
