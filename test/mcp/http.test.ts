import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, it } from 'vitest';
import { useApp } from '../support/app.ts';
import { type Data, ERAS, rawRequest } from '../support/client.ts';

const app = useApp({
  env: { ALLOWED_HOSTS: 'Inside:3000', ALLOWED_ORIGINS: 'https://app.example.com', RATE_LIMIT_PER_MINUTE: '60' },
});

const post = (token: string, body: BodyInit) =>
  fetch(`${app.url}/mcp`, { method: 'POST', headers: { authorization: `Bearer ${token}` }, body });

describe('bare curl', () => {
  it('gets plain JSON with no handshake', async () => {
    const { token } = await app.newUser();
    const response = await rawRequest(app.url, token, 'tools/call', {
      name: 'add_task',
      arguments: { title: 'Süß 明日' },
    });
    expect(response.headers.get('content-type')).toContain('application/json');
    expect(((await response.json()) as Data).result.structuredContent.task).toMatchObject({ id: 1, title: 'Süß 明日' });
  });

  it('may still initialize', async () => {
    const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'curl', version: '1' } };
    const response = await rawRequest(app.url, (await app.newUser()).token, 'initialize', params);
    expect(((await response.json()) as Data).result).toMatchObject({
      protocolVersion: '2025-06-18',
      instructions: expect.any(String),
    });
  });

  it.each([
    ['nothing', '', 400],
    ['broken JSON', '{"jsonrpc"', 400],
    ['other JSON', '{"a":1}', 400],
    ['null', 'null', 400],
    ['bytes that are not UTF-8', Buffer.from('"\xff"', 'latin1'), 400],
    ['deep nesting', '['.repeat(100_000) + ']'.repeat(100_000), 400],
    ['over 8 MiB', 'x'.repeat(8 * 2 ** 20 + 1), 413],
  ])('is refused in JSON-RPC when it sends %s', async (_what, body, status) => {
    const response = await post((await app.newUser()).token, body);
    expect(response.status).toBe(status);
    expect(((await response.json()) as Data).error.message).toEqual(expect.any(String));
  });
});

describe('guards', () => {
  it('refuse an unknown Host, except on the health checks', async () => {
    const statusAt = async (path: string, host = 'rebound.example') => {
      const [response] = await once(request(app.url + path, { headers: { host } }).end(), 'response');
      return response.resume().statusCode;
    };
    expect(await Promise.all(['/mcp', '/sign-in', '/healthz', '/readyz'].map((path) => statusAt(path)))).toEqual([
      403, 403, 200, 200,
    ]);
    expect(await statusAt('/sign-in', 'inside:3000')).toBe(200);
  });

  it('refuse an unknown Origin, and let an allowed one preflight without a token', async () => {
    const { token } = await app.newUser();
    expect((await rawRequest(app.url, token, 'tools/list', {}, { origin: 'https://other.example' })).status).toBe(403);
    const headers = {
      origin: 'https://app.example.com',
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization,mcp-name',
    };
    const preflight = await fetch(`${app.url}/mcp`, { method: 'OPTIONS', headers });
    expect(preflight.status).toBe(204);
    expect(preflight.headers.get('access-control-allow-origin')).toBe('https://app.example.com');
    expect(preflight.headers.get('access-control-allow-headers')).toBe('authorization,mcp-name');
  });

  it('limit each user alone, for a minute', async () => {
    const [busy, other] = [await app.newUser(), await app.newUser()];
    await app.advance(61);
    const responses = await Promise.all(Array.from({ length: 65 }, () => rawRequest(app.url, busy.token, 'ping')));
    const refused = responses.filter(({ status }) => status === 429);
    expect(refused).toHaveLength(5);
    expect(Number(refused[0]?.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await rawRequest(app.url, other.token, 'ping')).status).toBe(200);
    await app.advance(61);
    expect((await rawRequest(app.url, busy.token, 'ping')).status).toBe(200);
  });
});

describe.each(ERAS)('the tool list (%s)', (era) => {
  const namesFor = async (options: object) =>
    (await (await app.newUser({ era, ...options })).client.listTools()).tools.map((tool) => tool.name);

  it('narrows by toolsets and by scopes', async () => {
    const todos = await namesFor({ query: '?toolsets=todos' });
    expect(todos).toContain('add_task');
    expect(todos).not.toContain('update_settings');
    expect(await namesFor({ query: '?toolsets=todos,account' })).toEqual([...todos, 'update_settings']);
    expect(await namesFor({ query: '?toolsets=todos', scopes: ['todos:read'] })).not.toContain('add_task');
  });

  it('is named when an unknown tool is called', async () => {
    await expect((await app.newUser({ era })).call('add_tsak')).rejects.toThrow(/no tool "add_tsak".*add_task/);
  });
});

it('names the toolsets when one is unknown', async () => {
  await expect(app.newUser({ era: 'legacy', query: '?toolsets=todo' })).rejects.toThrow(/no toolset.*todos/);
});

it('logs a call with its request id, and without its content', async () => {
  const { token } = await app.newUser();
  const response = await rawRequest(app.url, token, 'tools/call', {
    name: 'add_task',
    arguments: { title: 'Private words' },
  });
  const line = app.logs.find((each) => each.includes(response.headers.get('x-request-id') as string));
  expect(JSON.parse(line as string)).toMatchObject({ operation: 'add_task', outcome: 'ok' });
  expect(app.logs.join()).not.toMatch(new RegExp(`Private words|${token}`));
});
