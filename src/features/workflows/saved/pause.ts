import { and, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation } from '../../../core/operation.ts';
import { ownRows } from '../../../core/schema.ts';
import type { Services } from '../../../core/services.ts';
import { type SavedWorkflow, workflows } from '../schema.ts';
import { toolsChanged } from './published.ts';
import { requireWorkflow } from './store.ts';

/** Call it in a transaction, before cancelling runs: a trigger then either has started its run, or finds the pause. */
export async function pauseWorkflows(
  services: Services,
  userId: string,
  which: SQL | undefined,
  reason: string,
): Promise<SavedWorkflow[]> {
  const active = and(ownRows(workflows, userId), isNull(workflows.paused), which);
  const locked = services.db
    .select({ id: workflows.id })
    .from(workflows)
    .where(active)
    .orderBy(workflows.slug)
    .for('update');
  const paused = await services.db
    .update(workflows)
    .set({ paused: reason })
    .where(inArray(workflows.id, locked))
    .returning();
  if (paused.some(({ published }) => published)) await toolsChanged(services, userId);
  return paused;
}

export async function takeOver(ctx: Context, workflowId: string): Promise<void> {
  await ctx.db
    .update(workflows)
    .set({ paused: null, origin: null, triggerOrigin: null })
    .where(eq(workflows.id, workflowId));
  await toolsChanged(ctx, ctx.user.id);
}

export const takeOverWorkflow = defineOperation({
  name: 'take_over_workflow',
  title: 'Take over a workflow',
  description:
    "Resume a paused workflow as the person's own, so that it no longer depends on the client that saved it.",
  scope: 'workflows:write',
  effect: 'write',
  idempotent: true,
  surfaces: ['web'],
  input: z.object({ id: z.string().max(255), version: z.int().optional().describe('The one that was read') }),
  output: z.object({ id: z.string() }),
  async run({ id, version }, ctx) {
    const workflow = await requireWorkflow(ctx, id);
    if (version && version !== workflow.version) {
      throw new AppError('edit_conflict', 'It was saved again while the page was open, so it was not taken over.', {
        fix: 'Read it as it is now.',
      });
    }
    await takeOver(ctx, workflow.id);
    return { id: workflow.slug };
  },
});
