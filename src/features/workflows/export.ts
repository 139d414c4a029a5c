import { eq } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { lazyRows } from '../../core/export.ts';
import { listConnections } from './connections/store.ts';
import { readState, viewRun } from './runs/view.ts';
import { outlineOf } from './saved/definition.ts';
import { allWorkflows, listVersions, readSource } from './saved/store.ts';
import { viewWorkflow } from './saved/view.ts';
import { approvals, runs } from './schema.ts';

async function* savedWorkflows(ctx: Context): AsyncGenerator<object> {
  for (const workflow of await allWorkflows(ctx)) {
    async function* versions(): AsyncGenerator<object> {
      for (const { version, savedAt } of await listVersions(ctx, workflow)) {
        const { text } = await outlineOf(ctx, await readSource(ctx, workflow, version));
        yield { version, saved_at: savedAt, text };
      }
    }
    yield { ...viewWorkflow(ctx, workflow), versions: versions() };
  }
}

export async function exportData(ctx: Context): Promise<unknown> {
  const { db, user } = ctx;
  const ownRuns = { where: eq(runs.userId, user.id), orderBy: [runs.createdAt, runs.id], perRead: 1 };
  const ownApprovals = { where: eq(approvals.userId, user.id), orderBy: [approvals.askedAt, approvals.id] };
  return {
    workflows: savedWorkflows(ctx),
    runs: lazyRows(db, runs, ownRuns, async ({ id }) => {
      const run = await readState(ctx, id);
      return { name: run.name, trigger: run.trigger, created_at: run.createdAt, ...(await viewRun(ctx, run)) };
    }),
    approvals: lazyRows(db, approvals, ownApprovals, ({ runId, title, message, answer }) => ({
      run_id: runId,
      title,
      message,
      answer,
    })),
    connections: (await listConnections(ctx)).map(({ kind, name, url }) => ({ kind, name, url })),
  };
}
