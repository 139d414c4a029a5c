import { and, desc, eq, isNull, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../core/context.ts';
import { defineOperation } from '../../core/operation.ts';
import { resourcesChanged } from '../../core/resource.ts';
import { inTransaction } from '../../core/services.ts';
import { MINUTE } from '../../platform/clock.ts';
import { notifyUser } from '../notifications/index.ts';
import { raiseAlert } from './alert.ts';
import { ownTimers, TIMERS_URI } from './running.ts';
import { type Timer, timers } from './schema.ts';
import { updateThreshold } from './settings.ts';
import { secondsSince } from './start-time.ts';
import { addTimer } from './start-timer.ts';
import { titled, WORDING } from './wording.ts';

/** An agent reports one wait in several ways, some seconds apart. */
const SAME_WAIT_SECONDS = MINUTE;

const agentEvent = z.object({
  moment: z.enum(['prompt', 'answer', 'wait', 'stop', 'failure', 'end']),
  session: z.string().min(1).max(100),
  project: z.string().trim().max(200).optional(),
  message: z.string().trim().max(1000).optional(),
});
export type AgentEvent = z.infer<typeof agentEvent>;

const ofSession = (ctx: Context, session: string): SQL | undefined =>
  and(ownTimers(ctx), eq(timers.agentSession, session));

async function change({ db }: Context, { id }: Pick<Timer, 'id'>, changes: Partial<Timer>): Promise<Timer> {
  return (await db.update(timers).set(changes).where(eq(timers.id, id)).returning())[0] as Timer;
}

async function startTurn(ctx: Context, { session, project }: AgentEvent): Promise<Timer> {
  return change(ctx, await addTimer(ctx, { label: project }), { agentSession: session });
}

async function tell(ctx: Context, timer: Timer, kind: 'failed' | 'needs_input'): Promise<void> {
  await notifyUser(ctx, {
    userId: ctx.user.id,
    key: `timer:${timer.id}:${kind}:${timer.askedAt?.getTime()}`,
    kind,
    title: titled(WORDING[ctx.user.language][kind], timer.label),
    body: kind === 'failed' ? (timer.summary ?? '') : '',
    scopes: timer.scopes,
  });
}

async function report(ctx: Context, event: AgentEvent): Promise<void> {
  const { moment, session, message } = event;
  const [latest] = await ctx.db
    .select()
    .from(timers)
    .where(ofSession(ctx, session))
    .orderBy(desc(timers.startedMs))
    .limit(1);
  if (latest?.endedAt) return;
  // The hook may have been installed in the middle of a turn.
  const running = latest ?? (await startTurn(ctx, event));
  const now = ctx.clock.now();
  const overdue = Math.max(0, secondsSince(running.startedMs, now)) >= (await updateThreshold(ctx, undefined));
  const summary = message || running.summary;
  if (moment === 'answer') await change(ctx, running, { summary });
  else if (moment === 'wait') {
    const isNew = !running.askedAt || secondsSince(running.askedAt.getTime(), now) >= SAME_WAIT_SECONDS;
    if (overdue && isNew) await tell(ctx, await change(ctx, running, { askedAt: now }), 'needs_input');
  } else {
    const ended = await change(ctx, running, { endedAt: now, summary, overdue, announced: moment === 'failure' });
    if (overdue && moment === 'failure') await tell(ctx, ended, 'failed');
    if (overdue) await raiseAlert(ctx, ctx.user, ended, 'checked');
  }
}

export const reportAgentEvent = defineOperation({
  name: 'report_agent_event',
  title: "Report an agent's event",
  description: "Times a coding agent's turns from its lifecycle hooks.",
  scope: 'timers:write',
  effect: 'write',
  surfaces: ['cli'],
  stores: ({ moment }) => moment === 'prompt',
  input: agentEvent,
  output: z.object({}),
  run: (event, outer) =>
    inTransaction(outer, async (ctx) => {
      // A hook that is set up twice reports each event twice, at once.
      await ctx.db.execute(sql`select pg_advisory_xact_lock(hashtext(${`agent ${ctx.user.id} ${event.session}`}))`);
      if (event.moment === 'prompt' || event.moment === 'end') {
        // No stop is reported for a turn that the person interrupted.
        await ctx.db
          .update(timers)
          .set({ endedAt: ctx.clock.now() })
          .where(and(ofSession(ctx, event.session), isNull(timers.endedAt)));
        if (event.moment === 'prompt') await startTurn(ctx, event);
      } else await report(ctx, event);
      resourcesChanged(ctx, ctx.user.id, TIMERS_URI);
      return {};
    }),
});
