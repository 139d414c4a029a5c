import { and, eq, type SQL } from 'drizzle-orm';
import { enqueue } from '../../core/jobs.ts';
import type { Services } from '../../core/services.ts';
import { DAY, HOUR, MINUTE, secondsFromNow } from '../../platform/clock.ts';
import { type DeliveryJob, deliveryQueue } from './queues.ts';
import { deliveries } from './schema.ts';
import type { DeliveryError } from './senders/message.ts';

const WAITS = [5, 30, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 16 * HOUR];

function secondsUntilRetry(failure: DeliveryError, attemptsBefore: number): number | undefined {
  const wait = WAITS[attemptsBefore];
  if (failure.verdict !== 'retry' || wait === undefined) return undefined;
  // The jitter parts messages that were throttled together.
  return Math.max(wait * (1 + Math.random() / 5), Math.min(failure.retryAfterSeconds, DAY));
}

export const awaitsThisAttempt = ({ deliveryId, attempts }: DeliveryJob): SQL | undefined =>
  and(eq(deliveries.id, deliveryId), eq(deliveries.attempts, attempts));

/** Stores how an attempt ended, and enqueues the next one if there is to be one. */
export async function recordOutcome(services: Services, job: DeliveryJob, failure?: DeliveryError): Promise<void> {
  const wait = failure && secondsUntilRetry(failure, job.attempts);
  const retryAt = wait ? secondsFromNow(services.clock, wait) : null;
  const attempts = job.attempts + 1;
  const status = !failure ? 'sent' : retryAt ? 'pending' : 'failed';
  const changed = await services.db
    .update(deliveries)
    .set({ status, attempts, retryAt, error: failure?.message ?? null })
    .where(awaitsThisAttempt(job))
    .returning({ id: deliveries.id });
  if (retryAt && changed.length > 0) await enqueue(services, deliveryQueue, { ...job, attempts }, { at: retryAt });
}
