import { and, eq, inArray, isNotNull, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../core/context.ts';
import { AppError } from '../../core/errors.ts';
import { ownRows } from '../../core/schema.ts';
import type { Services } from '../../core/services.ts';
import { openDestination, sealDestination } from './attempt.ts';
import { type Channel, channels, deliveries, notifications } from './schema.ts';
import { CHANNEL_TYPES, describeDestination } from './senders/index.ts';

export const channelView = z.object({
  id: z.string(),
  type: z.enum(CHANNEL_TYPES),
  name: z.string(),
  destination: z.string(),
  last_sent_at: z.string().nullable(),
  last_error: z.string().nullable(),
  disabled: z.boolean(),
  paused: z.boolean(),
});
export type ChannelView = z.infer<typeof channelView>;

export function channelsOf({ db, user }: Context): Promise<Channel[]> {
  return db.select().from(channels).where(ownRows(channels, user.id)).orderBy(channels.createdAt);
}

export async function viewChannels(ctx: Context): Promise<ChannelView[]> {
  return Promise.all(
    (await channelsOf(ctx)).map(async (channel) => ({
      id: channel.id,
      type: channel.type,
      name: channel.name,
      destination: describeDestination(await openDestination(ctx, channel)),
      last_sent_at: channel.lastSentAt?.toISOString() ?? null,
      last_error: channel.lastError,
      disabled: channel.disabledAt !== null,
      paused: channel.pausedAt !== null,
    })),
  );
}

export async function requireChannel({ db, user }: Context, id: string): Promise<Channel> {
  const [channel] = await db
    .select()
    .from(channels)
    .where(and(eq(channels.id, id), ownRows(channels, user.id)));
  if (channel) return channel;
  throw new AppError('channel_not_found', 'There is no such channel.', { fix: 'It may have been removed already.' });
}

/** Whoever can read a destination holds the Done and Snooze links that it was sent. */
export async function endLinksSentTo({ db }: Services, which: SQL | undefined): Promise<void> {
  const sent = db
    .select({ id: deliveries.notificationId })
    .from(deliveries)
    .innerJoin(channels, eq(channels.id, deliveries.channelId))
    .where(which);
  await db
    .update(notifications)
    .set({ actionsUntil: null })
    .where(and(inArray(notifications.id, sent), isNotNull(notifications.actionsUntil)));
}

/** An email channel leads to the account's own address, so it moves when that is corrected. */
export async function followEmailAddress(services: Services, userId: string, address: string): Promise<void> {
  const own = and(ownRows(channels, userId), eq(channels.type, 'email'));
  const destinationEncrypted = await sealDestination(services, userId, { type: 'email', address });
  await services.db.update(channels).set({ destinationEncrypted, lastError: null, disabledAt: null }).where(own);
  await endLinksSentTo(services, own);
}
