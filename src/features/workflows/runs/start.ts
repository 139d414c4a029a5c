import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { idempotencyKey, once } from '../../../core/once.ts';
import { defineOperation } from '../../../core/operation.ts';
import { inTransaction } from '../../../core/services.ts';
import { holdOrigin } from '../../../core/standing.ts';
import type { JsonObject } from '../engine/index.ts';
import { GUIDE_URI } from '../links.ts';
import { checkDefinition, definitionInput, requireValid } from '../saved/definition.ts';
import { requireWorkflow } from '../saved/store.ts';
import { lockUser } from './claim.ts';
import { createRun, pin } from './create.ts';
import { awaitRun, type RunView, runView } from './view.ts';

const DEFAULT_WAIT_SECONDS = 20;
export const waitSeconds = z.number().min(0).max(600);

interface Request {
  workflow?: Record<string, unknown>;
  id?: string;
  data?: Record<string, unknown>;
  dry_run?: boolean;
  wait_seconds?: number;
  idempotency_key?: string;
}

async function pinFor(ctx: Context, { workflow, id, data, dry_run }: Request): ReturnType<typeof pin> {
  if (workflow && id === undefined) {
    const { summary, source } = requireValid(await checkDefinition(ctx, workflow));
    return { userId: ctx.user.id, name: summary.name, scopes: [...ctx.scopes], causes: [], origin: null, source };
  }
  if (workflow || id === undefined) {
    throw new AppError('invalid_argument', 'Give either "workflow" or "id".', {
      fix: '"workflow" is a definition, and "id" names a saved one.',
    });
  }
  const saved = await requireWorkflow(ctx, id);
  if (saved.asksApproval && data?.__mocks__ !== undefined && !dry_run) {
    throw new AppError('mocks_refused', 'Mocks could skip the approval that this workflow asks for.', {
      fix: { tool: 'Use them with dry_run.', page: 'Use them in a dry run.' },
    });
  }
  return { ...(await pin(ctx, saved)), scopes: saved.scopes.filter((scope) => ctx.scopes.includes(scope)) };
}

export async function startAndWait(ctx: Context, request: Request): Promise<RunView> {
  const { workflow, id, data = {}, dry_run: dryRun = false, idempotency_key: key } = request;
  const pinned = await pinFor(ctx, request);
  const { answer: runId } = await inTransaction(ctx, async (tx) => {
    const origin = await holdOrigin(tx);
    await lockUser(tx, ctx.user.id);
    return once(tx, { kind: 'run', userId: ctx.user.id, key, args: [workflow, id, data, dryRun] }, () =>
      createRun(tx, { ...pinned, origin }, { trigger: 'manual', dryRun, data: data as JsonObject }),
    );
  });
  return awaitRun(ctx, runId, request.wait_seconds ?? DEFAULT_WAIT_SECONDS);
}

export const runWorkflow = defineOperation({
  name: 'run_workflow',
  title: 'Run a workflow',
  description: `Run a saved workflow (id) or a definition (workflow) on the server. Waits up to wait_seconds; the run goes on after that, so follow it with get_run. Format: resource ${GUIDE_URI}.`,
  scope: 'workflows:write',
  effect: 'destructive',
  openWorld: true,
  surfaces: ['mcp', 'web'],
  input: z.object({
    id: z.string().max(255).optional(),
    workflow: definitionInput.optional(),
    data: z.record(z.string(), z.unknown()).optional().describe('The input'),
    wait_seconds: waitSeconds.optional().describe(`Default ${DEFAULT_WAIT_SECONDS}`),
    dry_run: z.boolean().optional().describe('Only read. data.__mocks__ maps node ids to stand-in outputs'),
    idempotency_key: idempotencyKey,
  }),
  output: runView,
  run: (input, ctx) => startAndWait(ctx, input),
});
