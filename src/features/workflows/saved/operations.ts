import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { defineOperation } from '../../../core/operation.ts';
import { inTransaction } from '../../../core/services.ts';
import { readGuide } from '../guide.ts';
import { cancelRuns } from '../runs/control.ts';
import { runs, workflows } from '../schema.ts';
import { outlineOf } from './definition.ts';
import { toolsChanged } from './published.ts';
import { allWorkflows, readSource, requireWorkflow } from './store.ts';
import { viewWorkflow, workflowView } from './view.ts';

export const listWorkflows = defineOperation({
  name: 'list_workflows',
  aliases: ['get_workflow'],
  title: 'List or read workflows',
  description:
    'The saved workflows and their triggers. With id, also that definition; its credentials read "[hidden]", and saving them so keeps them.',
  scope: 'workflows:read',
  effect: 'read',
  surfaces: ['mcp', 'web'],
  input: z.object({
    id: z.string().max(255).optional(),
    version: z.int32().min(1).optional().describe('Default: the latest'),
    guide: z.boolean().optional().describe('Also return the guide to the format'),
  }),
  output: z.object({
    workflows: z.array(workflowView),
    definition: z.record(z.string(), z.unknown()).optional(),
    guide: z.string().optional(),
  }),
  async run({ id, version, guide }, ctx) {
    const one = id === undefined ? undefined : await requireWorkflow(ctx, id);
    return {
      workflows: (one ? [one] : await allWorkflows(ctx)).map((workflow) => viewWorkflow(ctx, workflow)),
      definition: one && (await outlineOf(ctx, await readSource(ctx, one, version))).definition,
      guide: guide ? await readGuide() : undefined,
    };
  },
});

export const deleteWorkflow = defineOperation({
  name: 'delete_workflow',
  title: 'Delete a workflow',
  description: 'Delete a saved workflow with its versions and triggers, and cancel its unfinished runs.',
  scope: 'workflows:write',
  effect: 'destructive',
  surfaces: ['mcp', 'web'],
  input: z.object({ id: z.string().max(255) }),
  output: z.object({ deleted: z.string() }),
  run: ({ id }, outer) =>
    inTransaction(outer, async (ctx) => {
      const workflow = await requireWorkflow(ctx, id);
      // A trigger that fires meanwhile either has its run cancelled here, or finds the workflow gone.
      await ctx.db.select({ id: workflows.id }).from(workflows).where(eq(workflows.id, workflow.id)).for('update');
      await cancelRuns(ctx, eq(runs.workflowId, workflow.id));
      await ctx.db.delete(workflows).where(eq(workflows.id, workflow.id));
      if (workflow.published) await toolsChanged(ctx, ctx.user.id);
      return { deleted: workflow.slug };
    }),
});
