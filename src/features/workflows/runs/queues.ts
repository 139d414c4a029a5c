import { defineQueue, enqueue } from '../../../core/jobs.ts';
import { resourcesChanged } from '../../../core/resource.ts';
import type { Services } from '../../../core/services.ts';
import { HOUR } from '../../../platform/clock.ts';
import { RUNS_URI, runUri } from '../links.ts';
import type { Run } from '../schema.ts';

/** A run that has been interrupted this often in one turn is probably the cause. */
export const MAX_INTERRUPTIONS = 50;

/** "Execute this user's next run, if they are under their bound." Missed heartbeats hand the job to another replica. */
export const turnQueue = defineQueue<{ userId: string }>('workflow-turn', {
  heartbeatSeconds: 10,
  expireInSeconds: 4 * HOUR,
  retryLimit: 2 * MAX_INTERRUPTIONS,
  retryDelay: 1,
});

export const wakeQueue = defineQueue<{ runId: string; at: number }>('workflow-wake', {
  retryLimit: 100,
  retryDelay: 5,
  heartbeatSeconds: 10,
});

export async function offerTurn(services: Services, userId: string, at?: Date): Promise<void> {
  await enqueue(services, turnQueue, { userId }, { at });
}

export const runTopic = (runId: string): string => `run:${runId}`;

/** Tells those who wait for the run, its worker, and subscribed clients that its status has changed. */
export async function announce(services: Services, run: Pick<Run, 'id' | 'userId'>): Promise<void> {
  resourcesChanged(services, run.userId, RUNS_URI, runUri(run.id));
  await services.afterCommit(() => void services.signals.send(runTopic(run.id)));
}
