import { eq } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { webhookPath } from './links.ts';
import { lostItsWorkflow, requireRun } from './runs/access.ts';
import { type WaitingApproval, waitingApprovals } from './runs/approvals.ts';
import { keyOf } from './runs/create.ts';
import { listSteps, type RunView, type StepView, viewRun } from './runs/view.ts';
import { outlineOf } from './saved/definition.ts';
import { listVersions, readSource, requireWorkflow } from './saved/store.ts';
import { viewWorkflow, type WorkflowView } from './saved/view.ts';
import { type Run, workflows } from './schema.ts';
import { unseal } from './sealed.ts';
import type { Outline } from './thread/definition.ts';
import type { RunStart } from './thread/messages.ts';
import { webhookSecret } from './triggers/webhook.ts';

export interface WorkflowDetails extends Outline {
  workflow: WorkflowView;
  /** Why it is paused. */
  paused: string | null;
  versions: Awaited<ReturnType<typeof listVersions>>;
  webhook?: { url: string; secret: string };
}

/** For the person's own browser only: it holds the webhook's secret. */
export async function workflowDetails(ctx: Context, id: string, version?: number): Promise<WorkflowDetails> {
  const saved = await requireWorkflow(ctx, id);
  const secret = await webhookSecret(ctx, saved);
  return {
    ...(await outlineOf(ctx, await readSource(ctx, saved, version), true)),
    workflow: viewWorkflow(ctx, saved),
    paused: saved.paused,
    versions: await listVersions(ctx, saved),
    webhook: secret ? { url: ctx.config.PUBLIC_URL + webhookPath(saved.id), secret } : undefined,
  };
}

export interface RunDetails extends Pick<Outline, 'picture'> {
  run: Pick<
    Run,
    'name' | 'status' | 'paused' | 'version' | 'trigger' | 'dryRun' | 'tallies' | 'createdAt' | 'wakeAt' | 'finishedAt'
  >;
  /** Absent when the definition was never saved, or has been deleted. */
  workflowId?: string;
  mayGoOn: boolean;
  view: RunView;
  steps: StepView[];
  approvals: WaitingApproval[];
}

export async function runDetails(
  ctx: Context,
  runId: string,
  page: Parameters<typeof listSteps>[2],
): Promise<RunDetails> {
  const run = await requireRun(ctx, runId);
  const { source } = unseal<RunStart>(await keyOf(ctx, run), run.start);
  const [saved] = run.workflowId
    ? await ctx.db.select({ slug: workflows.slug }).from(workflows).where(eq(workflows.id, run.workflowId))
    : [];
  return {
    run,
    workflowId: saved?.slug,
    mayGoOn: !lostItsWorkflow(run),
    picture: (await outlineOf(ctx, source, true)).picture,
    view: await viewRun(ctx, run),
    steps: await listSteps(ctx, run, page),
    approvals: await waitingApprovals(ctx, run.id),
  };
}
