import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation } from '../../../core/operation.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import { holdOrigin } from '../../../core/standing.ts';
import { LIMITS } from '../limits.ts';
import { runPath } from '../links.ts';
import { workflowOf } from '../saved/store.ts';
import { approvals, journal, type Run, runs, steps, UNFINISHED } from '../schema.ts';
import { assertMayGoOn, ownRun, requireRun, requireScopes, runNotFound } from './access.ts';
import { closeNotices } from './answers.ts';
import { nextClaim, requeue } from './claim.ts';
import { assertRoom, holdWorkflow, startOf } from './create.ts';
import { announce, offerTurn } from './queues.ts';
import { startAndWait } from './start.ts';
import { awaitRun, type RunView, shownStatus } from './view.ts';

/**
 * Call it in a transaction. The new claim shuts the worker out at once, before it has heard.
 * With `paused`, which says why, only the person can let the runs go on.
 */
export async function cancelRuns(services: Services, which: SQL | undefined, paused?: string): Promise<void> {
  const cancelled = await services.db
    .update(runs)
    .set({ status: 'cancelled', paused, claim: nextClaim, wakeAt: null, finishedAt: services.clock.now() })
    .where(and(which, inArray(runs.status, UNFINISHED)))
    .returning({ id: runs.id, userId: runs.userId });
  for (const { userId } of cancelled.slice(0, LIMITS.runningPerUser)) await offerTurn(services, userId);
  for (const run of cancelled) await announce(services, run);
  await closeNotices(
    services,
    inArray(
      approvals.runId,
      cancelled.map(({ id }) => id),
    ),
  );
}

/** Queues a run that has stopped, as the run of whoever asks for that. */
export async function goOn(ctx: Context, run: Pick<Run, 'id' | 'userId'>, origin: string | null): Promise<void> {
  await ctx.db.update(runs).set({ origin, paused: null }).where(eq(runs.id, run.id));
  await requeue(ctx, eq(runs.id, run.id), ['failed', 'cancelled']);
  await announce(ctx, run);
}

/** Forgets the replies of the step that failed, and of the same node in other items of its map. */
async function forgetFailure({ db }: Context, { id, error }: Run): Promise<void> {
  if (!error?.step) return;
  const outermost = error.step.split('[')[0];
  const failed = await db
    .delete(steps)
    .where(and(eq(steps.runId, id), eq(steps.status, 'failed'), sql`split_part(${steps.key}, '[', 1) = ${outermost}`))
    .returning({ key: steps.key, nodeId: steps.nodeId });
  const again = [error.step, ...failed.filter(({ nodeId }) => nodeId === error.nodeId).map(({ key }) => key)];
  const step = sql`split_part(${journal.key}, '#', 1)`;
  const wrote = db
    .select({ step })
    .from(journal)
    .where(and(eq(journal.runId, id), eq(journal.wrote, true)));
  await db.delete(journal).where(and(eq(journal.runId, id), inArray(step, again), sql`${step} not in ${wrote}`));
}

async function lockRun(ctx: Context, runId: string): Promise<Run> {
  const [run] = await ctx.db.select().from(runs).where(ownRun(ctx, runId)).for('no key update');
  if (!run) throw runNotFound();
  return run;
}

async function retry(ctx: Context, runId: string): Promise<void> {
  const byPerson = ctx.surface === 'web';
  const origin = await holdOrigin(ctx);
  // The workflow before the run, as when it is deleted or paused.
  const { workflowId } = await requireRun(ctx, runId);
  if (workflowId) await holdWorkflow(ctx, workflowId, byPerson);
  const run = await lockRun(ctx, runId);
  assertMayGoOn(run);
  if (run.paused && !byPerson) {
    throw new AppError('cannot_retry', `${run.paused} Only the person can let this run go on.`, {
      link: { url: ctx.config.PUBLIC_URL + runPath(run.id), label: 'Its page' },
    });
  }
  if (run.status !== 'failed' && run.status !== 'cancelled') {
    throw new AppError(
      'cannot_retry',
      `Only a failed or cancelled run can be retried, and this one ${run.status === 'succeeded' ? 'ran to its end' : `is ${shownStatus(run.status)}`}.`,
    );
  }
  requireScopes(ctx, run.scopes, 'The run acts with', 'The person can retry it on its page.');
  await assertRoom(ctx, run.userId);
  await forgetFailure(ctx, run);
  await goOn(ctx, run, origin);
}

async function rerun(ctx: Context, runId: string): Promise<RunView> {
  const run = await requireRun(ctx, runId);
  assertMayGoOn(run);
  requireScopes(ctx, run.scopes, 'The run acted with', 'The person can run it again on its page.');
  const workflow = await workflowOf(ctx, run);
  if (!workflow) throw new AppError('cannot_retry', 'This definition was never saved, so it has no latest version.');
  const { data } = await startOf(ctx, run);
  // A click in a second tab leads to the run that the first began.
  const idempotency_key = ctx.surface === 'web' ? `rerun ${run.id} ${workflow.slug} ${workflow.version}` : undefined;
  return startAndWait(ctx, { id: workflow.slug, data, dry_run: run.dryRun, wait_seconds: 1, idempotency_key });
}

export const controlRun = defineOperation({
  name: 'control_run',
  title: 'Cancel, retry or rerun',
  description:
    'Cancel a run; retry it from where it stopped, on its own version, repeating no finished step; or rerun its input on the latest version.',
  scope: 'workflows:write',
  effect: 'destructive',
  openWorld: true,
  surfaces: ['mcp', 'web'],
  input: z.object({ run_id: z.string().trim().toLowerCase(), action: z.enum(['cancel', 'retry', 'rerun']) }),
  output: z.object({ run_id: z.string(), status: z.string(), note: z.string().optional() }),
  async run({ run_id, action }, outer) {
    if (action === 'rerun') return rerun(outer, run_id);
    await inTransaction(outer, async (ctx) =>
      action === 'retry' ? retry(ctx, run_id) : cancelRuns(ctx, eq(runs.id, (await lockRun(ctx, run_id)).id)),
    );
    return awaitRun(outer, run_id, 0);
  },
});
