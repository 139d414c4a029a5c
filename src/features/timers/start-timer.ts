import { sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { type Context, quotedScopes } from '../../core/context.ts';
import { enqueue } from '../../core/jobs.ts';
import { defineOperation, EVERY_SURFACE } from '../../core/operation.ts';
import { resourcesChanged } from '../../core/resource.ts';
import { inTransaction, perApp } from '../../core/services.ts';
import { holdOrigin } from '../../core/standing.ts';
import { DAY } from '../../platform/clock.ts';
import { prepared } from '../../platform/db/index.ts';
import { BODY_LENGTH } from '../notifications/index.ts';
import { silenceQueue } from './alert.ts';
import { TIMERS_URI } from './running.ts';
import { timers } from './schema.ts';

const input = z.object({
  label: z.string().trim().max(200).optional().describe('Short name of the task'),
  summary: z.string().trim().max(BODY_LENGTH).optional(),
  expected_seconds: z
    .int()
    .min(1)
    .max(30 * DAY)
    .optional()
    .describe('The user is alerted if you have not reported back by then. Be generous.'),
});

const insertTimer = prepared((db) =>
  db
    .insert(timers)
    .values({
      userId: sql.placeholder('userId'),
      startedMs: sql.placeholder('startedMs'),
      label: sql.placeholder('label'),
      summary: sql.placeholder('summary'),
      expectedSeconds: sql.placeholder('expected'),
      scopes: sql.placeholder('scopes'),
      origin: sql.placeholder('origin'),
    })
    .onConflictDoNothing()
    .returning({ id: timers.id })
    .prepare('insert_timer'),
);

const latestStarts = perApp(() => new LRUCache<string, number>({ max: 10_000, ttl: 1000 }));

/** The start time is the timer's name, so of two started in one millisecond, one moves on to the next. */
export async function addTimer(
  ctx: Context,
  given: z.infer<typeof input>,
  origin: string | null = null,
): Promise<{ id: string; startedMs: number }> {
  const userId = ctx.user.id;
  const details = { label: given.label || null, summary: given.summary || null, scopes: quotedScopes(ctx), origin };
  for (let taken = 0; ; ) {
    const startedMs = Math.max(ctx.clock.now().getTime(), taken + 1, (latestStarts(ctx).get(userId) ?? 0) + 1);
    latestStarts(ctx).set(userId, startedMs);
    const values = { userId, startedMs, ...details, expected: given.expected_seconds ?? null };
    const [added] = await insertTimer(ctx.db).execute(values);
    if (added) return { id: added.id, startedMs };
    taken = startedMs;
  }
}

export const startTimer = defineOperation({
  name: 'start-timer',
  aliases: ['start_timer'],
  title: 'Start a timer',
  description:
    'Call before a task that may take a while, so that the user can walk away. Keep startTime for check-overdue.',
  scope: 'timers:write',
  effect: 'write',
  surfaces: EVERY_SURFACE,
  stores: true,
  input,
  output: z.object({ startTime: z.string() }),
  async run(given, outer) {
    const expected = given.expected_seconds;
    const { startedMs } = await (expected === undefined
      ? addTimer(outer, given)
      : inTransaction(outer, async (ctx) => {
          const timer = await addTimer(ctx, given, await holdOrigin(ctx));
          const at = new Date(timer.startedMs + expected * 1000);
          await enqueue(ctx, silenceQueue, { timerId: timer.id, causes: ctx.causes }, { at });
          return timer;
        }));
    resourcesChanged(outer, outer.user.id, TIMERS_URI);
    return { startTime: new Date(startedMs).toISOString() };
  },
});
