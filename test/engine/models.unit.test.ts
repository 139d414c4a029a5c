import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { done, run, standIn } from './support.ts';

const json_schema = { type: 'object', properties: { mood: { type: 'string' } } };
const usage = { input_tokens: 3, output_tokens: 4 };
const claude = (content, rest = {}) => ({
  id: 'msg_1',
  role: 'assistant',
  content,
  stop_reason: 'end_turn',
  usage,
  ...rest,
});
const says = (text) => claude([{ type: 'text', text }]);

async function call(reply, nodes, data = null, rest = {}) {
  const server = await standIn((request, response) => (typeof reply === 'function' ? reply(request, response) : reply));
  const chain = [nodes].flat().map((node, i, all) => ({
    id: `m${i}`,
    model: 'model-1',
    prompt: 'Hi',
    edges: [i + 1 < all.length ? `m${i + 1}` : 'done'],
    ...node,
  }));
  const modelAccess = () => ({ apiKey: 'secret-key', accountId: 'acct', baseUrl: server.url });
  const outcome = await run({ id: 'w', nodes: [...chain, done], ...rest }, data, { outside: { modelAccess } });
  return { ...outcome, requests: server.requests, sent: server.requests[0] };
}

describe('anthropic', () => {
  test('sends a Messages request, appends the text, protects existing keys and reports usage', async () => {
    const reply = claude([
      { type: 'text', text: 'One' },
      { type: 'text', text: 'Two' },
    ]);
    const { sent, result, actions } = await call(
      reply,
      { type: 'anthropic', system: 'Be {{how}}', member: 'out' },
      { how: 'brief', id: 7, out: 'Zero' },
    );
    expect(sent).toMatchObject({
      path: '/v1/messages',
      headers: { 'x-api-key': 'secret-key' },
    });
    expect(sent.body).toEqual({
      model: 'model-1',
      system: 'Be brief',
      messages: [{ role: 'user', content: 'Hi' }],
      max_tokens: 16_000,
    });
    expect(result).toEqual({ ...reply, id: 7, how: 'brief', prompt: 'Hi', system: 'Be brief', out: 'Zero\nOne\nTwo' });
    const closing = actions.at(-2);
    expect(closing.usage).toEqual([{ ...usage, model: 'model-1', ref_id: closing.id }]);
  });

  test('asks for structured output, forces no tool, and overlays the answer on the member', async () => {
    const reply = says('{"mood":"glad"}');
    const { sent, result } = await call(
      reply,
      { type: 'anthropic', json_schema, member: 'out', include_message_in_output: false },
      { out: { kept: 1 } },
    );
    expect(sent.body.output_config).toEqual({
      format: { type: 'json_schema', schema: { ...json_schema, additionalProperties: false } },
    });
    expect(Object.keys(sent.body).filter((key) => key.startsWith('tool'))).toEqual([]);
    expect(result).toEqual({ prompt: 'Hi', out: { kept: 1, mood: 'glad' } });
    expect(
      (await call({ ...reply, stop_reason: 'max_tokens' }, { type: 'anthropic', json_schema })).error.message,
    ).toContain('raise "max_tokens"');
    expect(
      (await call(says('x'), { type: 'anthropic', json_schema, use_json_schema: false })).sent.body.output_config,
    ).toBeUndefined();
  });

  test('"*" hands every server to the connector', async () => {
    const servers = [{ id: 'a', url: 'https://a.example/mcp', headers: { Authorization: 'Bearer t' } }];
    const { sent } = await call(says('x'), { type: 'anthropic', servers: '*' }, null, { servers });
    expect(sent.headers['anthropic-beta']).toBe('mcp-client-2026-11-21');
    expect(sent.body).toMatchObject({
      mcp_servers: [{ type: 'url', name: 'a', url: servers[0].url, authorization_token: 't' }],
      tools: [{ type: 'mcp_toolset', mcp_server_name: 'a' }],
    });
  });
});

test('openai uses the Responses API', async () => {
  const output = [
    { type: 'reasoning' },
    { type: 'message', content: [{ type: 'output_text', text: '{"mood":"glad"}' }] },
  ];
  const { sent, result } = await call(
    { output, usage, error: null },
    { type: 'openai', system: 'S', json_schema, max_tokens: 50 },
  );
  expect(sent).toMatchObject({ path: '/responses', headers: { authorization: 'Bearer secret-key' } });
  expect(sent.body).toEqual({
    model: 'model-1',
    input: [
      { role: 'system', content: 'S' },
      { role: 'user', content: 'Hi' },
    ],
    max_output_tokens: 50,
    text: { format: { type: 'json_schema', name: 'structured_output', schema: json_schema, strict: false } },
  });
  expect(result.mood).toBe('glad');
  const closed = { ...json_schema, required: ['mood'], additionalProperties: false };
  expect((await call({ output }, { type: 'openai', json_schema: closed })).sent.body.text.format.strict).toBe(true);
  expect((await call({ output }, { type: 'openai', member: 'output' })).result.output).toBe('{"mood":"glad"}');
});

test('cloudflare gets the schema, and its reply may be text or an object', async () => {
  const node = { type: 'cloudflare', model: '@cf/meta/llama-3.1-8b-instruct', json_schema };
  for (const response of ['{"mood":"glad"}', { mood: 'glad' }]) {
    const { sent, result, actions } = await call(
      { success: true, result: { response, usage: { prompt_tokens: 3, completion_tokens: 4 } } },
      node,
    );
    expect(sent).toMatchObject({
      path: `/accounts/acct/ai/run/${node.model}`,
      body: { response_format: { type: 'json_schema', json_schema } },
    });
    expect([result.mood, actions.at(-2).usage[0]]).toMatchObject(['glad', usage]);
  }
  expect(await call({}, { ...node, model: '../../tokens' })).toMatchObject({ status: 'failed', requests: [] });
});

test("each node keeps its own system prompt, the data's overrides all, and none is rendered twice", async () => {
  const nodes = [{ type: 'anthropic', system: 'A {{x}}' }, { type: 'anthropic' }, { type: 'anthropic', system: 'B' }];
  const systems = async (data) =>
    (await call(says('x'), nodes, { x: '{{y}}', y: 'twice', ...data })).requests.map(({ body }) => body.system);
  expect(await systems({})).toEqual(['A {{y}}', 'A {{y}}', 'B']);
  expect(await systems({ system: 'D {{x}}' })).toEqual(['D {{y}}', 'D {{y}}', 'D {{y}}']);
});

test("a later response replaces an earlier one's fields, and messages in the data suppress the prompt", async () => {
  let calls = 0;
  const messages = [{ role: 'user', content: '{{raw}}' }];
  const { result, sent } = await call(
    () => ({ ...says('x'), id: ++calls }),
    [{ type: 'anthropic' }, { type: 'anthropic' }],
    { messages },
  );
  expect([result.id, result.prompt, sent.body.messages]).toEqual([2, undefined, messages]);
});

test('a model node without edges runs once', async () => {
  expect((await call(says('x'), { type: 'anthropic', edges: [] })).requests).toHaveLength(1);
});

test.each([
  ['{{text}} {{{text}}} {{missing.deep}}{{nothing}}', '<a & b> <a & b> '],
  ['{{n}}{{n}} {{yes}} {{object}} {{list}}', '11 true {"k":1} [1,2]'],
  ['{{#if empty}}a{{else}}b{{/if}}{{#unless none}}c{{/unless}}{{#if n}}d{{/if}}', 'bcd'],
  [
    '{{#each list}}{{@index}}={{this}}/{{../n}} {{/each}}{{#with object}}{{k}}{{/with}}{{lookup list 1}}',
    '0=1/1 1=2/1 12',
  ],
  ['{{#each object as |v key|}}\n{{key}}:{{v}}\n{{/each}}\n{{log}}{{constructor.name}}{{text.__proto__}}', 'k:1\nL'],
])('the template %j', async (prompt, rendered) => {
  const data = {
    text: '<a & b>',
    nothing: null,
    n: 1,
    yes: true,
    object: { k: 1 },
    list: [1, 2],
    empty: {},
    none: [],
    log: 'L',
  };
  expect((await call(says('x'), { type: 'anthropic', prompt }, data)).sent.body.messages[0].content).toBe(rendered);
});

test('an error names the status and reason but not the key, and a silent provider times out', async () => {
  const refuse = (_, response) => response.writeHead(401).end('{"error": {"message": "Bad key secret-key"}}');
  expect((await call(refuse, { type: 'openai' })).error.message).toBe(
    'Node "m0" failed. OpenAI failed: HTTP 401. Bad key [hidden]',
  );
  expect((await call(() => undefined, { type: 'openai', timeout_seconds: 0.1 })).error.code).toBe('timeout');
  expect((await call({}, { type: 'openai' })).error.message).toContain('not a Responses API reply');
});

const chat = (content, finish_reason = 'stop') => ({
  choices: [{ message: { content }, finish_reason }],
  usage: { prompt_tokens: 3, completion_tokens: 4 },
});

test('an object with free keys is asked for through a tool that is only offered', async () => {
  const reply = claude([{ type: 'tool_use', name: 'structured_output', input: { any: 1 } }], {
    stop_reason: 'tool_use',
  });
  const { sent, result } = await call(reply, { type: 'anthropic', json_schema: { type: 'object' } });
  expect([sent.body.tool_choice, sent.body.output_config, result.any]).toEqual([undefined, undefined, 1]);
});

test('chat completions serve a server of your own, and newer Cloudflare models', async () => {
  const { sent, result } = await call(chat('{"mood":"glad"}'), {
    type: 'openai_compatible',
    json_schema,
    temperature: 0,
  });
  expect([sent.path, sent.body.temperature, result.mood]).toEqual(['/chat/completions', 0, 'glad']);
  expect((await call({ result: chat('Hello') }, { type: 'cloudflare' })).result.m0).toBe('Hello');
});

test.each([
  ['anthropic', claude([], { stop_reason: 'refusal' }), 'refused'],
  ['anthropic', claude([{ type: 'thinking', thinking: 'Hm' }], { stop_reason: 'max_tokens' }), 'max_tokens'],
  ['anthropic', claude([], { stop_reason: 'pause_turn' }), 'pause_turn'],
  ['openai', { output: [{ type: 'reasoning' }], status: 'incomplete' }, 'incomplete'],
  ['openai_compatible', chat(null, 'length'), 'length'],
  ['cloudflare', { result: { response: '' } }, 'no text'],
])('%s fails without text, in case %#', async (type, reply, reason) => {
  expect((await call(reply, { type })).error.message).toContain(reason);
});

test('an answer that is cut short is kept, with a warning', async () => {
  const { result, warnings } = await call({ ...says('Half'), stop_reason: 'max_tokens' }, { type: 'anthropic' });
  expect([result.m0, warnings]).toEqual(['Half', [expect.stringContaining('cut short')]]);
});

test("a gateway's own error is quoted", async () => {
  const missing = (_, response) => response.writeHead(404).end('{"error": "no such route"}');
  expect((await call(missing, { type: 'anthropic' })).error.message).toMatch(/HTTP 404.*no such route/);
});

test.each(['anthropic', 'openai'])('%s explains a 200 that is no answer', async (type) => {
  const signInPage = (_, response) => response.end('<html>Sign in</html>');
  expect((await call(signInPage, { type })).error.message).toContain('Sign in</html> Check the base URL.');
  expect((await call({ error: { message: 'No credit' } }, { type })).error.message).toContain('No credit');
});

test('a chat completion may come in parts', async () => {
  const content = [{ type: 'thinking' }, { type: 'text', text: 'Hello' }];
  expect((await call({ choices: [{ message: { content } }] }, { type: 'openai_compatible' })).result.m0).toBe('Hello');
});

test.each(['anthropic', 'openai'])("%s sends nothing from the server's environment", async (type) => {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ['ANTHROPIC_AUTH_TOKEN', 'OPENAI_ORG_ID', 'OPENAI_ADMIN_KEY']) vi.stubEnv(name, 'operator');
  vi.stubEnv(`${type.toUpperCase()}_CUSTOM_HEADERS`, 'authorization: operator\nx-team: operator');
  expect(JSON.stringify((await call({}, { type })).sent.headers)).not.toContain('operator');
});
