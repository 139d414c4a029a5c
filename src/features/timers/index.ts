import { sql } from 'drizzle-orm';
import { lazyRows } from '../../core/export.ts';
import type { Feature } from '../../core/feature.ts';
import { ownRows } from '../../core/schema.ts';
import { DAY, secondsFromNow } from '../../platform/clock.ts';
import { reportAgentEvent } from './agent-event.ts';
import { silenceWorker } from './alert.ts';
import { checkOverdue } from './check-overdue.ts';
import { notify } from './notify.ts';
import { timersPrompt } from './prompt.ts';
import { commandWorker } from './run-command.ts';
import { expectedEndMs, listTimers, runningTimers, stopTimer, TIMERS_URI, viewTimer } from './running.ts';
import { timers } from './schema.ts';
import { getTimerSettings, openCommand, ownSettings, setTimerSettings } from './settings.ts';
import { awaitedTimers, standingCommand } from './standing.ts';
import { startTimer } from './start-timer.ts';

export type { AgentEvent } from './agent-event.ts';
export { describeDuration } from './duration.ts';
export { AGENT_INSTRUCTIONS } from './prompt.ts';
export type { TimerView } from './running.ts';
export { thresholdSeconds, updateThreshold } from './settings.ts';
export { getTimerSettings, listTimers, reportAgentEvent, runningTimers, setTimerSettings, stopTimer };

const KEPT_DAYS = 90;

export const timersFeature: Feature = {
  name: 'timers',
  instructions:
    'Before long work call start-timer, and check-overdue when you finish or need an answer, so the user can walk away.',
  operations: [
    startTimer,
    checkOverdue,
    notify,
    listTimers,
    stopTimer,
    getTimerSettings,
    setTimerSettings,
    reportAgentEvent,
  ],
  resources: [
    {
      uri: TIMERS_URI,
      name: 'Running timers',
      description: 'Timers whose agent has not reported back yet.',
      mimeType: 'application/json',
      scope: 'timers:read',
      read: async (_variables, ctx) => JSON.stringify({ timers: await runningTimers(ctx) }),
    },
  ],
  prompts: [timersPrompt],
  standing: [standingCommand],
  setGoing: awaitedTimers,
  workers: [silenceWorker, commandWorker],
  async cleanUp({ db, clock }): Promise<void> {
    const endMs = sql`coalesce(extract(epoch from ${timers.endedAt}) * 1000, ${expectedEndMs})`;
    await db.delete(timers).where(sql`${endMs} < ${secondsFromNow(clock, -KEPT_DAYS * DAY).getTime()}`);
  },
  async exportData(ctx): Promise<unknown> {
    const own = await ownSettings(ctx);
    const all = { where: ownRows(timers, ctx.user.id), orderBy: [timers.startedMs] };
    return {
      threshold: own.thresholdSeconds,
      command: await openCommand(ctx, own.commandEncrypted),
      timers: lazyRows(ctx.db, timers, all, (timer) => ({
        ...viewTimer(timer, ctx.clock.now()),
        ended_at: timer.endedAt?.toISOString(),
      })),
    };
  },
};
