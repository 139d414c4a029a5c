import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation } from '../../../core/operation.ts';
import { inTransaction } from '../../../core/services.ts';
import { LIMITS } from '../limits.ts';
import { journal, type Run, runs, steps, UNFINISHED } from '../schema.ts';
import { ownRun, requireScopes, runNotFound } from './access.ts';
import { nextClaim, requeue } from './claim.ts';
import { assertRoom } from './create.ts';
import { announce, offerTurn } from './queues.ts';
import { awaitRun, shownStatus } from './view.ts';

/** Call it in a transaction. The new claim shuts the worker out at once, before it has heard. */
export async function cancelRuns(ctx: Context, which: SQL | undefined): Promise<void> {
  const cancelled = await ctx.db
    .update(runs)
    .set({ status: 'cancelled', claim: nextClaim, wakeAt: null, finishedAt: ctx.clock.now() })
    .where(and(which, inArray(runs.status, UNFINISHED)))
    .returning({ id: runs.id, userId: runs.userId });
  for (const _ of cancelled.slice(0, LIMITS.runningPerUser)) await offerTurn(ctx, ctx.user.id);
  for (const run of cancelled) await announce(ctx, run);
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

async function retry(ctx: Context, run: Run): Promise<void> {
  if (run.status !== 'failed' && run.status !== 'cancelled') {
    throw new AppError(
      'cannot_retry',
      `Only a failed or cancelled run can be retried, and this one is ${shownStatus(run.status)}.`,
    );
  }
  requireScopes(ctx, run.scopes, 'The run acts with', 'The person can retry it on its page.');
  await assertRoom(ctx, run.userId);
  await forgetFailure(ctx, run);
  await requeue(ctx, eq(runs.id, run.id), [run.status]);
  await announce(ctx, run);
}

export const controlRun = defineOperation({
  name: 'control_run',
  title: 'Cancel or retry a run',
  description:
    'Cancel a run, or retry a failed or cancelled one from the step where it stopped. Finished steps are not undone or repeated.',
  scope: 'workflows:write',
  effect: 'destructive',
  openWorld: true,
  surfaces: ['mcp', 'web'],
  input: z.object({ run_id: z.string().trim().toLowerCase(), action: z.enum(['cancel', 'retry']) }),
  output: z.object({ run_id: z.string(), status: z.string(), note: z.string().optional() }),
  async run({ run_id, action }, outer) {
    await inTransaction(outer, async (ctx) => {
      const [run] = await ctx.db.select().from(runs).where(ownRun(ctx, run_id)).for('no key update');
      if (!run) throw runNotFound();
      await (action === 'cancel' ? cancelRuns(ctx, eq(runs.id, run.id)) : retry(ctx, run));
    });
    return awaitRun(outer, run_id, 0);
  },
});
