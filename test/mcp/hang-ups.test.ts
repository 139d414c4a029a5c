import { once } from 'node:events';
import { request } from 'node:http';
import { afterEach, expect, it, vi } from 'vitest';
import { addSample, previewed } from '../minutes/support.ts';
import { useApp } from '../support/app.ts';
import { type Data, rawRequest } from '../support/client.ts';

const app = useApp();
const accept = 'application/json, text/event-stream';
afterEach(() => vi.restoreAllMocks());

const message = (id: number | undefined, method: string, params?: object) => ({ jsonrpc: '2.0', id, method, params });
const addTask = (id: number, title: string) => message(id, 'tools/call', { name: 'add_task', arguments: { title } });

const send = (token: string, body: unknown, headers = {}) =>
  fetch(`${app.url}/mcp`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, ...headers },
    body: JSON.stringify(body),
  });

async function openSession(token: string) {
  const params = { protocolVersion: '2025-03-26', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  const response = await rawRequest(app.url, token, 'initialize', params, { accept });
  return response.headers.get('mcp-session-id') as string;
}

it('does not run a call, or keep its timer, when the client left while it waited', async () => {
  const user = await app.newUser();
  const session = { accept, 'mcp-session-id': await openSession(user.token) };
  // An hour on, the session's row is read again, and the call waits for that.
  await app.advance(3601);
  const { db } = app.services;
  const update = db.update.bind(db);
  const leaving = request(`${app.url}/mcp`, {
    method: 'POST',
    headers: { authorization: `Bearer ${user.token}`, ...session },
  }).on('error', () => {});
  const released = new Promise((release) => {
    vi.spyOn(db, 'update').mockImplementationOnce((table) => {
      const builder: Data = update(table);
      const set = builder.set.bind(builder);
      builder.set = (values: object) => {
        const query = set(values);
        const execute = query.execute;
        query.execute = async () => {
          await once(leaving.destroy(), 'close').catch(() => {});
          await fetch(`${app.url}/readyz`);
          return execute().finally(release);
        };
        return query;
      };
      return builder;
    });
  });
  const timers = vi.spyOn(globalThis, 'setInterval');
  leaving.end(JSON.stringify(addTask(1, 'Never wanted')));
  await released;
  expect((await user.call('list_tasks')).tasks).toEqual([]);
  const keptAlive = timers.mock.calls
    .map(([, , res]) => res as Data)
    .filter((res) => res?.closed && !res.writableEnded);
  expect(keptAlive).toHaveLength(0);
});

it('withdraws a question that nobody answered, so that the client can close it', async () => {
  const user = await app.newUser({ era: 'legacy', elicit: () => 'accept' });
  const draft = await previewed(user, await addSample(user));
  const timers = vi.spyOn(globalThis, 'setTimeout');
  let withdrawn = false;
  user.client.setRequestHandler('elicitation/create', async (_message, { mcpReq }) => {
    const [giveUp] = timers.mock.calls.find(([, delay]) => delay === 10 * 60_000) ?? [];
    setImmediate(() => giveUp?.());
    await once(mcpReq.signal, 'abort');
    withdrawn = true;
    return { action: 'cancel' };
  });
  await user.fail('save_minutes', draft);
  await expect.poll(() => withdrawn).toBe(true);
});

it("keeps apart different users' calls with one id", async () => {
  const users = [await app.newUser(), await app.newUser(), await app.newUser()];
  const answers = await Promise.all(users.map(async ({ token, id }) => (await send(token, addTask(7, id))).json()));
  expect(answers.map(({ id, result }: Data) => [id, result.structuredContent.task.title])).toEqual(
    users.map(({ id }) => [7, id]),
  );
});

it('answers every request of a batch, and refuses one that it could not answer whole', async () => {
  const user = await app.newUser();
  const answers: Data = await (await send(user.token, [addTask(1, 'a'), message(2, 'ping')])).json();
  expect(answers.map(({ id }: Data) => id)).toEqual([1, 2]);
  expect((await send(user.token, [addTask(1, 'b'), addTask(1, 'c')])).status).toBe(400);
  const cancel = message(undefined, 'notifications/cancelled', { requestId: 1 });
  expect((await send(user.token, [addTask(1, 'd'), cancel])).status).toBe(400);
  expect((await user.call('list_tasks')).tasks).toHaveLength(1);
});

it('refuses a batch in a session that is not there', async () => {
  const { token } = await app.newUser();
  const batch = [message(1, 'ping'), message(2, 'ping')];
  expect((await send(token, batch, { accept, 'mcp-session-id': 'unknown' })).status).toBe(404);
  expect((await send(token, batch, { accept, 'mcp-session-id': await openSession(token) })).status).toBe(200);
});

it('takes odd addresses and handshakes without a server error', async () => {
  const { token } = await app.newUser();
  expect((await fetch(`${app.url}//[`)).status).toBe(404);
  const ping = {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify(message(1, 'ping')),
  };
  expect((await fetch(`${app.url}/mcp/`, ping)).status).toBe(200);
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'a', version: '1' }, x: 'X' };
  const body = JSON.stringify(message(1, 'initialize', params)).replace('"X"', '['.repeat(20_000) + ']'.repeat(20_000));
  expect((await fetch(`${app.url}/mcp`, { ...ping, headers: { ...ping.headers, accept }, body })).status).toBe(400);
});
