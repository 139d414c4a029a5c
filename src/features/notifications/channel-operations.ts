import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../core/context.ts';
import { AppError } from '../../core/errors.ts';
import { defineOperation } from '../../core/operation.ts';
import { MINUTE } from '../../platform/clock.ts';
import { countHits } from '../../platform/rate-limit.ts';
import { attempt, openDestination, recordHealth, sealDestination } from './attempt.ts';
import { channelsOf, channelView, endLinksSentTo, requireChannel, viewChannels } from './channels.ts';
import { channels } from './schema.ts';
import { CHANNEL_TYPES, CHANNELS, type Destination, readDestination } from './senders/index.ts';

const MAX_CHANNELS = 20;
const TESTS_PER_MINUTE = 30;

/** A model's input may be someone else's words, so only a person decides where notifications go. */
const byPerson = { surfaces: ['web'], scope: 'timers:write' } as const;
const oneChannel = z.object({ channel_id: z.guid() });

async function assertAddable(ctx: Context, destination: Destination): Promise<void> {
  const unavailable = CHANNELS[destination.type].unavailable?.(ctx.config);
  if (unavailable) throw new AppError('email_unavailable', unavailable);
  const existing = await channelsOf(ctx);
  if (existing.length >= MAX_CHANNELS) {
    throw new AppError('too_many_channels', `You have ${MAX_CHANNELS} channels.`, { fix: 'Remove one first.' });
  }
  const place = (to: Destination): unknown[] => [to.type, to.address, to.url];
  for (const channel of existing) {
    if (isDeepStrictEqual(place(await openDestination(ctx, channel)), place(destination))) {
      throw new AppError('duplicate_channel', `"${channel.name}" already leads there.`, {
        fix: 'To change a channel, remove it and add it again.',
      });
    }
  }
}

export const listChannels = defineOperation({
  name: 'list_channels',
  title: 'List channels',
  description: "The user's notification channels and whether they work.",
  ...byPerson,
  scope: 'timers:read',
  effect: 'read',
  input: z.object({}),
  output: z.object({ channels: z.array(channelView) }),
  run: async (_input, ctx) => ({ channels: await viewChannels(ctx) }),
});

export const addChannel = defineOperation({
  name: 'add_channel',
  title: 'Add a channel',
  description: "Add a destination for notifications. A webhook's signing secret is given back this once.",
  ...byPerson,
  effect: 'write',
  input: z.object({
    type: z.enum(CHANNEL_TYPES),
    name: z.string().trim().max(60).optional(),
    url: z.string().trim().max(2000).optional(),
    secret: z.string().trim().max(500).optional().describe("ntfy's access token, or a webhook's signing secret"),
  }),
  output: z.object({ channel_id: z.string(), signing_secret: z.string().optional() }),
  async run(input, ctx) {
    const destination = readDestination(input, ctx.user.email);
    await assertAddable(ctx, destination);
    const id = crypto.randomUUID();
    await ctx.db.insert(channels).values({
      id,
      userId: ctx.user.id,
      type: input.type,
      name: input.name || CHANNELS[input.type].name,
      destinationEncrypted: await sealDestination(ctx, ctx.user.id, destination),
      createdAt: ctx.clock.now(),
    });
    return { channel_id: id, signing_secret: destination.secret };
  },
});

export const testChannel = defineOperation({
  name: 'test_channel',
  title: 'Test a channel',
  description: 'Send a test message now. When it arrives, a channel that was turned off is on again.',
  ...byPerson,
  effect: 'write',
  openWorld: true,
  input: oneChannel,
  output: z.object({ name: z.string(), error: z.string().optional() }),
  async run({ channel_id }, ctx) {
    const channel = await requireChannel(ctx, channel_id);
    if ((await countHits(ctx, `channel-tests:${ctx.user.id}`, MINUTE)).hits > TESTS_PER_MINUTE) {
      throw new AppError('rate_limited', `More than ${TESTS_PER_MINUTE} tests in a minute.`, { fix: 'Wait a minute.' });
    }
    const failure = await attempt(ctx, channel, {
      id: crypto.randomUUID(),
      kind: 'info',
      title: 'Test from Minutehand',
      body: 'This channel works. Your reminders and alerts will arrive here.',
      url: `${ctx.config.PUBLIC_URL}/settings/channels`,
      createdAt: ctx.clock.now(),
    });
    await recordHealth(ctx, channel.id, failure);
    return { name: channel.name, error: failure?.message };
  },
});

export const removeChannel = defineOperation({
  name: 'remove_channel',
  title: 'Remove a channel',
  description: 'Remove a channel, with the deliveries that still wait for it.',
  ...byPerson,
  effect: 'destructive',
  input: oneChannel,
  output: z.object({ name: z.string() }),
  async run({ channel_id }, ctx) {
    const { id, name } = await requireChannel(ctx, channel_id);
    await endLinksSentTo(ctx, eq(channels.id, id));
    await ctx.db.delete(channels).where(eq(channels.id, id));
    return { name };
  },
});
