import type { Context } from '../../core/context.ts';
import type { Json } from './engine/index.ts';
import { webhookPath } from './links.ts';
import { requireRun, whyItCannotGoOn } from './runs/access.ts';
import { type Answered, answersIn } from './runs/answers.ts';
import { type WaitingApproval, waitingApprovals } from './runs/approvals.ts';
import { startOf } from './runs/create.ts';
import { listSteps, type RunView, type StepView, viewRun } from './runs/view.ts';
import { outlineOf } from './saved/definition.ts';
import { shortcomingsOf } from './saved/needs.ts';
import { listVersions, readSource, requireWorkflow, workflowOf } from './saved/store.ts';
import { viewWorkflow, type WorkflowView } from './saved/view.ts';
import type { Run, SavedWorkflow } from './schema.ts';
import type { Outline } from './thread/definition.ts';
import { nextTimes } from './triggers/cron.ts';
import { sampleOf } from './triggers/payload.ts';
import { webhookSecret } from './triggers/webhook.ts';

export interface WorkflowDetails extends Outline {
  workflow: WorkflowView;
  /** Why it is paused. */
  paused: string | null;
  needs: string[];
  warnings: string[];
  nextTimes: Date[];
  /** An input that has what the workflow requires. */
  sampleInput: Json;
  versions: Awaited<ReturnType<typeof listVersions>>;
  webhook?: { url: string; secret: string };
}

/** For the person's own browser only: it holds the webhook's secret. */
export async function workflowDetails(ctx: Context, id: string, version?: number): Promise<WorkflowDetails> {
  const saved = await requireWorkflow(ctx, id);
  const { cron, nextAt, paused } = saved;
  const source = await readSource(ctx, saved, version);
  const secret = await webhookSecret(ctx, saved);
  return {
    ...(await outlineOf(ctx, source, true)),
    workflow: viewWorkflow(ctx, saved),
    paused,
    ...(await shortcomingsOf(ctx, saved, source)),
    nextTimes: cron && nextAt && !paused ? [nextAt, ...nextTimes(cron, ctx.user.timeZone, nextAt, saved.id, 2)] : [],
    sampleInput: sampleOf(saved.inputSchema),
    versions: await listVersions(ctx, saved),
    webhook: secret ? { url: ctx.config.PUBLIC_URL + webhookPath(saved.id), secret } : undefined,
  };
}

export interface RunDetails extends Pick<Outline, 'picture'> {
  run: Omit<Run, 'key' | 'start' | 'result'>;
  /** Absent when the definition was never saved, or has been deleted. */
  workflow?: Pick<SavedWorkflow, 'slug' | 'version'>;
  whyItCannotGoOn?: string;
  view: RunView;
  steps: StepView[];
  approvals: WaitingApproval[];
  answers: Answered[];
}

export async function runDetails(
  ctx: Context,
  runId: string,
  page: Parameters<typeof listSteps>[2],
): Promise<RunDetails> {
  const run = await requireRun(ctx, runId);
  const { source } = await startOf(ctx, run);
  return {
    run,
    workflow: await workflowOf(ctx, run),
    whyItCannotGoOn: whyItCannotGoOn(run),
    picture: (await outlineOf(ctx, source, true)).picture,
    view: await viewRun(ctx, run),
    steps: await listSteps(ctx, run, page),
    approvals: await waitingApprovals(ctx, run.id),
    answers: await answersIn(ctx, [run.id]),
  };
}
