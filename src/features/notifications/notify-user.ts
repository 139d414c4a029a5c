import { and, eq, isNull } from 'drizzle-orm';
import { defineWorker, enqueue } from '../../core/jobs.ts';
import { resourcesChanged } from '../../core/resource.ts';
import { ownRows } from '../../core/schema.ts';
import type { Scope } from '../../core/scopes.ts';
import { inTransaction, type Services } from '../../core/services.ts';
import { clip } from '../../core/text.ts';
import { DAY, secondsFromNow } from '../../platform/clock.ts';
import { deliveryQueue, scheduledQueue } from './queues.ts';
import { channels, deliveries, type Notification, notifications } from './schema.ts';
import type { NotificationKind } from './senders/message.ts';
import { ACTION_DAYS } from './task-actions.ts';

export const INBOX_URI = 'minutehand://inbox';
export const BODY_LENGTH = 4000;
const TITLE_LENGTH = 250;

interface NewNotification {
  userId: string;
  /** Names the cause, such as `reminder:12:2027-01-05T09:00Z`. The same key again changes nothing. */
  key: string;
  kind: NotificationKind;
  title: string;
  body?: string;
  /** The page that it is about, such as `/tasks/12`. */
  path?: string;
  /** The task that it reminds of. It then has Done and Snooze. */
  taskId?: number;
  /** The read scopes of all that its text may quote. A client that lacks one is not shown it. */
  scopes: readonly Scope[];
  /** From `holdOrigin`, for one that a client schedules: revoking the client drops it. */
  origin?: string | null;
  /** By default, now. */
  at?: Date;
}

async function fanOut(services: Services, { id, userId }: Notification): Promise<void> {
  const { db } = services;
  // The lock keeps a channel from being removed between this read and the insert.
  const targets = await db
    .select({ id: channels.id, disabledAt: channels.disabledAt, pausedAt: channels.pausedAt })
    .from(channels)
    .where(ownRows(channels, userId))
    .for('key share');
  for (const channel of targets) {
    const deliveryId = crypto.randomUUID();
    const error = channel.disabledAt ? 'The channel is turned off.' : channel.pausedAt && 'The channel is paused.';
    await db.insert(deliveries).values({
      id: deliveryId,
      notificationId: id,
      channelId: channel.id,
      status: error ? 'failed' : 'pending',
      error,
    });
    if (!error) await enqueue(services, deliveryQueue, { deliveryId, userId, attempts: 0 });
  }
  resourcesChanged(services, userId, INBOX_URI);
}

/** Tells a person, in their inbox and on each of their channels. It commits with the caller's transaction. */
export function notifyUser(
  outer: Services,
  { userId, key, kind, title, body = '', path, taskId, scopes, origin, at }: NewNotification,
): Promise<Notification & { created: boolean }> {
  const now = outer.clock.now();
  const isLater = at !== undefined && at > now;
  const text = {
    title: clip(title.replace(/[\s\p{Cc}]+/gu, ' ').trim(), TITLE_LENGTH),
    body: clip(body.replace(/[^\P{Cc}\n\t]/gu, '').trim(), BODY_LENGTH),
  };
  return inTransaction(outer, async (services) => {
    const [added] = await services.db
      .insert(notifications)
      .values({
        userId,
        key,
        kind,
        ...text,
        path,
        taskId,
        actionsUntil: taskId ? secondsFromNow(services.clock, ACTION_DAYS * DAY) : null,
        scopes: [...scopes],
        origin,
        createdAt: now,
        dueAt: at ?? now,
        arrivedAt: isLater ? null : now,
      })
      .onConflictDoNothing()
      .returning();
    if (!added) {
      const sameCause = and(ownRows(notifications, userId), eq(notifications.key, key));
      const [earlier] = await services.db.select().from(notifications).where(sameCause);
      return { ...(earlier as Notification), created: false };
    }
    if (isLater) await enqueue(services, scheduledQueue, { notificationId: added.id, userId }, { at });
    else await fanOut(services, added);
    return { ...added, created: true };
  });
}

const WARNING_KEY = 'account:';

/** Tells a person of something done to their account. Whoever did it cannot stop this by changing the password. */
export async function warnUser(
  services: Services,
  {
    key = crypto.randomUUID(),
    ...warning
  }: Pick<NewNotification, 'userId' | 'title' | 'body' | 'path'> & { key?: string },
): Promise<void> {
  await notifyUser(services, { ...warning, key: WARNING_KEY + key, kind: 'info', scopes: ['account:read'] });
}

export const isWarning = ({ key }: Notification): boolean => key.startsWith(WARNING_KEY);

export const scheduledWorker = defineWorker({
  queue: scheduledQueue,
  options: { batchSize: 20, burstWhenBatchFull: true },
  run: ({ notificationId }, outer) =>
    inTransaction(outer, async (services) => {
      const [due] = await services.db
        .update(notifications)
        .set({ arrivedAt: services.clock.now() })
        .where(
          and(eq(notifications.id, notificationId), isNull(notifications.arrivedAt), isNull(notifications.pausedAt)),
        )
        .returning();
      if (due) await fanOut(services, due);
    }),
});
