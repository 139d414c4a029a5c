import { and, eq, type SQL } from 'drizzle-orm';
import { defineWorker, enqueue } from '../../core/jobs.ts';
import { inTransaction, type Services } from '../../core/services.ts';
import { DAY, HOUR, MINUTE, secondsFromNow } from '../../platform/clock.ts';
import { countHits } from '../../platform/rate-limit.ts';
import { attempt, recordHealth } from './attempt.ts';
import { type DeliveryJob, deliveryQueue, retryQueue } from './queues.ts';
import { channels, deliveries, notifications } from './schema.ts';
import { DeliveryError } from './senders/message.ts';

const WAITS = [5, 30, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 16 * HOUR];
/** Keeps an agent in a loop from flooding a destination in this server's name. What is over waits its turn. */
export const SENDS_PER_MINUTE = 1200;

function secondsUntilRetry(failure: DeliveryError, attemptsBefore: number): number | undefined {
  const wait = WAITS[attemptsBefore];
  if (failure.verdict !== 'retry' || wait === undefined) return undefined;
  // The jitter parts messages that were throttled together.
  return Math.max(wait * (1 + Math.random() / 5), Math.min(failure.retryAfterSeconds, DAY));
}

const awaiting = ({ deliveryId, attempts }: DeliveryJob): SQL | undefined =>
  and(eq(deliveries.id, deliveryId), eq(deliveries.attempts, attempts));

async function recordOutcome(services: Services, job: DeliveryJob, failure?: DeliveryError): Promise<void> {
  const wait = failure && secondsUntilRetry(failure, job.attempts);
  const retryAt = wait ? secondsFromNow(services.clock, wait) : null;
  const attempts = job.attempts + 1;
  const status = !failure ? 'sent' : retryAt ? 'pending' : 'failed';
  const changed = await services.db
    .update(deliveries)
    .set({ status, attempts, retryAt, error: failure?.message ?? null })
    .where(awaiting(job))
    .returning({ id: deliveries.id });
  if (retryAt && changed.length > 0) await enqueue(services, retryQueue, { ...job, attempts }, { at: retryAt });
}

async function deliver(job: DeliveryJob, services: Services): Promise<void> {
  const [found] = await services.db
    .select({ channel: channels, notification: notifications })
    .from(deliveries)
    .innerJoin(channels, eq(channels.id, deliveries.channelId))
    .innerJoin(notifications, eq(notifications.id, deliveries.notificationId))
    .where(awaiting(job));
  if (!found) return;
  const { channel, notification } = found;
  if (channel.disabledAt) {
    return recordOutcome(services, job, new DeliveryError('The channel is turned off.', 'give_up'));
  }
  const { hits, resetsAt } = await countHits(services, `notifications:${channel.userId}`, MINUTE);
  if (hits > SENDS_PER_MINUTE) return void (await enqueue(services, retryQueue, job, { at: resetsAt }));

  const { kind, title, body, path, dueAt } = notification;
  const url = services.config.PUBLIC_URL + (path ?? '/inbox');
  const failure = await attempt(services, channel, { id: job.deliveryId, kind, title, body, url, createdAt: dueAt });
  // The outcome first and by itself: until it is stored, a crash would send the message again.
  await inTransaction(services, (inner) => recordOutcome(inner, job, failure));
  await recordHealth(services, channel.id, failure);
}

const batches = { batchSize: 20, burstWhenBatchFull: true };

export const deliveryWorkers = [
  // These jobs are never delayed, so a signal announces each and polling is only a fallback.
  defineWorker({
    queue: deliveryQueue,
    options: { ...batches, localConcurrency: 4, notifyPollingIntervalSeconds: 5 },
    run: deliver,
  }),
  defineWorker({ queue: retryQueue, options: { ...batches, localConcurrency: 2 }, run: deliver }),
];
