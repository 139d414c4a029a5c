import { and, eq, isNotNull, type SQL } from 'drizzle-orm';
import { enqueue } from '../../core/jobs.ts';
import { ownRows } from '../../core/schema.ts';
import { beyondKept, cameFrom, type Paused, type SetGoing, type Standing } from '../../core/standing.ts';
import { counted } from '../../core/text.ts';
import { openDestination } from './attempt.ts';
import { channelsOf } from './channels.ts';
import { isScheduled } from './inbox.ts';
import { scheduledQueue } from './queues.ts';
import { channels, notifications } from './schema.ts';
import { describeDestination } from './senders/index.ts';

const standingChannels: Standing = {
  kind: 'channel',
  title: 'Notification channels',
  async pauseAll({ db, clock }, userId): Promise<void> {
    await db.update(channels).set({ pausedAt: clock.now() }).where(ownRows(channels, userId));
    // Whoever could read a channel holds the Done and Snooze links that it was sent.
    await db
      .update(notifications)
      .set({ actionsUntil: null })
      .where(and(ownRows(notifications, userId), isNotNull(notifications.actionsUntil)));
  },
  async listPaused(ctx): Promise<Paused[]> {
    const paused = (await channelsOf(ctx)).filter(({ pausedAt }) => pausedAt);
    return Promise.all(
      paused.map(async (channel) => ({
        id: channel.id,
        name: channel.name,
        detail: describeDestination(await openDestination(ctx, channel)),
        addedAt: channel.createdAt,
        path: '/settings/channels',
      })),
    );
  },
  async resume({ db }, id): Promise<void> {
    await db.update(channels).set({ pausedAt: null }).where(eq(channels.id, id));
  },
};

const scheduledFor = (userId: string): SQL | undefined => and(ownRows(notifications, userId), isScheduled);

const standingMessages: Standing = {
  kind: 'message',
  title: 'Scheduled messages',
  async pauseAll({ db, clock }, userId): Promise<void> {
    await db.update(notifications).set({ pausedAt: clock.now() }).where(scheduledFor(userId));
  },
  async listPaused({ db, user }): Promise<Paused[]> {
    const { id, title, body, createdAt, pausedAt } = notifications;
    const rows = await db
      .select({ id, name: title, detail: body, addedAt: createdAt })
      .from(notifications)
      .where(and(scheduledFor(user.id), isNotNull(pausedAt)));
    return rows.map((row) => ({ ...row, path: '/inbox' }));
  },
  async resume(ctx, id): Promise<void> {
    const [resumed] = await ctx.db
      .update(notifications)
      .set({ pausedAt: null, origin: null })
      .where(eq(notifications.id, id))
      .returning();
    // Its first job may have come and gone.
    if (resumed) await enqueue(ctx, scheduledQueue, { notificationId: id }, { at: resumed.dueAt });
  },
};

export const standing = [standingChannels, standingMessages];

const scheduledBy = (userId: string, origin: string): SQL | undefined =>
  and(scheduledFor(userId), cameFrom(notifications.origin, origin));

export const setGoing: SetGoing = {
  async describe({ db }, userId, origin): Promise<string[]> {
    const waiting = await db.$count(notifications, scheduledBy(userId, origin));
    return waiting > 0 ? [`drops ${counted(waiting, 'scheduled message')}`] : [];
  },
  async end({ db }, revocation): Promise<void> {
    const { userId, origin, keptScopes } = revocation;
    const lost = keptScopes?.includes('timers:write') ? beyondKept(revocation, notifications.scopes) : undefined;
    await db.delete(notifications).where(and(scheduledBy(userId, origin), lost));
  },
};
