import { and, arrayContained, desc, eq, isNull, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../core/context.ts';
import { AppError } from '../../core/errors.ts';
import { defineOperation } from '../../core/operation.ts';
import { resourcesChanged } from '../../core/resource.ts';
import { ownRows } from '../../core/schema.ts';
import { DAY } from '../../platform/clock.ts';
import { type Timer, timers } from './schema.ts';
import { secondsSince } from './start-time.ts';

export const TIMERS_URI = 'minutehand://timers';
const MOST_SHOWN = 50;

const timerView = z.object({
  id: z.string(),
  label: z.string().nullable(),
  summary: z.string().nullable(),
  startTime: z.string(),
  elapsed_seconds: z.int(),
  expected_seconds: z.int().nullable(),
});
export type TimerView = z.infer<typeof timerView>;

export function viewTimer(timer: Timer, now: Date): TimerView {
  return {
    id: timer.id,
    label: timer.label,
    summary: timer.summary,
    startTime: new Date(timer.startedMs).toISOString(),
    elapsed_seconds: secondsSince(timer.startedMs, timer.endedAt ?? now),
    expected_seconds: timer.expectedSeconds,
  };
}

export const ownTimers = ({ user }: Context): SQL => ownRows(timers, user.id);

export const expectedEndMs = sql`${timers.startedMs} + coalesce(${timers.expectedSeconds}, 0) * 1000::bigint`;

/** Newest first. Agents often never check a timer, so one counts as abandoned a day after it should have ended. */
export async function runningTimers(ctx: Context): Promise<TimerView[]> {
  const { db, scopes, clock } = ctx;
  const now = clock.now();
  const rows = await db
    .select()
    .from(timers)
    .where(
      and(
        ownTimers(ctx),
        isNull(timers.endedAt),
        arrayContained(timers.scopes, [...scopes]),
        sql`${expectedEndMs} > ${+now - DAY * 1000}`,
      ),
    )
    .orderBy(desc(timers.startedMs))
    .limit(MOST_SHOWN);
  return rows.map((timer) => viewTimer(timer, now));
}

export const listTimers = defineOperation({
  name: 'list_timers',
  title: 'List timers',
  description: 'The timers that are running.',
  surfaces: ['web'],
  scope: 'timers:read',
  effect: 'read',
  input: z.object({}),
  output: z.object({ timers: z.array(timerView) }),
  run: async (_input, ctx) => ({ timers: await runningTimers(ctx) }),
});

export const stopTimer = defineOperation({
  name: 'stop_timer',
  title: 'Stop a timer',
  description: 'Stop waiting for the agent. Its own overdue check, if one comes, still notifies.',
  surfaces: ['web'],
  scope: 'timers:write',
  effect: 'write',
  input: z.object({ timer_id: z.guid() }),
  output: z.object({}),
  async run({ timer_id }, ctx) {
    const stopped = await ctx.db
      .update(timers)
      .set({ endedAt: ctx.clock.now() })
      .where(and(eq(timers.id, timer_id), ownTimers(ctx), isNull(timers.endedAt)))
      .returning({ id: timers.id });
    if (stopped.length === 0) throw new AppError('timer_not_found', 'That timer is not running any more.');
    resourcesChanged(ctx, ctx.user.id, TIMERS_URI);
    return {};
  },
});
