import { eq } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { listConnections } from './connections/store.ts';
import { readState, viewRun } from './runs/view.ts';
import { outlineOf } from './saved/definition.ts';
import { allWorkflows, listVersions, readSource } from './saved/store.ts';
import { viewWorkflow } from './saved/view.ts';
import { approvals, runs } from './schema.ts';

export async function exportData(ctx: Context): Promise<unknown> {
  const saved = [];
  for (const workflow of await allWorkflows(ctx)) {
    const versions = [];
    for (const { version, savedAt } of await listVersions(ctx, workflow)) {
      versions.push({
        version,
        saved_at: savedAt,
        text: (await outlineOf(ctx, await readSource(ctx, workflow, version))).text,
      });
    }
    saved.push({ ...viewWorkflow(ctx, workflow), versions });
  }
  const history = [];
  for (const { id } of await ctx.db
    .select({ id: runs.id })
    .from(runs)
    .where(eq(runs.userId, ctx.user.id))
    .orderBy(runs.createdAt)) {
    const run = await readState(ctx, id);
    history.push({ name: run.name, trigger: run.trigger, created_at: run.createdAt, ...(await viewRun(ctx, run)) });
  }
  const { runId, title, message, answer } = approvals;
  return {
    workflows: saved,
    runs: history,
    approvals: await ctx.db
      .select({ run_id: runId, title, message, answer })
      .from(approvals)
      .where(eq(approvals.userId, ctx.user.id)),
    connections: (await listConnections(ctx)).map(({ kind, name, url }) => ({ kind, name, url })),
  };
}
