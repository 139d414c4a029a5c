import { and, arrayContained, desc, eq, inArray, isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../core/context.ts';
import { ownRows } from '../../core/schema.ts';
import { channels, DELIVERY_STATUSES, deliveries, type Notification, notifications } from './schema.ts';
import { NOTIFICATION_KINDS } from './senders/message.ts';

export const notificationView = z.object({
  id: z.string(),
  kind: z.enum(NOTIFICATION_KINDS),
  title: z.string(),
  body: z.string(),
  path: z.string().nullable(),
  task_id: z.int().optional(),
  at: z.string(),
  read: z.boolean(),
  deliveries: z.array(
    z.object({
      channel: z.string(),
      status: z.enum(DELIVERY_STATUSES),
      error: z.string().nullable(),
      retry_at: z.string().nullable(),
    }),
  ),
});
export type NotificationView = z.infer<typeof notificationView>;

/** The user's own, but for those that quote an area which this caller may not read. */
export const ownedBy = (ctx: Context): SQL | undefined =>
  and(ownRows(notifications, ctx.user.id), arrayContained(notifications.scopes, [...ctx.scopes]));
const hasArrived = isNotNull(notifications.arrivedAt);
export const isScheduled = isNull(notifications.arrivedAt);
export const isUnread = and(hasArrived, isNull(notifications.readAt));

export function plainView({
  id,
  kind,
  title,
  body,
  path,
  taskId,
  dueAt,
  arrivedAt,
  readAt,
}: Notification): NotificationView {
  return {
    id,
    kind,
    title,
    body,
    path,
    task_id: taskId ?? undefined,
    at: (arrivedAt ?? dueAt).toISOString(),
    read: readAt !== null,
    deliveries: [],
  };
}

/** Compares a notification's place in the inbox with that of the user's notification `id`. */
export function comparedInInbox(ctx: Context, comparison: '<' | '<=', id: string): SQL {
  const anchor = sql`select arrived_at, id from ${notifications} where id = ${id} and ${ownRows(notifications, ctx.user.id)}`;
  return sql`(${notifications.arrivedAt}, ${notifications.id}) ${sql.raw(comparison)} (${anchor})`;
}

/** Newest first, each with how it fared on every channel. */
export async function readInbox(ctx: Context, limit: number, filter?: SQL): Promise<NotificationView[]> {
  const rows = await ctx.db
    .select()
    .from(notifications)
    .where(and(ownedBy(ctx), hasArrived, filter))
    .orderBy(desc(notifications.arrivedAt), desc(notifications.id))
    .limit(limit);
  if (rows.length === 0) return [];
  const views = new Map(rows.map((row) => [row.id, plainView(row)]));
  const sent = await ctx.db
    .select({ channel: channels.name, delivery: deliveries })
    .from(deliveries)
    .innerJoin(channels, eq(channels.id, deliveries.channelId))
    .where(inArray(deliveries.notificationId, [...views.keys()]))
    .orderBy(channels.createdAt);
  for (const { channel, delivery } of sent) {
    const { notificationId, status, error, retryAt } = delivery;
    views.get(notificationId)?.deliveries.push({ channel, status, error, retry_at: retryAt?.toISOString() ?? null });
  }
  return [...views.values()];
}

export function countScheduled(ctx: Context): Promise<number> {
  return ctx.db.$count(notifications, and(ownRows(notifications, ctx.user.id), isScheduled));
}

export async function findNotification({ db, user }: Context, id: string): Promise<Notification | undefined> {
  const [found] = await db
    .select()
    .from(notifications)
    .where(and(ownRows(notifications, user.id), eq(notifications.id, id)));
  return found;
}
