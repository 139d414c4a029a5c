import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { cursorTime, defineCursor } from '../../../core/cursor.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { ownRows } from '../../../core/schema.ts';
import { requireWorkflow } from '../saved/store.ts';
import { runs } from '../schema.ts';
import type { StepData } from '../thread/inspect.ts';
import { readInThread } from '../threads.ts';
import { maySeeData, requireRun } from './access.ts';
import { answersIn, refusalAmong } from './answers.ts';
import { startOf } from './create.ts';
import { withoutEcho } from './echo.ts';
import { loadReplay } from './journal.ts';
import { waitSeconds } from './start.ts';
import { awaitRun, listSteps, RUN_STATUSES, readState, runView, shownStatus, stepView } from './view.ts';

const PAGE = 50;
const RUNS_PAGE = 20;
const runCursor = defineCursor({ createdAt: cursorTime, id: z.guid() });

async function inspectStep(ctx: Context, runId: string, step: string): Promise<StepData> {
  const replay = await loadReplay(ctx, await requireRun(ctx, runId));
  // An answer reaches the journal only when its run goes on, and in runs stored by 0.1.0 never did.
  const answers = new Map((await answersIn(ctx, [runId])).map(({ key, answer }) => [key, answer]));
  const data = await readInThread(ctx, ctx.user.id, 'inspect', { ...replay, answers, step });
  if (data.input !== undefined) return data;
  throw new AppError('step_not_found', 'The run has no such step, or it lies too far into the run to recompute.', {
    fix: { tool: 'steps_after: 0 lists the steps.' },
  });
}

export const getRun = defineOperation({
  name: 'get_run',
  title: 'Get a run',
  description: "A run's status and its result or error. Can also list its steps, or show one step's data.",
  scope: 'workflows:read',
  effect: 'read',
  surfaces: ['mcp', 'web'],
  input: z.object({
    run_id: z.string().trim().toLowerCase(),
    wait_seconds: waitSeconds.optional().describe('Wait for it to end. Default 0'),
    steps_after: z.int32().min(0).optional().describe(`List ${PAGE} steps after this number; 0 for the first`),
    step: z.string().max(3000).optional().describe('A step to show the data of, e.g. 2:fetch'),
    with_input: z.boolean().optional().describe('Keep long input in the result'),
  }),
  output: runView.extend({
    steps: z.array(stepView).optional(),
    step_data: z
      .object({
        input: z.string().optional(),
        changed: z.string().optional(),
        calls: z.array(z.object({ request: z.string(), reply: z.string() })),
      })
      .optional(),
  }),
  async run({ run_id, wait_seconds = 0, steps_after, step, with_input }, ctx) {
    const whole = await awaitRun(ctx, run_id, wait_seconds);
    const input = whole.result && !with_input && (await startOf(ctx, await requireRun(ctx, run_id))).data;
    const view = input ? withoutEcho(whole, input) : whole;
    if (steps_after === undefined && !step) return view;
    const run = await readState(ctx, run_id);
    if (!maySeeData(ctx, run.scopes)) return view;
    return {
      ...view,
      steps: await listSteps(ctx, run, {
        after: steps_after,
        limit: PAGE,
        key: steps_after === undefined ? step : undefined,
      }),
      step_data: step ? await inspectStep(ctx, run_id, step) : undefined,
    };
  },
});

export const listRuns = defineOperation({
  name: 'list_runs',
  title: 'List runs',
  description: 'Workflow runs of the last 30 days, newest first.',
  scope: 'workflows:read',
  effect: 'read',
  surfaces: EVERY_SURFACE,
  input: z.object({
    id: z.string().max(255).optional().describe('Only runs of this saved workflow'),
    status: z.enum(RUN_STATUSES).optional(),
    cursor: z.string().optional(),
  }),
  output: z.object({
    runs: z.array(
      z.object({
        run_id: z.string(),
        name: z.string(),
        version: z.number().optional(),
        status: z.string(),
        approval: z.string().optional(),
        trigger: z.string(),
        created_at: z.string(),
      }),
    ),
    next_cursor: z.string().optional(),
  }),
  async run({ id, status, cursor }, ctx) {
    const before = cursor ? runCursor.read(cursor) : undefined;
    const rows = await ctx.db
      .select({
        id: runs.id,
        name: runs.name,
        version: runs.version,
        status: runs.status,
        trigger: runs.trigger,
        dryRun: runs.dryRun,
        createdAt: runs.createdAt,
      })
      .from(runs)
      .where(
        and(
          ownRows(runs, ctx.user.id),
          id ? eq(runs.workflowId, (await requireWorkflow(ctx, id)).id) : undefined,
          status && inArray(runs.status, status === 'running' ? ['queued', 'running'] : [status]),
          before &&
            sql`(${runs.createdAt}, ${runs.id}) < (${before.createdAt.toISOString()}::timestamptz, ${before.id}::uuid)`,
        ),
      )
      .orderBy(desc(runs.createdAt), desc(runs.id))
      .limit(RUNS_PAGE + 1);
    const answers = await answersIn(
      ctx,
      rows.map((run) => run.id),
    );
    const last = rows.length > RUNS_PAGE ? rows[RUNS_PAGE - 1] : undefined;
    return {
      runs: rows.slice(0, RUNS_PAGE).map((run) => ({
        run_id: run.id,
        name: run.name,
        version: run.version ?? undefined,
        status: shownStatus(run.status),
        approval: refusalAmong(answers.filter(({ runId }) => runId === run.id)),
        trigger: run.dryRun ? 'dry run' : run.trigger,
        created_at: run.createdAt.toISOString(),
      })),
      next_cursor: last && runCursor.write(last),
    };
  },
});
