import { and, desc, eq, lt } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { ownRows } from '../../core/schema.ts';
import type { Services } from '../../core/services.ts';
import { DAY, secondsFromNow } from '../../platform/clock.ts';
import { writeRecordedCalls } from './recorder.ts';
import { activity } from './schema.ts';

export const ACTIVITY_DAYS = 30;

const { clientId, clientName, surface, tool, outcome, calls, lastAt } = activity;
const shown = { clientId, clientName, surface, tool, outcome, calls, lastAt };

export type Activity = Pick<typeof activity.$inferSelect, keyof typeof shown>;

/** Newest first. */
export async function recentActivity(ctx: Context, limit?: number): Promise<Activity[]> {
  await writeRecordedCalls(ctx);
  const rows = ctx.db
    .select(shown)
    .from(activity)
    .where(ownRows(activity, ctx.user.id))
    .orderBy(desc(activity.hour), desc(lastAt));
  return limit === undefined ? rows : rows.limit(limit);
}

/** Each MCP client's latest call, by the id of the OAuth client or personal token. */
export async function lastCalls(ctx: Context): Promise<Map<string, Activity>> {
  await writeRecordedCalls(ctx);
  const rows = await ctx.db
    .selectDistinctOn([clientId], shown)
    .from(activity)
    .where(and(ownRows(activity, ctx.user.id), eq(surface, 'mcp')))
    .orderBy(clientId, desc(lastAt));
  return new Map(rows.map((row) => [row.clientId, row]));
}

/** The latest MCP call that worked, or failing that the latest of all. */
export async function bestCall(ctx: Context): Promise<Activity | undefined> {
  await writeRecordedCalls(ctx);
  const [call] = await ctx.db
    .select(shown)
    .from(activity)
    .where(and(ownRows(activity, ctx.user.id), eq(surface, 'mcp')))
    .orderBy(desc(eq(outcome, 'ok')), desc(lastAt))
    .limit(1);
  return call;
}

export async function deleteOldActivity({ db, clock }: Services): Promise<void> {
  await db.delete(activity).where(lt(activity.hour, secondsFromNow(clock, -ACTIVITY_DAYS * DAY)));
}
