import {
  type CallToolRequest,
  type CallToolResult,
  type InputRequiredResult,
  type ListToolsResult,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { withAnswerPage } from '../auth/confirmations.ts';
import { Unconfirmed } from '../core/confirm.ts';
import { type Context, createContext, hasScope } from '../core/context.ts';
import type { Feature } from '../core/feature.ts';
import { asAppError, invoke } from '../core/invoke.ts';
import { allowsSurface, type Operation } from '../core/operation.ts';
import { asCaller, callerOf } from './caller.ts';
import { ConfirmationNeeded, confirmThroughClient } from './confirm.ts';
import { describeTool, type Listing } from './listing.ts';
import { whileAllowed } from './open-calls.ts';

async function personalOperations(features: readonly Feature[], ctx: Context): Promise<Operation[]> {
  const found: Operation[] = [];
  for (const feature of features)
    if (feature.personalOperations) found.push(...(await feature.personalOperations(ctx)));
  return found;
}

export function listTools(request: ServerContext): Promise<ListToolsResult> {
  return asCaller(request, async (ctx, { features, tools }) => {
    const personal = (await personalOperations(features, ctx)).filter(({ scope }) => hasScope(ctx, scope));
    return { tools: personal.length > 0 ? [...tools, ...personal.map(describeTool)] : tools };
  });
}

async function findTool(name: string, ctx: Context, listing: Listing): Promise<Operation> {
  const operation =
    ctx.catalog.findOperation(name) ??
    (await personalOperations(ctx.catalog.features, ctx)).find((personal) => personal.name === name);
  if (operation && allowsSurface(operation, 'mcp')) return operation;
  const names = listing.tools.map((tool) => tool.name).join(', ');
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${name.slice(0, 80)}". Tools: ${names}.`);
}

function reportProgress({ mcpReq }: ServerContext): Context['progress'] | undefined {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  return (progress, message) => {
    // A client that has gone needs no progress.
    mcpReq.notify({ method: 'notifications/progress', params: { progressToken, progress, message } }).catch(() => {});
  };
}

export async function callTool(
  server: Server,
  { params }: CallToolRequest,
  request: ServerContext,
): Promise<CallToolResult | InputRequiredResult> {
  const { services, principal, listing, requestId } = callerOf(request);
  const forView: Pick<CallToolResult, '_meta'> = {};
  const ctx = createContext(services, principal, 'mcp', {
    requestId,
    signal: request.mcpReq.signal,
    progress: reportProgress(request),
    confirm: confirmThroughClient(server, request),
    giveToView: (data) => Object.assign(forView, { _meta: { 'minutehand/view': data } }),
  });
  try {
    const operation = await findTool(params.name, ctx, listing);
    const mayWaitOutside = Boolean(operation.openWorld || params.arguments?.wait_seconds);
    const output = await whileAllowed({ services, principal, mayWaitOutside }, ctx.signal, (signal) =>
      invoke(operation, params.arguments, Object.assign(ctx, { signal })),
    );
    const text = operation.text?.(output) ?? JSON.stringify(output);
    return { content: [{ type: 'text', text }], structuredContent: output as Record<string, unknown>, ...forView };
  } catch (error) {
    if (error instanceof ProtocolError) throw error;
    if (error instanceof ConfirmationNeeded) return error.toResult();
    const call = { operation: params.name, args: params.arguments ?? {} };
    const cause = error instanceof Unconfirmed ? await withAnswerPage(ctx, error, call).catch((fault) => fault) : error;
    const failure = asAppError(cause, services.log, requestId);
    // No structuredContent: v1 clients would check it against the output schema, and throw.
    return {
      isError: true,
      content: [{ type: 'text', text: `${failure.explain()} [${failure.code}]` }],
      _meta: {
        'minutehand/error': {
          code: failure.code,
          message: failure.message,
          fix: failure.wayOut(),
          choices: failure.advice.choices,
        },
      },
    };
  }
}
