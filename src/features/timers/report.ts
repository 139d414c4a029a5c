import { eq, sql } from 'drizzle-orm';
import { type Context, quotedScopes } from '../../core/context.ts';
import { resourcesChanged } from '../../core/resource.ts';
import { TIMERS_URI } from './running.ts';
import { type Timer, timers } from './schema.ts';

/**
 * Notes that the agent has reported back, storing a timer that was never started here.
 * Gives nothing once a check has found the timer overdue: of racing checks, the row lock lets one through.
 */
export async function recordReport(
  ctx: Context,
  startedMs: number,
  report: Partial<Pick<Timer, 'summary' | 'overdue' | 'announced'>> & { endedAt: Date },
): Promise<Timer | undefined> {
  const scopes = sql`array(select distinct unnest(${timers.scopes} || excluded.scopes))`;
  const [timer] = await ctx.db
    .insert(timers)
    .values({ userId: ctx.user.id, startedMs, scopes: quotedScopes(ctx), ...report })
    .onConflictDoUpdate({
      target: [timers.userId, timers.startedMs],
      set: { ...report, scopes },
      setWhere: eq(timers.overdue, false),
    })
    .returning();
  if (timer) resourcesChanged(ctx, ctx.user.id, TIMERS_URI);
  return timer;
}
