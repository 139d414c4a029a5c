import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { Context } from '../../src/core/context.ts';
import { putConnection, targetOf } from '../../src/features/workflows/connections/store.ts';
import type { Connection, Data } from '../support/client.ts';

/** A workflow whose nodes follow each other, and end in a result. */
export function chain(nodes: Data[], rest: object = {}) {
  const all = [...nodes, { id: 'done', type: 'result' }].map((node, index) => ({ id: `n${index + 1}`, ...node }));
  return {
    id: 'test',
    nodes: all.map((node, index) => ({ edges: all.slice(index + 1, index + 2).map(({ id }) => id), ...node })),
    ...rest,
  };
}

export const own = (tool_name: string, args: object = {}, rest: object = {}) => ({
  type: 'tool',
  server_id: 'minutehand',
  tool_name,
  arguments: args,
  ...rest,
});
export const addTodo = (title: string, rest: object = {}) => own('add_task', { title: JSON.stringify(title) }, rest);
export const outside = (url: string, tool_name: string, rest: object = {}) => ({
  type: 'tool',
  url,
  tool_name,
  ...rest,
});

/** Without a time limit of its own: the test's applies. */
export async function until<Value>(read: () => Promise<Value> | Value): Promise<NonNullable<Value>> {
  for (;;) {
    const value = await read();
    if (value) return value;
    await sleep(40);
  }
}

export function ended(user: Connection, run_id: string): Promise<Data> {
  return until(async () => {
    const run = await user.call('get_run', { run_id, wait_seconds: 5 });
    return run.status !== 'running' && run.status !== 'waiting' && run;
  });
}

/** Until the run has ended or waits. */
export async function run(user: Connection, request: object): Promise<Data> {
  const { run_id } = await user.call('run_workflow', { wait_seconds: 0, ...request });
  return until(async () => {
    const state = await user.call('get_run', { run_id, wait_seconds: 1 });
    return state.status !== 'running' && state;
  });
}

export async function titles(user: Connection): Promise<string[]> {
  const found: string[] = [];
  let cursor: string | undefined;
  do {
    const page = await user.call('list_tasks', { status: 'all', cursor });
    found.push(...page.tasks.map((task: Data) => task.title));
    cursor = page.next_cursor;
  } while (cursor);
  return found.sort();
}

type Tool = (args: Data, seen: { headers: IncomingMessage['headers'] }) => unknown;

/** An MCP server on loopback. `intercept` may answer a request first, and then returns true. */
export async function startOutside(tools: Record<string, Tool> = {}) {
  const state = {
    tools,
    requests: [] as { path: string; headers: IncomingMessage['headers'] }[],
    calls: [] as { name: string; args: Data }[],
    intercept: undefined as ((request: IncomingMessage, response: ServerResponse) => unknown) | undefined,
  };
  const inputSchema = z.looseObject({});
  const serve = toNodeHandler(
    createMcpHandler(() => {
      const server = new McpServer({ name: 'outside', version: '1' });
      for (const [name, tool] of Object.entries(state.tools)) {
        server.registerTool(name, { inputSchema }, async (args) => {
          state.calls.push({ name, args });
          const output = await tool(args, { headers: state.requests.at(-1)?.headers ?? {} });
          return { content: [], structuredContent: output as Data };
        });
      }
      return server;
    }),
  );
  const http = createServer(async (request, response) => {
    state.requests.push({ path: request.url ?? '', headers: request.headers });
    if (!(await state.intercept?.(request, response))) await serve(request, response);
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(http.address() as AddressInfo).port}`;
  return Object.assign(state, {
    host,
    origin: `http://${host}`,
    url: `http://${host}/mcp`,
    stop() {
      http.close().closeAllConnections();
    },
  });
}

/** A call that stays in flight until the test lets it go. */
export function gate() {
  let open = () => {};
  const opened = new Promise<object>((resolve) => {
    open = () => resolve({ passed: true });
  });
  return { open, opened };
}

/** Stores a connection as it is, for tests that need one but never reach its server. */
export function storeConnection(ctx: Context, name: string, url: string, kind: 'open' | 'oauth' = 'open') {
  return putConnection(ctx, { kind, name, target: targetOf(url) }, { url });
}
