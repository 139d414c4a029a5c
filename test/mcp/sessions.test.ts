import { expect, it } from 'vitest';
import { createPersonalToken } from '../../src/auth/personal-tokens.ts';
import { cleanUp } from '../../src/core/clean-up.ts';
import { ALL_SCOPES } from '../../src/core/scopes.ts';
import { sessions } from '../../src/mcp/sessions.ts';
import { useApp } from '../support/app.ts';
import { rawRequest } from '../support/client.ts';

const app = useApp();
const accept = 'application/json, text/event-stream';

async function openSession(token: string) {
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  const response = await rawRequest(app.url, token, 'initialize', params, { accept });
  await response.text();
  return response.headers.get('mcp-session-id') as string;
}

async function ping(token: string, id: string) {
  const response = await rawRequest(app.url, token, 'ping', {}, { accept, 'mcp-session-id': id });
  await response.text();
  return response.status;
}

it('is evicted from memory when idle, and rebuilt', async () => {
  const { token } = await app.newUser();
  const id = await openSession(token);
  expect(sessions(app.services).size).toBe(1);
  await app.advance(11 * 60);
  sessions(app.services).evictIdle();
  expect(sessions(app.services).size).toBe(0);
  expect(await ping(token, id)).toBe(200);
});

it('is rebuilt once for calls that arrive together after a restart', async () => {
  const user = await app.newUser({ era: 'legacy' });
  await app.restart();
  const added = await Promise.all(['a', 'b', 'c', 'd'].map((title) => user.call('add_task', { title })));
  expect(added.map(({ task }) => task.id).sort()).toEqual([1, 2, 3, 4]);
  expect(sessions(app.services).size).toBe(1);
});

it('belongs to the user and the client that opened it, in memory or not', async () => {
  const [user, other] = [await app.newUser(), await app.newUser()];
  const secondClient = await createPersonalToken(app.services, user.id, { name: 'second', scopes: ALL_SCOPES });
  const id = await openSession(user.token);
  const strangers = async () => [
    await ping(other.token, id),
    await ping(secondClient, id),
    await ping(user.token, 'unknown'),
  ];
  expect(await strangers()).toEqual([404, 404, 404]);
  await app.restart();
  expect(await strangers()).toEqual([404, 404, 404]);
  expect(await ping(user.token, id)).toBe(200);
});

it('ends on DELETE, or after two months unused', async () => {
  const { token } = await app.newUser();
  const [deleted, forgotten, used] = [await openSession(token), await openSession(token), await openSession(token)];
  await fetch(`${app.url}/mcp`, {
    method: 'DELETE',
    headers: { authorization: `Bearer ${token}`, 'mcp-session-id': deleted },
  });
  expect(await ping(token, deleted)).toBe(404);
  await app.advance(40 * 86_400);
  await ping(token, used);
  await app.advance(40 * 86_400);
  await cleanUp(app.services);
  expect([await ping(token, forgotten), await ping(token, used)]).toEqual([404, 200]);
});
