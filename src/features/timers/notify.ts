import { hash } from 'node:crypto';
import { z } from 'zod';
import { type Context, quotedScopes } from '../../core/context.ts';
import { isoIn, readWhen } from '../../core/dates/index.ts';
import { AppError } from '../../core/errors.ts';
import { idempotencyKey, once } from '../../core/once.ts';
import { defineOperation, EVERY_SURFACE } from '../../core/operation.ts';
import { inTransaction } from '../../core/services.ts';
import { holdOrigin, pausedByPassword } from '../../core/standing.ts';
import { MINUTE, secondsFromNow } from '../../platform/clock.ts';
import {
  BODY_LENGTH,
  channelsOf,
  countScheduled,
  findNotification,
  NOTIFICATION_KINDS,
  type NotificationKind,
  notifyUser,
} from '../notifications/index.ts';
import { recordReport } from './report.ts';
import { readStartTime } from './start-time.ts';
import { titled, WORDING } from './wording.ts';

const MAX_SCHEDULED = 500;
/** A time this recent means now. An older one is a mistake, most often of time zone. */
const GRACE_SECONDS = 5 * MINUTE;

function readTime(phrase: string, { clock, user }: Context): Date {
  const when = readWhen(phrase, { now: clock.now(), timeZone: user.timeZone, language: user.language });
  if (when.kind === 'time') return when.instant;
  throw new AppError('invalid_date', `${when.iso} is a whole day.`, { fix: 'Add a time, as in "tomorrow 9am".' });
}

async function assertSchedulable(ctx: Context, at: Date): Promise<void> {
  const local = (instant: Date): string => isoIn(instant, ctx.user.timeZone);
  if (at < secondsFromNow(ctx.clock, -GRACE_SECONDS)) {
    throw new AppError('invalid_date', `${local(at)} has passed; it is now ${local(ctx.clock.now())}.`, {
      fix: 'Give a later time, or leave `at` out to send now.',
    });
  }
  if ((await countScheduled(ctx)) >= MAX_SCHEDULED) {
    throw new AppError('too_many_scheduled', `${MAX_SCHEDULED} notifications are waiting already.`, {
      fix: `The person can cancel some at ${ctx.config.PUBLIC_URL}/inbox.`,
    });
  }
}

async function describeReach(ctx: Context): Promise<{ channels: string[]; warning?: string }> {
  const all = await channelsOf(ctx);
  const page = `${ctx.config.PUBLIC_URL}/settings/channels`;
  const failing = all.filter(({ lastError }) => lastError).map(({ name }) => name);
  const channels = [
    'inbox',
    ...all.filter(({ disabledAt, pausedAt }) => !disabledAt && !pausedAt).map(({ name }) => name),
  ];
  if (all.length === 0) return { channels, warning: `Only the inbox gets this. The user can add a channel at ${page}` };
  if (all.some(({ pausedAt }) => pausedAt)) return { channels, warning: pausedByPassword(ctx, 'A channel').explain() };
  if (failing.length === 0) return { channels };
  return { channels, warning: `The last delivery to ${failing.join(', ')} failed. The user can see why at ${page}` };
}

interface Message {
  message: string;
  status?: NotificationKind;
  title?: string;
  at?: string;
  startTime?: string;
}

/** A message that ends with the address of one of our pages opens it when tapped. */
function pageIn({ config }: Context, message: string): string | undefined {
  const lastWord = message.split(/\s/).at(-1) ?? '';
  const path = lastWord.startsWith(config.PUBLIC_URL) ? lastWord.slice(config.PUBLIC_URL.length) : '';
  return /^(\/[\w-]+)+$/.test(path) ? path : undefined;
}

/** Resolves to the notification's id. */
async function send(
  ctx: Context,
  { message, status: kind = 'info', title, at: phrase, startTime }: Message,
): Promise<string> {
  const now = ctx.clock.now();
  const at = phrase && phrase.trim().toLowerCase() !== 'now' ? readTime(phrase, ctx) : undefined;
  const origin = at && (await holdOrigin(ctx));
  if (at) await assertSchedulable(ctx, at);
  const isOutcome = !at && kind !== 'info' && kind !== 'reminder';
  const timer = startTime
    ? await recordReport(ctx, readStartTime(startTime, now), { endedAt: now, announced: isOutcome || undefined })
    : undefined;
  const { id } = await notifyUser(ctx, {
    userId: ctx.user.id,
    key: `notify:${crypto.randomUUID()}`,
    kind,
    title: titled(WORDING[ctx.user.language][kind], title || timer?.label),
    body: message,
    path: pageIn(ctx, message),
    scopes: [...quotedScopes(ctx), ...(timer?.scopes ?? [])],
    origin,
    at,
  });
  return id;
}

async function requireSent(ctx: Context, id: string): Promise<{ arrivedAt: Date | null; dueAt: Date }> {
  const notification = await findNotification(ctx, id);
  if (notification) return notification;
  throw new AppError('idempotency_key_reused', 'The message that had this idempotency_key has been cancelled.', {
    fix: 'Use a new key to send it again.',
  });
}

export const notify = defineOperation({
  name: 'notify',
  title: 'Notify the user',
  description:
    "Send a message to the user's inbox and their own channels (phone, chat, email), now or later: work is done, has failed or needs their input.",
  scope: 'timers:write',
  effect: 'write',
  stores: true,
  surfaces: EVERY_SURFACE,
  input: z.object({
    message: z.string().trim().min(1).max(BODY_LENGTH),
    status: z
      .preprocess(
        (status) => (typeof status === 'string' ? status.trim().toLowerCase().replace(/[ -]/, '_') : status),
        z.enum(NOTIFICATION_KINDS),
      )
      .optional(),
    title: z.string().trim().max(200).optional(),
    at: z.string().optional().describe('ISO time or a phrase like "in 20 minutes". Default: now'),
    startTime: z.string().trim().optional().describe('Ends this timer'),
    idempotency_key: idempotencyKey,
  }),
  output: z.object({
    state: z.enum(['sent', 'scheduled', 'duplicate']),
    at: z.string(),
    channels: z.array(z.string()),
    warning: z.string().optional(),
  }),
  run: ({ idempotency_key, ...request }, outer) =>
    inTransaction(outer, async (ctx) => {
      const { status = 'info', title, message } = request;
      // With the text in the key, a model that reuses a key for other news loses nothing.
      const key = idempotency_key && hash('sha256', JSON.stringify([idempotency_key, status, title, message]));
      const { answer, repeated } = await once(ctx, { kind: 'notify', userId: ctx.user.id, key }, () =>
        send(ctx, request),
      );
      const { arrivedAt, dueAt } = await requireSent(ctx, answer);
      const state = repeated ? 'duplicate' : arrivedAt ? 'sent' : 'scheduled';
      return { state, at: isoIn(arrivedAt ?? dueAt, ctx.user.timeZone), ...(await describeReach(ctx)) } as const;
    }),
});
