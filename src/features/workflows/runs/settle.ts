import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import { scopesToSeeRun } from '../../../core/context.ts';
import { enqueue } from '../../../core/jobs.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import { notifyUser } from '../../notifications/index.ts';
import type { RunFailure } from '../engine/index.ts';
import { runPath } from '../links.ts';
import { storable } from '../redact.ts';
import { approvals, type Run, runs } from '../schema.ts';
import type { Outcome } from '../thread/execute.ts';
import { passTurnOn, requeue } from './claim.ts';
import type { ProgressBuffer } from './progress.ts';
import { announce, wakeQueue } from './queues.ts';

export type Ending =
  | Extract<Outcome, { status: 'succeeded' | 'failed' }>
  | { status: 'waiting'; wakeAt?: number; unanswered: string[] }
  | { status: 'queued' };

const storableFailure = ({ message, forPerson, ...failure }: RunFailure): RunFailure => ({
  ...failure,
  message: storable(message, 4000),
  forPerson: forPerson && storable(forPerson, 4000),
});

function changesFor(ending: Ending, now: Date): Partial<Run> {
  switch (ending.status) {
    case 'succeeded':
      return { result: ending.result, finishedAt: now };
    case 'failed':
      return { error: storableFailure(ending.error), finishedAt: now };
    case 'waiting':
      return { wakeAt: ending.wakeAt === undefined ? null : new Date(ending.wakeAt) };
    case 'queued':
      return { queuedAt: now };
  }
}

async function scheduleWake(services: Services, runId: string, at: Date): Promise<void> {
  await enqueue(services, wakeQueue, { runId, at: at.getTime() }, { at });
}

async function wasAnswered({ db }: Services, runId: string, keys: string[]): Promise<boolean> {
  if (keys.length === 0) return false;
  return (
    (await db.$count(
      approvals,
      and(eq(approvals.runId, runId), inArray(approvals.key, keys), isNotNull(approvals.answer)),
    )) > 0
  );
}

/** Ends a turn, and with it the claim. Throws `ClaimLost`. */
export function settle(services: Services, run: Run, ending: Ending, progress: ProgressBuffer): Promise<void> {
  return inTransaction(services, async (tx) => {
    const now = tx.clock.now();
    const changes = { ...changesFor(ending, now), status: ending.status, claim: run.claim + 1 };
    await progress.save(tx, changes);
    if (ending.status === 'waiting') {
      if (await wasAnswered(tx, run.id, ending.unanswered)) await requeue(tx, eq(runs.id, run.id), ['waiting']);
      else if (changes.wakeAt) await scheduleWake(tx, run.id, changes.wakeAt);
    }
    // Nobody is watching a triggered run. One notice a day for each cause keeps a broken schedule from flooding the phone.
    if (changes.error && run.trigger !== 'manual') {
      const { code, nodeId, message, forPerson = message } = changes.error;
      const key = `workflow-failed:${run.workflowId}:${now.toISOString().slice(0, 10)}:${run.version}:${nodeId}:${code}`;
      await notifyUser(tx, {
        userId: run.userId,
        key,
        kind: 'failed',
        title: `${run.name} failed`,
        body: forPerson,
        scopes: scopesToSeeRun(tx, run.scopes),
        path: runPath(run.id),
      });
    }
    await passTurnOn(tx, run.userId);
    await announce(tx, run);
  });
}
