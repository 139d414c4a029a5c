import { setTimeout as sleep } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import { defineWorker, enqueue } from '../../core/jobs.ts';
import { inTransaction, perApp, type Services } from '../../core/services.ts';
import { MINUTE, secondsFromNow } from '../../platform/clock.ts';
import { countHits } from '../../platform/rate-limit.ts';
import { attempt, recordHealth } from './attempt.ts';
import { isWarning } from './notify-user.ts';
import { awaitsThisAttempt, recordOutcome } from './outcome.ts';
import { type DeliveryJob, deliveryQueue } from './queues.ts';
import { type Channel, channels, deliveries, type Notification, notifications } from './schema.ts';
import { CHANNELS } from './senders/index.ts';
import { DeliveryError } from './senders/message.ts';
import { SEND_TIMEOUT_MS } from './senders/post.ts';
import { actionsOf } from './task-actions.ts';

/** Keeps an agent in a loop from flooding a destination in this server's name. What is over waits its turn. */
export const SENDS_PER_MINUTE = 1200;

/** How long one destination may keep a worker from everybody else's messages. */
const PATIENCE_MS = 500;
const SHUTDOWN_WAIT_MS = 5000;

const slowSends = perApp(
  () => new Set<Promise<void>>(),
  (sends) => Promise.race([Promise.all(sends), sleep(SHUTDOWN_WAIT_MS, undefined, { ref: false })]),
);

async function sendAndRecord(services: Services, job: DeliveryJob, to: Channel, what: Notification): Promise<void> {
  const { kind, title, body, path, dueAt } = what;
  const url = services.config.PUBLIC_URL + (path ?? '/inbox');
  const failure = await attempt(services, to, {
    id: job.deliveryId,
    kind,
    title,
    body,
    url,
    actions: actionsOf(services, what),
    createdAt: dueAt,
  });
  await inTransaction(services, async (inner) => {
    // The channel first: removing one takes its locks in this order too.
    await recordHealth(inner, to.id, failure);
    await recordOutcome(inner, job, failure);
  });
}

/** Lets a slow send outlive its job. A copy of the job repeats it if no outcome has been stored by its deadline. */
async function finishInBackground(
  services: Services,
  job: DeliveryJob,
  to: Channel,
  send: Promise<void>,
): Promise<void> {
  const sends = slowSends(services);
  const watched: Promise<void> = send
    .catch((err) => services.log.warn({ err, channel: to.id }, 'delivery not recorded'))
    .finally(() => sends.delete(watched));
  sends.add(watched);
  const deadline = secondsFromNow(services.clock, (2 * (CHANNELS[to.type].steps ?? 1) * SEND_TIMEOUT_MS) / 1000);
  await enqueue(services, deliveryQueue, job, { at: deadline });
}

async function deliver(job: DeliveryJob, services: Services): Promise<void> {
  const [found] = await services.db
    .select({ channel: channels, notification: notifications })
    .from(deliveries)
    .innerJoin(channels, eq(channels.id, deliveries.channelId))
    .innerJoin(notifications, eq(notifications.id, deliveries.notificationId))
    .where(awaitsThisAttempt(job));
  if (!found) return;
  const { channel, notification } = found;
  if (channel.disabledAt) {
    return recordOutcome(services, job, new DeliveryError('The channel is turned off.', 'give_up'));
  }
  if (channel.pausedAt && !isWarning(notification)) {
    return recordOutcome(services, job, new DeliveryError('The channel is paused.', 'give_up'));
  }
  const { hits, resetsAt } = await countHits(services, `notifications:${channel.userId}`, MINUTE);
  if (hits > SENDS_PER_MINUTE) {
    await services.db.update(deliveries).set({ retryAt: resetsAt }).where(awaitsThisAttempt(job));
    return void (await enqueue(services, deliveryQueue, job, { at: resetsAt }));
  }
  const send = sendAndRecord(services, job, channel, notification);
  const isSlow = await Promise.race([send, sleep(PATIENCE_MS, true, { ref: false })]);
  if (isSlow) await finishInBackground(services, job, channel, send);
}

export const deliveryWorker = defineWorker({
  queue: deliveryQueue,
  waitsOutside: true,
  options: { batchSize: 10, burstWhenBatchFull: true, localConcurrency: 2 },
  run: deliver,
});
