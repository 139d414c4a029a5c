import { and, eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { defineCursor } from '../../core/cursor.ts';
import { isoIn } from '../../core/dates/index.ts';
import { AppError } from '../../core/errors.ts';
import { defineOperation, EVERY_SURFACE } from '../../core/operation.ts';
import { resourcesChanged } from '../../core/resource.ts';
import { ownRows } from '../../core/schema.ts';
import type { Services } from '../../core/services.ts';
import { comparedInInbox, isScheduled, isUnread, notificationView, ownedBy, readInbox } from './inbox.ts';
import { INBOX_URI } from './notify-user.ts';
import { notifications } from './schema.ts';

const inboxCursor = defineCursor({ id: z.guid() });

export const listNotifications = defineOperation({
  name: 'list_notifications',
  title: 'List notifications',
  description: 'The inbox, newest first.',
  surfaces: ['web'],
  scope: 'timers:read',
  effect: 'read',
  input: z.object({
    limit: z.int().min(1).max(100).default(50),
    unread_only: z.boolean().default(false),
    cursor: z.string().optional(),
  }),
  output: z.object({ notifications: z.array(notificationView), unread: z.int(), next_cursor: z.string().nullable() }),
  async run({ limit, unread_only, cursor }, ctx) {
    const filter = and(
      unread_only ? isUnread : undefined,
      cursor ? comparedInInbox(ctx, '<', inboxCursor.read(cursor).id) : undefined,
    );
    const found = await readInbox(ctx, limit + 1, filter);
    const last = found.length > limit ? found[limit - 1] : undefined;
    return {
      notifications: found.slice(0, limit),
      unread: await ctx.db.$count(notifications, and(ownedBy(ctx), isUnread)),
      next_cursor: last ? inboxCursor.write(last) : null,
    };
  },
});

export const markRead = defineOperation({
  name: 'mark_notifications_read',
  title: 'Mark as read',
  description: 'Mark a notification as read, and with `and_older` all before it. What came since stays unread.',
  surfaces: ['web'],
  scope: 'timers:write',
  effect: 'write',
  idempotent: true,
  input: z.object({ notification_id: z.guid(), and_older: z.boolean().default(false) }),
  output: z.object({}),
  async run({ notification_id: id, and_older }, ctx) {
    await ctx.db
      .update(notifications)
      .set({ readAt: ctx.clock.now() })
      .where(and(ownedBy(ctx), isUnread, and_older ? comparedInInbox(ctx, '<=', id) : eq(notifications.id, id)));
    resourcesChanged(ctx, ctx.user.id, INBOX_URI);
    return {};
  },
});

/** Marks as read what asked for something that is no longer open. */
export async function markDealtWith(services: Services, userId: string, keys: string[]): Promise<void> {
  await services.db
    .update(notifications)
    .set({ readAt: services.clock.now() })
    .where(and(ownRows(notifications, userId), inArray(notifications.key, keys), isUnread));
  resourcesChanged(services, userId, INBOX_URI);
}

export const listScheduled = defineOperation({
  name: 'list_scheduled_notifications',
  title: 'List scheduled notifications',
  description: 'Messages scheduled with notify, soonest first.',
  surfaces: EVERY_SURFACE,
  scope: 'timers:read',
  effect: 'read',
  input: z.object({}),
  output: z.object({
    notifications: z.array(notificationView.pick({ id: true, kind: true, title: true, body: true, at: true })),
  }),
  async run(_input, ctx) {
    const waiting = and(ownedBy(ctx), isScheduled);
    const rows = await ctx.db.select().from(notifications).where(waiting).orderBy(notifications.dueAt);
    return { notifications: rows.map((row) => ({ ...row, at: isoIn(row.dueAt, ctx.user.timeZone) })) };
  },
});

export const cancelNotification = defineOperation({
  name: 'cancel_notification',
  title: 'Cancel a notification',
  description: 'Cancel a scheduled message.',
  surfaces: EVERY_SURFACE,
  scope: 'timers:write',
  effect: 'destructive',
  input: z.object({ notification_id: z.guid() }),
  output: z.object({ cancelled: z.boolean() }),
  async run({ notification_id }, ctx) {
    const cancelled = await ctx.db
      .delete(notifications)
      .where(and(ownedBy(ctx), isScheduled, eq(notifications.id, notification_id)))
      .returning({ id: notifications.id });
    if (cancelled.length > 0) return { cancelled: true };
    throw new AppError('notification_not_found', 'That notification has been sent or cancelled already.');
  },
});
