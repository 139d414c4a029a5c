import { and, eq, getTableColumns, gt } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { runPath } from '../links.ts';
import { workflowOf } from '../saved/store.ts';
import { type Run, runs, steps } from '../schema.ts';
import { unseal } from '../sealed.ts';
import { isFinished, maySeeData, ownRun, runNotFound, whyItCannotGoOn } from './access.ts';
import { type Answered, answersIn, refusalAmong } from './answers.ts';
import { waitingApprovals } from './approvals.ts';
import { keyOf } from './create.ts';
import { runTopic } from './queues.ts';

export const RUN_STATUSES = ['running', 'waiting', 'succeeded', 'failed', 'cancelled'] as const;

export const runView = z.object({
  run_id: z.string(),
  status: z.enum(RUN_STATUSES),
  approval: z.string().optional(),
  result: z.record(z.string(), z.unknown()).nullable(),
  error: z.object({ code: z.string(), message: z.string(), step: z.string().optional() }).optional(),
  note: z.string().optional(),
  warnings: z.array(z.string()).optional(),
  step_count: z.number(),
  url: z.string(),
});
export type RunView = z.output<typeof runView>;

/** To a caller, a queued run is one that is under way. */
export const shownStatus = (status: Run['status']): RunView['status'] => (status === 'queued' ? 'running' : status);

const { start: _start, tallies: _tallies, ...stateColumns } = getTableColumns(runs);
type RunState = Omit<Run, 'start' | 'tallies'>;

export async function readState(ctx: Context, runId: string): Promise<RunState> {
  const [run] = await ctx.db.select(stateColumns).from(runs).where(ownRun(ctx, runId));
  if (!run) throw runNotFound();
  return run;
}

async function whyItWaits(ctx: Context, run: RunState): Promise<string> {
  const [approval] = await waitingApprovals(ctx, run.id);
  return approval
    ? `Waiting for the person to answer "${approval.title}" at ${approval.url}. No tool can answer for them.`
    : `Sleeping until ${run.wakeAt?.toISOString()}.`;
}

const ANSWERS_NOTED = 5;

function describeAnswer({ title, outcome, answer: { comment } }: Answered): string {
  if (outcome === 'expired') return `"${title}" expired unanswered.`;
  return `The person ${outcome} "${title}"${comment ? `, with the comment ${JSON.stringify(comment)}` : ''}.`;
}

async function noteOn(ctx: Context, run: RunState, answers: Answered[]): Promise<string | undefined> {
  if (run.paused) return run.paused;
  const latest = run.status === 'succeeded' || whyItCannotGoOn(run) ? undefined : (await workflowOf(ctx, run))?.version;
  const notes = [
    shownStatus(run.status) === 'running' && `Still ${run.status}. Ask again with get_run.`,
    run.status === 'waiting' && (await whyItWaits(ctx, run)),
    run.dryRun && 'A dry run: it only read, and changed nothing.',
    ...answers.slice(-ANSWERS_NOTED).map(describeAnswer),
    latest &&
      latest !== run.version &&
      `This run keeps version ${run.version}. control_run with "rerun" starts version ${latest} on the same input.`,
  ];
  return notes.filter(Boolean).join(' ') || undefined;
}

export async function viewRun(ctx: Context, run: RunState): Promise<RunView> {
  const answers = await answersIn(ctx, [run.id]);
  const view = {
    run_id: run.id,
    status: shownStatus(run.status),
    approval: refusalAmong(answers),
    result: null,
    step_count: run.stepCount,
    url: ctx.config.PUBLIC_URL + runPath(run.id),
  };
  if (!maySeeData(ctx, run.scopes))
    return { ...view, note: 'Its data is withheld, because the run could read more than this connection can.' };
  return {
    ...view,
    result: run.result && unseal(await keyOf(ctx, run), run.result),
    error: run.error ?? undefined,
    note: await noteOn(ctx, run, answers),
    warnings: run.warnings.length > 0 ? run.warnings : undefined,
  };
}

/** Waits until the run has ended, the time is up, or it is plain that the run will wait for longer. */
export async function awaitRun(ctx: Context, runId: string, seconds: number): Promise<RunView> {
  const deadline = performance.now() + seconds * 1000;
  let wake = (): void => {};
  const stopListening = ctx.signals.on(runTopic(runId), () => wake());
  try {
    for (let round = 1; ; round++) {
      const changed = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const run = await readState(ctx, runId);
      const remaining = deadline - performance.now();
      const waitsLonger =
        run.status === 'waiting' && (run.wakeAt?.getTime() ?? Infinity) > ctx.clock.now().getTime() + remaining;
      const gone = ctx.signal.aborted || ctx.lifetime.stopping.aborted;
      if (isFinished(run.status) || waitsLonger || remaining <= 0 || gone) return await viewRun(ctx, run);
      ctx.progress(round, `Run ${run.id} is ${run.status}, at step ${run.stepCount}.`);
      // Signals can be lost, and steps send none.
      const timer = setTimeout(wake, Math.min(remaining, 1000));
      await changed;
      clearTimeout(timer);
    }
  } finally {
    stopListening();
  }
}

export const stepView = z.object({
  number: z.number(),
  step: z.string(),
  node_id: z.string(),
  status: z.string(),
  ms: z.number().optional(),
  error: z.string().optional(),
});
export type StepView = z.output<typeof stepView>;

export async function listSteps(
  ctx: Context,
  run: Pick<Run, 'id' | 'status'>,
  { after = 0, limit, nodeId, key }: { after?: number; limit: number; nodeId?: string; key?: string },
): Promise<StepView[]> {
  const rows = await ctx.db
    .select()
    .from(steps)
    .where(
      and(
        eq(steps.runId, run.id),
        gt(steps.number, after),
        nodeId ? eq(steps.nodeId, nodeId) : undefined,
        key ? eq(steps.key, key) : undefined,
      ),
    )
    .orderBy(steps.number)
    .limit(limit);
  const outcomes = new Map((await answersIn(ctx, [run.id])).map(({ step, outcome }) => [step, outcome]));
  return rows.map(({ number, key, nodeId, status, started, ended, error }) => ({
    number,
    step: key,
    node_id: nodeId,
    status: outcomes.get(key) ?? (ended === null && isFinished(run.status) ? 'cancelled' : status),
    ms: ended === null ? undefined : Math.max(Math.round((ended - started) * 10) / 10, 0),
    error: error ?? undefined,
  }));
}
