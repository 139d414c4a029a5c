import { setImmediate } from 'node:timers/promises';
import { and, eq, isNotNull, type SQL } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { defineQueue, defineWorker, enqueue } from '../../../core/jobs.ts';
import { ownRows, users } from '../../../core/schema.ts';
import { inTransaction, perApp, type Services } from '../../../core/services.ts';
import { MINUTE, secondsFromNow } from '../../../platform/clock.ts';
import { type SavedWorkflow, workflows } from '../schema.ts';
import { nextTimes } from './cron.ts';
import { fire } from './fire.ts';

const scheduleQueue = defineQueue<{ workflowId: string; at: number }>('workflow-schedule', {
  retryLimit: 100,
  retryDelay: 5,
  heartbeatSeconds: 10,
});

const nextTime = ({ id }: SavedWorkflow, cron: string, timeZone: string, after: Date): Date =>
  nextTimes(cron, timeZone, after, id, 1)[0] as Date;

export async function enqueueTick(services: Services, workflowId: string, at: Date): Promise<void> {
  await enqueue(services, scheduleQueue, { workflowId, at: at.getTime() }, { at });
}

/** The job of the former next time stays, and finds that its time is no longer the workflow's. */
export async function setSchedule(
  services: Services,
  workflow: SavedWorkflow,
  cron: string | null,
  timeZone: string,
  after = services.clock.now(),
): Promise<void> {
  const nextAt = cron === null ? null : nextTime(workflow, cron, timeZone, after);
  await services.db.update(workflows).set({ cron, nextAt }).where(eq(workflows.id, workflow.id));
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
  for (const { workflow, timeZone } of await lockScheduled(ctx, ownRows(workflows, ctx.user.id))) {
    // One that is due still runs, and then finds the new zone.
    if ((workflow.nextAt as Date) > ctx.clock.now()) await setSchedule(ctx, workflow, workflow.cron, timeZone);
  }
}

/** A clock that is corrected by less than this makes no time come twice. */
const SET_BACK_SECONDS = MINUTE;

/** Brings forward the next times that were worked out while the clock was ahead. */
export async function realignSchedules(services: Services): Promise<void> {
  const scheduled = await services.db
    .select({ workflow: workflows, timeZone: users.timeZone })
    .from(workflows)
    .innerJoin(users, eq(users.id, workflows.userId))
    .where(isNotNull(workflows.cron));
  const soon = secondsFromNow(services.clock, SET_BACK_SECONDS);
  for (const { workflow, timeZone } of scheduled) {
    await setImmediate();
    if (services.lifetime.stopping.aborted) return;
    if (nextTime(workflow, workflow.cron as string, timeZone, soon) >= (workflow.nextAt as Date)) continue;
    await inTransaction(services, async (tx) => {
      for (const late of await lockScheduled(tx, eq(workflows.id, workflow.id)))
        await setSchedule(tx, late.workflow, late.workflow.cron, late.timeZone);
    });
  }
}

const latestReading = perApp(() => ({ millis: 0 }));

function noticeSetBack(services: Services): void {
  const [latest, now] = [latestReading(services), services.clock.now().getTime()];
  if (now < latest.millis - SET_BACK_SECONDS * 1000)
    realignSchedules(services.root).catch((err) => services.log.warn({ err }, 'schedules were not realigned'));
  latest.millis = now;
}

/** A timer and not a job, since jobs go by the very clock that has jumped. */
export async function watchClock(services: Services): Promise<void> {
  if (services.lifetime.stopping.aborted) return;
  const timer = setInterval(noticeSetBack, 1000, services).unref();
  services.lifetime.stopping.addEventListener('abort', () => clearInterval(timer));
  await realignSchedules(services);
}

export const scheduleWorker = defineWorker({
  queue: scheduleQueue,
  options: { batchSize: 4, burstWhenBatchFull: true },
  run: ({ workflowId, at }, services) =>
    inTransaction(services, async (tx) => {
      const [due] = await lockScheduled(tx, and(eq(workflows.id, workflowId), eq(workflows.nextAt, new Date(at))));
      if (!due) return;
      noticeSetBack(tx);
      // Times that were missed while no server ran come to one run.
      const after = new Date(Math.max(at, tx.clock.now().getTime()));
      await setSchedule(tx, due.workflow, due.workflow.cron, due.timeZone, after);
      await fire(tx, due.workflow, 'schedule', {});
    }),
});
