import { CronExpressionParser } from 'cron-parser';
import { and, eq, isNotNull, type SQL } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { defineQueue, defineWorker, enqueue } from '../../../core/jobs.ts';
import { users } from '../../../core/schema.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import { type SavedWorkflow, workflows } from '../schema.ts';
import { fire } from './fire.ts';

const scheduleQueue = defineQueue<{ workflowId: string; at: number }>('workflow-schedule', {
  retryLimit: 100,
  retryDelay: 5,
  heartbeatSeconds: 10,
});

function nextTime(cron: string, timeZone: string, after: Date, hashSeed = ''): Date {
  return CronExpressionParser.parse(cron, { tz: timeZone, currentDate: after, hashSeed }).next().toDate();
}

/** Null for "none". */
export function readCron(text: string): string | null {
  const cron = text.trim().replace(/\s+/g, ' ');
  if (/^(none|off|)$/i.test(cron)) return null;
  try {
    // A sixth field would be seconds, and the library would fill missing ones from the left.
    if (cron.split(' ').length !== 5 && !/^@(hour|dai|week|month|year)ly$/.test(cron))
      throw new Error('it needs five fields');
    nextTime(cron, 'UTC', new Date());
    return cron;
  } catch (error) {
    throw new AppError('invalid_schedule', `"${cron}" is not a cron schedule: ${(error as Error).message}.`, {
      fix: 'Give minute, hour, day, month and weekday, such as "30 7 * * 1-5" for 7:30 on weekdays.',
    });
  }
}

export async function enqueueTick(services: Services, workflowId: string, at: Date): Promise<void> {
  await enqueue(services, scheduleQueue, { workflowId, at: at.getTime() }, { at });
}

/** The job of the former next time stays, and finds that its time is no longer the workflow's. */
export async function setSchedule(
  services: Services,
  workflow: SavedWorkflow,
  cron: string | null,
  cronZone: string,
  after = services.clock.now(),
): Promise<void> {
  const nextAt = cron === null ? null : nextTime(cron, cronZone, after, workflow.id);
  await services.db.update(workflows).set({ cron, cronZone, nextAt }).where(eq(workflows.id, workflow.id));
  if (nextAt && nextAt.getTime() !== workflow.nextAt?.getTime()) await enqueueTick(services, workflow.id, nextAt);
}

function lockScheduled(
  { db }: Services,
  which: SQL | undefined,
): Promise<{ workflow: SavedWorkflow; timeZone: string }[]> {
  return db
    .select({ workflow: workflows, timeZone: users.timeZone })
    .from(workflows)
    .innerJoin(users, eq(users.id, workflows.userId))
    .where(and(isNotNull(workflows.cron), which))
    .for('no key update', { of: workflows });
}

export async function followTimeZone(ctx: Context): Promise<void> {
  for (const { workflow, timeZone } of await lockScheduled(ctx, eq(workflows.userId, ctx.user.id)))
    await setSchedule(ctx, workflow, workflow.cron, timeZone);
}

export const scheduleWorker = defineWorker({
  queue: scheduleQueue,
  options: { batchSize: 4, burstWhenBatchFull: true },
  run: ({ workflowId, at }, services) =>
    inTransaction(services, async (tx) => {
      const [due] = await lockScheduled(tx, and(eq(workflows.id, workflowId), eq(workflows.nextAt, new Date(at))));
      if (!due) return;
      // Times that were missed while no server ran come to one run.
      const after = new Date(Math.max(at, tx.clock.now().getTime()));
      await setSchedule(tx, due.workflow, due.workflow.cron, due.timeZone, after);
      await fire(tx, due.workflow, 'schedule', {});
    }),
});
