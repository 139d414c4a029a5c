import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { loadWorkflow, runWorkflow } from '../../src/features/workflows/engine/index.ts';
import { createOutside } from '../../src/features/workflows/outside/index.ts';
import { packageFile } from '../../src/platform/package.ts';

export const NOW = Date.parse('2027-01-02T03:04:05.678Z');

/** Runs a workflow, or a list of nodes, with a stopped clock and real outside connections. */
export async function run(definition, data = null, { outside: outsideOptions = {}, ...options } = {}) {
  const workflow = await loadWorkflow(Array.isArray(definition) ? { id: 'test', nodes: definition } : definition);
  const outside = createOutside({ fetch, modelAccess: () => undefined, ...outsideOptions });
  const actions = [];
  const warnings = [];
  const effects = [];
  try {
    const outcome = await runWorkflow(workflow, {
      data,
      perform: async (effect, signal) => {
        effects.push(effect);
        if (effect.request.kind === 'clock') return { status: 'done', value: NOW };
        return effect.request.kind === 'sleep' ? { status: 'done', value: null } : outside.perform(effect, signal);
      },
      onAction: (action) => actions.push(action),
      onWarning: (warning) => warnings.push(warning),
      ...options,
    });
    const seen = (id) => actions.filter((a) => a.action === 'node' && a.node.id === id).map((a) => a.data);
    return { ...outcome, actions, warnings, effects, seen };
  } finally {
    await outside.close();
  }
}

export const done = { id: 'done', type: 'result' };

/** Runs one node, followed by a result node. */
export const runNode = (node, data = null, options = {}) =>
  run([{ id: 'n', edges: ['done'], ...node }, done], data, options);

export const set = (target, source, rest = {}) => ({ type: 'set', source, target, ...rest });

export async function evaluate(expression, data = null, options = {}) {
  const { result, error } = await runNode({ type: 'pick', expressions: { value: expression } }, data, options);
  return error ?? result.value;
}

/** Starts a script that prints its URL. */
export async function startScript(path) {
  const child = spawn(process.execPath, [packageFile(path), '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = await once(child.stdout, 'data');
  return { url: /http\S+/.exec(String(line))[0], stop: () => child.kill() };
}

/** A loopback server for one test. The handler returns a JSON body, or answers through `response` itself. */
export async function standIn(handler) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const raw = await text(request);
    const body = request.headers['content-type']?.includes('json') ? JSON.parse(raw) : raw;
    const received = { method: request.method, path: request.url, headers: request.headers, body };
    requests.push(received);
    const reply = await handler(received, response);
    if (reply !== undefined && reply !== response)
      response.setHeader('content-type', 'application/json').end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

/** A handler for `standIn` that speaks the 2025 protocol with the given methods. */
export const mcpHandler = (methods) => async (request, response) => {
  if (request.method !== 'POST') return response.writeHead(405).end();
  const { id, method, params } = request.body;
  if (id === undefined) return response.writeHead(202).end();
  const capabilities = { tools: {}, prompts: {}, resources: {} };
  const initialize = () => ({
    protocolVersion: params.protocolVersion,
    capabilities,
    serverInfo: { name: 's', version: '1' },
  });
  const answer = { initialize, ...methods }[method];
  if (!answer) return { jsonrpc: '2.0', id, error: { code: -32601, message: 'Method not found' } };
  const result = await answer(params ?? {}, response);
  return result && result !== response ? { jsonrpc: '2.0', id, result } : undefined;
};
