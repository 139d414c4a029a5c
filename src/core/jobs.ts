import { sql } from 'drizzle-orm';
import pLimit from 'p-limit';
import {
  fromDrizzle,
  type JobWithMetadata,
  type PgBoss,
  type Queue as QueueSettings,
  type SendOptions,
  type WorkOptions,
} from 'pg-boss';
import { DAY, HOUR } from '../platform/clock.ts';
import type { Services } from './services.ts';
import { takeTurn } from './turns.ts';
import type { User } from './users.ts';

/** Apart from its worker, so that code which enqueues need not import the code that works. */
interface Queue<Data extends object> {
  name: string;
  settings: Omit<QueueSettings, 'name'>;
  /** Carries the type only. */
  data?: Data;
}

export function defineQueue<Data extends object>(name: string, settings: Queue<Data>['settings'] = {}): Queue<Data> {
  return { name, settings };
}

export interface Worker<Data extends object = object> {
  queue: Queue<Data>;
  options?: WorkOptions;
  /** Its jobs wait for something outside, so all of a batch run at once. Others would crowd requests out of the database. */
  waitsOutside?: boolean;
  /** Also enqueues an empty job on this schedule, once across all replicas. */
  cron?: string;
  /** Throwing schedules a retry, as the queue's settings say. A job may run twice after a crash. */
  run(data: Data, services: Services, job: JobWithMetadata<Data>): Promise<void>;
}

export function defineWorker<Data extends object>(worker: Worker<Data>): Worker<Data> {
  return worker;
}

/**
 * Enqueues in the caller's transaction, so the job exists exactly when its cause does. Job data holds ids, not content.
 * Users take turns. A job counts as that of its `userId`, or else of the caller.
 */
export function enqueue<Data extends object>(
  services: Services & { user?: User },
  queue: Queue<Data>,
  data: Data,
  { at, ...options }: Omit<SendOptions, 'db' | 'startAfter'> & { at?: Date } = {},
): Promise<string | null> {
  const { boss, db, clock, user } = services;
  const { userId = user?.id } = data as { userId?: string };
  const priority = userId ? -takeTurn(services, `${queue.name} ${userId}`, at ?? clock.now()) : 0;
  const delayMs = at ? at.getTime() - clock.now().getTime() : 0;
  const timing = delayMs > 0 ? { startAfter: new Date(Date.now() + delayMs) } : {};
  return boss.send(queue.name, data, { priority, ...options, ...timing, db: fromDrizzle(db, sql) });
}

export async function createQueues(boss: PgBoss, workers: readonly Worker[]): Promise<void> {
  const existing = new Set((await boss.getQueues()).map((queue) => queue.name));
  for (const { name, settings } of workers.map((worker) => worker.queue)) {
    const { policy, partition, ...changeable } = {
      notify: true,
      deleteAfterSeconds: HOUR,
      retentionSeconds: 365 * DAY,
      ...settings,
    };
    if (existing.has(name)) await boss.updateQueue(name, changeable);
    else await boss.createQueue(name, { ...changeable, ...settings });
  }
}

const JOBS_AT_ONCE = 2;

export async function startWorkers(services: Services, workers: readonly Worker[]): Promise<void> {
  for (const worker of workers) {
    const { name } = worker.queue;
    // Nothing announces that a delayed job has fallen due, so the polling interval is its lateness.
    const interval = worker.cron ? 5 : 1;
    const options = { pollingIntervalSeconds: interval, notifyPollingIntervalSeconds: interval, ...worker.options };
    await services.boss.work(name, { ...options, includeMetadata: true, perJobResults: true }, async (jobs) =>
      pLimit(worker.waitsOutside ? jobs.length : JOBS_AT_ONCE).map(jobs as JobWithMetadata[], async (job) => {
        try {
          await worker.run(job.data, services, job);
          return { id: job.id, status: 'completed' as const };
        } catch (err) {
          services.log.warn({ err, queue: name, job: job.id }, 'job failed');
          // pg-boss would store the error, which may hold secrets.
          return { id: job.id, status: 'failed' as const };
        }
      }),
    );
    if (worker.cron) await services.boss.schedule(name, worker.cron);
  }
}
