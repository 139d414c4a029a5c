import type { Context } from '../../core/context.ts';
import { lazyRows } from '../../core/export.ts';
import { ownRows } from '../../core/schema.ts';
import { listConnections } from './connections/store.ts';
import { hidePath, stringifyReplacing } from './redact.ts';
import { startOf } from './runs/create.ts';
import { viewRun } from './runs/view.ts';
import { outlineOf } from './saved/definition.ts';
import { allWorkflows, listVersions, readSource } from './saved/store.ts';
import { viewWorkflow } from './saved/view.ts';
import { approvals, runs } from './schema.ts';

type Scrub = (value: object) => object;

async function* savedWorkflows(ctx: Context, scrub: Scrub): AsyncGenerator<object> {
  for (const workflow of await allWorkflows(ctx)) {
    async function* versions(): AsyncGenerator<object> {
      for (const { version, savedAt } of await listVersions(ctx, workflow)) {
        const { text } = await outlineOf(ctx, await readSource(ctx, workflow, version));
        yield scrub({ version, saved_at: savedAt, text });
      }
    }
    yield { ...viewWorkflow(ctx, workflow), versions: versions() };
  }
}

export async function exportData(ctx: Context): Promise<unknown> {
  const { db, user } = ctx;
  const ownRuns = { where: ownRows(runs, user.id), orderBy: [runs.createdAt, runs.id], perRead: 1 };
  const ownApprovals = { where: ownRows(approvals, user.id), orderBy: [approvals.askedAt, approvals.id] };
  const connections = await listConnections(ctx);
  // A definition or an error repeats a connection's URL, whose path may be its key.
  const urls = connections.flatMap(({ url }) => (url ? [url.replace(/\/?(\?.*)?$/s, '')] : []));
  const hidden = urls.map((url): [string, string] => [url, hidePath(url)]);
  const scrub: Scrub = (value) => JSON.parse(stringifyReplacing(hidden, value));
  return {
    workflows: savedWorkflows(ctx, scrub),
    runs: lazyRows(db, runs, ownRuns, async (run) => {
      const { data: input } = await startOf(ctx, run);
      return scrub({
        name: run.name,
        trigger: run.trigger,
        created_at: run.createdAt,
        input,
        ...(await viewRun(ctx, run)),
      });
    }),
    approvals: lazyRows(db, approvals, ownApprovals, ({ runId, title, message, answer }) => ({
      run_id: runId,
      title,
      message,
      answer,
    })),
    connections: connections.map(({ kind, name, url }) => ({ kind, name, url: url && hidePath(url) })),
  };
}
