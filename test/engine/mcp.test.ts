import { expect, onTestFinished, test } from 'vitest';
import { AppError } from '../../src/core/errors.ts';
import { done, mcpHandler, run, runNode, standIn, startScript } from './support.ts';

const text = (text) => ({ type: 'text', text });
const tools = (...names) => ({
  tools: names.map((name) => ({
    name,
    inputSchema: { type: 'object', properties: { a: { type: 'number' } }, additionalProperties: false },
  })),
});
const basic = { 'tools/list': () => tools('n'), 'tools/call': () => ({ content: [text('hi')] }) };
const count = (server, method) => server.requests.filter(({ body }) => body.method === method).length;

test('connects once, reads every page of the tool list once, sends headers, and works once for two edges', async () => {
  const list = ({ cursor }) => (cursor ? tools('second') : { ...tools('first'), nextCursor: 'more' });
  const server = await standIn(mcpHandler({ ...basic, 'tools/list': list }));
  const nodes = [
    { id: 'second', type: 'tool', server_id: 's', edges: ['first', 'done'] },
    { id: 'first', type: 'tool', server_id: 's' },
    done,
  ];
  const { result } = await run(
    { id: 'w', servers: [{ id: 's', url: server.url, headers: { 'X-Key': 'k' } }], nodes },
    { a: 1, other: 2 },
  );
  expect(result).toEqual({ a: 1, other: 2, second: 'hi' });
  expect(['initialize', 'tools/list', 'tools/call'].map((method) => count(server, method))).toEqual([1, 2, 2]);
  expect(server.requests.findLast(({ method }) => method === 'POST')).toMatchObject({
    headers: { 'x-key': 'k' },
    body: { params: { name: 'first' } },
  });
  expect(server.requests.find(({ body }) => body.method === 'tools/call').body.params.arguments).toEqual({ a: 1 });
});

test('speaks the 2026 protocol to a server that has it', async () => {
  const hello = await startScript('examples/hello-server/server.mjs');
  onTestFinished(() => void hello.stop());
  const methods = [];
  const spy = (url, init) => {
    methods.push(JSON.parse(init.body).method);
    return fetch(url, init);
  };
  const { result } = await runNode(
    { type: 'tool', url: hello.url, tool_name: 'greet', arguments: { name: 'who' } },
    { who: 'Bo' },
    { outside: { fetch: spy } },
  );
  expect(result).toEqual({ who: 'Bo', greet: 'Hello, Bo!' });
  expect(methods).toEqual(['server/discover', 'tools/list', 'tools/call']);
});

test('a prompt node asks for prompt_name with its declared arguments as text, even without edges', async () => {
  const server = await standIn(
    mcpHandler({
      'prompts/list': () => ({
        prompts: [{ name: 'ask', arguments: [{ name: 'n' }, { name: 'o' }, { name: 'absent' }] }],
      }),
      'prompts/get': (params) => ({
        messages: [{ role: 'user', content: text(JSON.stringify([params.name, params.arguments])) }],
      }),
    }),
  );
  const { seen } = await run([{ id: 'p', name: 'Label', type: 'prompt', prompt_name: 'ask', url: server.url }], {
    n: 1,
    o: { k: true },
    extra: [],
  });
  expect(JSON.parse(seen('p')[0].Label)).toEqual(['ask', { n: '1', o: '{"k":true}' }]);
});

test('a resource is read afresh on each visit without edges, and binary content is dropped with a warning', async () => {
  let reads = 0;
  const contents = () => [
    { uri: 'x://a', mimeType: 'application/json', text: `{"n": ${++reads}}` },
    { uri: 'x://a', blob: 'AA==' },
  ];
  const server = await standIn(mcpHandler({ 'resources/read': () => ({ contents: contents(), ttlMs: 60_000 }) }));
  const { seen, warnings } = await run([
    { id: 'l', type: 'loop', expr: '[1, 2]', edges: ['r'] },
    { id: 'r', type: 'resource', uri: 'x://a', url: server.url },
  ]);
  expect([seen('r').map(({ n }) => n), warnings]).toEqual([[1, 2], ['Node "r": binary content was dropped.']]);
});

test('pick works once for two edges', async () => {
  const { seen } = await run([{ id: 'p', type: 'pick', expressions: { n: 'n + 1' }, edges: ['done', 'done'] }, done], {
    n: 1,
  });
  expect(seen('done')).toEqual([{ n: 2 }, { n: 2 }]);
});

test('failures name their cause', async () => {
  const failure = async (handler, node = {}, data = null) =>
    (await runNode({ type: 'tool', url: (await standIn(handler)).url, ...node }, data)).error;
  expect((await failure(mcpHandler(basic), { tool_name: 'x' })).message).toContain(
    'no tool called "x". Valid choices: n.',
  );
  expect((await failure(mcpHandler(basic), {}, { a: 'one' })).message).toContain('a must be number');
  expect((await failure(mcpHandler(basic), { structured_output: true })).message).toContain(
    'The output of "n" is not JSON',
  );
  expect((await failure(mcpHandler({ ...basic, 'tools/call': () => undefined }), { timeout_seconds: 1 })).code).toBe(
    'timeout',
  );
  expect((await failure(() => undefined, { timeout_seconds: 0.2 })).code).toBe('timeout');
  expect((await failure((_, response) => response.writeHead(401).end())).code).toBe('sign_in_needed');
  expect((await failure((_, response) => void response.destroy())).message).toMatch(
    /The server "n" failed: (other side closed|.*ECONNRESET)/,
  );
  const echoed = await failure(({ headers }, response) => response.writeHead(500).end(`bad ${headers.authorization}`), {
    headers: { Authorization: 'Bearer very-secret' },
  });
  expect([echoed.code, echoed.message.includes('very-secret')]).toEqual(['mcp_error', false]);
});

test('a reply past the data budget is refused while it streams', async () => {
  const flood = (_, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const more = () => response.write(`: ${'x'.repeat(1e6)}\n\n`);
    response.on('drain', more);
    more();
  };
  const server = await standIn(mcpHandler({ ...basic, 'tools/call': flood }));
  expect((await runNode({ type: 'tool', url: server.url })).error.code).toBe('data_size_budget');
});

test('a forgotten session is renewed, and ended with the run', async () => {
  let sessions = 0;
  const handler = mcpHandler(basic);
  const server = await standIn((request, response) => {
    if (request.body.method === 'initialize') response.setHeader('mcp-session-id', `s${++sessions}`);
    const forgotten = request.body.method === 'tools/call' && request.headers['mcp-session-id'] === 's1';
    return forgotten ? response.writeHead(404).end() : handler(request, response);
  });
  expect((await runNode({ type: 'tool', url: server.url })).result).toEqual({ n: 'hi' });
  expect(
    server.requests.filter(({ method }) => method === 'DELETE').map(({ headers }) => headers['mcp-session-id']),
  ).toEqual(['s2']);
});

test("the host's policy decides which servers are reached", async () => {
  const server = await standIn(mcpHandler(basic));
  const resolveServer = () => {
    throw new AppError('connection_needed', 'Add it first.');
  };
  expect((await runNode({ type: 'tool', url: server.url }, null, { outside: { resolveServer } })).error.code).toBe(
    'connection_needed',
  );
  const fetch = () => Promise.reject(Object.assign(new Error('That host is private.'), { code: 'outbound_refused' }));
  expect((await runNode({ type: 'tool', url: server.url }, null, { outside: { fetch } })).error).toMatchObject({
    code: 'outbound_refused',
  });
  expect(server.requests).toEqual([]);
});
