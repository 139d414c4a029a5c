import { and, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { enqueue } from '../../core/jobs.ts';
import { defineOperation, EVERY_SURFACE } from '../../core/operation.ts';
import { users } from '../../core/schema.ts';
import { inTransaction } from '../../core/services.ts';
import { prepared } from '../../platform/db/index.ts';
import { BODY_LENGTH } from '../notifications/index.ts';
import { raiseAlert } from './alert.ts';
import { recordReport } from './report.ts';
import { commandQueue } from './run-command.ts';
import { timerSettings, timers } from './schema.ts';
import { openCommand } from './settings.ts';
import { readStartTime, secondsSince } from './start-time.ts';

/** Agents are told to run whatever comes back, so there must be something. */
const HARMLESS_COMMAND = 'echo "Minutehand has notified the user."';

const selectState = prepared((db) =>
  db
    .select({
      threshold: timerSettings.thresholdSeconds,
      commandEncrypted: sql<
        string | null
      >`case when ${timerSettings.pausedAt} is null then ${timerSettings.commandEncrypted} end`,
      wasOverdue: timers.overdue,
    })
    .from(users)
    .leftJoin(timerSettings, eq(timerSettings.userId, users.id))
    .leftJoin(timers, and(eq(timers.userId, users.id), eq(timers.startedMs, sql.placeholder('startedMs'))))
    .where(eq(users.id, sql.placeholder('userId')))
    .prepare('select_timer_state'),
);

export const checkOverdue = defineOperation({
  name: 'check-overdue',
  aliases: ['check_overdue'],
  title: 'Check a timer',
  description:
    'Call when you finish a timed task or stop to ask a question. If overdue is true the user is notified, once per timer; then run command, if you have a shell.',
  scope: 'timers:write',
  effect: 'write',
  surfaces: EVERY_SURFACE,
  idempotent: true,
  input: z.object({
    startTime: z.string().trim().describe('From start-timer'),
    summary: z.string().trim().max(BODY_LENGTH).optional().describe('The outcome or question, for the notification'),
  }),
  output: z.object({ elapsed: z.string(), units: z.string(), overdue: z.boolean(), command: z.string().optional() }),
  async run({ startTime, summary }, ctx) {
    const { THRESHOLD, OVERDUE_COMMAND, EXECUTE_IN_SERVER } = ctx.config;
    const now = ctx.clock.now();
    const startedMs = readStartTime(startTime, now);
    const elapsed = secondsSince(startedMs, now);
    const [state] = await selectState(ctx.db).execute({ userId: ctx.user.id, startedMs });
    const overdue = elapsed >= (state?.threshold ?? THRESHOLD);
    const answer = { elapsed: String(elapsed), units: 'seconds', overdue };
    const report = { endedAt: now, overdue, summary: summary || undefined };
    if (!overdue) {
      await recordReport(ctx, startedMs, report);
      return answer;
    }
    if (!state?.wasOverdue) {
      await inTransaction(ctx, async (inner) => {
        const timer = await recordReport(inner, startedMs, report);
        if (!timer) return;
        await raiseAlert(inner, ctx.user, timer, 'checked');
        if (EXECUTE_IN_SERVER) await enqueue(inner, commandQueue, {});
      });
    }
    if (EXECUTE_IN_SERVER) return { ...answer, command: HARMLESS_COMMAND };
    return { ...answer, command: (await openCommand(ctx, state?.commandEncrypted)) ?? OVERDUE_COMMAND };
  },
});
