import { Client } from 'undici';
import type { Era } from '../../test/support/client.ts';

export interface Rpc {
  method: string;
  params: { name?: string; arguments?: object };
}

export const toolCall = (name: string, args: object = {}): Rpc => ({
  method: 'tools/call',
  params: { name, arguments: args },
});
export const addTask = toolCall('add_task', { title: 'Send the revised quote', priority: 'high' });
export const listTasks = toolCall('list_tasks');

const clientInfo = { name: 'bench', version: '1' };
const envelope = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
  'io.modelcontextprotocol/clientInfo': clientInfo,
};

/** A client on one connection that sends what the SDK's would, without its cost, which would hide the server's. */
export async function openCaller(url: string, token: string, era: Era | 'curl') {
  const connection = new Client(url);
  const shared: Record<string, string> = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
    'mcp-protocol-version': era === 'modern' ? '2026-07-28' : '2025-11-25',
  };
  let id = 0;

  async function post(method: string, params: object, headers: Record<string, string>) {
    const body = JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params });
    const response = await connection.request({ path: '/mcp', method: 'POST', headers, body });
    const bytes = Buffer.from(await response.body.arrayBuffer());
    const failed =
      response.statusCode !== 200 ||
      !bytes.subarray(0, 80).includes('"result"') ||
      (method === 'tools/call' && bytes.includes('"isError":true'));
    if (failed) throw new Error(`${method} failed with ${response.statusCode}: ${bytes.subarray(0, 300)}`);
    return response.headers;
  }

  if (era === 'legacy') {
    const session = (await post('initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo }, shared))[
      'mcp-session-id'
    ];
    if (session) shared['mcp-session-id'] = String(session);
  }

  return {
    send: ({ method, params }: Rpc) =>
      era !== 'modern'
        ? post(method, params, shared)
        : post(
            method,
            { ...params, _meta: envelope },
            { ...shared, 'mcp-method': method, ...(params.name && { 'mcp-name': params.name }) },
          ),
    /** Opens the session's notification stream, which takes up the connection. */
    listen: async () =>
      (await connection.request({ path: '/mcp', method: 'GET', headers: shared })).body.on('error', () => {}).resume(),
    close: () => connection.destroy(),
  };
}

export type Caller = Awaited<ReturnType<typeof openCaller>>;

/** Every caller sends one request after another. Returns requests a second. */
export async function throughput(callers: Caller[], rpc: Rpc, seconds: number) {
  const started = performance.now();
  let answered = 0;
  await Promise.all(
    callers.map(async (caller) => {
      for (; performance.now() - started < seconds * 1000; answered++) await caller.send(rpc);
    }),
  );
  return answered / ((performance.now() - started) / 1000);
}
