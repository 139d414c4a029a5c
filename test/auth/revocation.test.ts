import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, it } from 'vitest';
import { createPersonalToken, listPersonalTokens } from '../../src/auth/personal-tokens.ts';
import { cleanUp } from '../../src/core/clean-up.ts';
import { ALL_SCOPES } from '../../src/core/scopes.ts';
import { listScheduled } from '../../src/features/notifications/index.ts';
import { listTimers } from '../../src/features/timers/index.ts';
import { inboxOf, onPage } from '../notifications/support.ts';
import { useApp } from '../support/app.ts';
import { type Connection, rawRequest } from '../support/client.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { addTodo, chain, ended, own, run, titles, until } from '../workflows/support.ts';
import { ALLOW, authorize, obtainTokens, postForm } from './oauth-client.ts';

const app = useApp();

const sleeper = (seconds: number, title: string) => chain([{ type: 'sleep', seconds }, addTodo(title)]);
const onCompletion = (id: string) => ({
  workflow: chain([addTodo(`From ${id}`)], { id, name: `Flow ${id}` }),
  events: ['task.completed'],
});

async function completeATodo(user: Connection) {
  await user.call('complete_task', { task_id: (await user.call('add_task', { title: 'Done' })).task.id });
}

/** A person with a token of their own, and a client that they have connected. */
async function connected() {
  const user = await app.newUser();
  const visitor = await signedInVisitor(app, user);
  const tokens = await obtainTokens(app.url, visitor);
  async function revoke() {
    await visitor.get('/settings/clients');
    await visitor.post('/settings/clients/revoke', { client: tokens.client_id });
  }
  const flow = async (id: string) => (await user.call('list_workflows', { id })).workflows[0];
  return { user, visitor, tokens, revoke, flow, client: await app.connect(tokens.access_token) };
}

describe('revoking a client', () => {
  it('says beforehand what will stop, stops that and nothing else, and lets the person take a workflow over', async () => {
    const { user, visitor, client, revoke, flow } = await connected();
    await client.call('save_workflow', { ...onCompletion('theirs'), schedule: '0 * * * *', publish: true });
    await user.call('save_workflow', onCompletion('mine'));
    const sleeping = await run(client, { workflow: sleeper(600, 'Late') });
    const mine = await run(user, { workflow: sleeper(600, 'Mine, late') });
    await client.call('notify', { message: 'Theirs', at: 'in 5 hours' });
    await run(client, { workflow: chain([own('notify', { message: '"Through a run"', at: '"in 5 hours"' })]) });
    await user.call('notify', { message: 'Mine', at: 'in 5 hours' });
    await client.call('start-timer', { expected_seconds: 600 });
    expect((await visitor.get('/settings/clients')).html).toContain(
      'Revoking it pauses the workflow &quot;Flow theirs&quot;, cancels 1 unfinished run, drops 2 scheduled messages and stops 1 timer.',
    );

    await revoke();
    await app.advance(3601);
    await completeATodo(user);
    await ended(user, mine.run_id);
    await until(async () => (await titles(user)).includes('From mine'));
    expect((await user.call('list_runs', { id: 'theirs' })).runs).toEqual([]);
    expect((await user.call('get_run', { run_id: sleeping.run_id })).status).toBe('cancelled');
    expect((await onPage(user, listScheduled)).notifications).toMatchObject([{ body: 'Mine' }]);
    expect((await onPage(user, listTimers)).timers).toEqual([]);
    expect(await inboxOf(user)).toMatchObject([{ title: 'Flow theirs is paused' }]);
    expect((await flow('theirs')).paused).toContain('Test client, which saved it, has lost its access');
    expect((await user.client.listTools()).tools.map(({ name }) => name)).not.toContain('workflow_theirs');

    await user.call('save_workflow', { workflow: chain([addTodo('From theirs')], { id: 'theirs', name: 'Edited' }) });
    expect((await user.fail('run_workflow', { id: 'theirs' })).code).toBe('workflow_paused');
    expect((await user.fail('control_run', { run_id: sleeping.run_id, action: 'retry' })).code).toBe('cannot_retry');

    expect((await visitor.get('/workflows/saved/theirs')).html).toContain('Take it over');
    expect((await visitor.post('/workflows/take-over', { id: 'theirs', version: '1' })).status).toBe(409);
    await visitor.post('/workflows/take-over', { id: 'theirs', version: '2' });
    await completeATodo(user);
    await until(async () => (await titles(user)).includes('From theirs'));
    expect(await titles(user)).not.toContain('Late');
    expect((await flow('theirs')).next_run).toBeDefined();
  });

  it("ends its open calls, also one that waits for somebody else's run", async () => {
    const { user, client, revoke } = await connected();
    const { run_id } = await run(user, { workflow: sleeper(50, 'Secret') });
    const waiting = [
      client.fail('get_run', { run_id, wait_seconds: 55 }),
      client.attempt('run_workflow', { workflow: sleeper(50, 'Late'), wait_seconds: 55 }),
    ];
    await until(async () => (await user.call('list_runs', { status: 'waiting' })).runs.length === 2);
    await revoke();
    expect(await Promise.all(waiting)).toMatchObject([{ code: 'access_revoked' }, { code: 'access_revoked' }]);
  });

  it('pauses a workflow of the person to which the client gave a trigger', async () => {
    const { user, client, revoke, flow } = await connected();
    const later = own('notify', { message: '"Later"', at: '"in 5 hours"' });
    await user.call('save_workflow', { workflow: chain([later], { id: 'quiet' }) });
    await client.call('save_workflow', { id: 'quiet', events: ['task.completed'] });
    const scheduled = async () => (await onPage(user, listScheduled)).notifications.length;
    await completeATodo(user);
    await until(scheduled);
    await revoke();
    expect(await scheduled()).toBe(0);
    expect((await flow('quiet')).paused).toBeDefined();
  });

  it('leaves nothing going that was being saved at that moment', async () => {
    const { user, client, revoke } = await connected();
    const saves = Array.from({ length: 12 }, (_, n) =>
      client.attempt('save_workflow', onCompletion(`w${n}`)).catch(() => {}),
    );
    await Promise.race(saves);
    await revoke();
    await Promise.all(saves);
    const { workflows } = await user.call('list_workflows');
    expect(workflows.length).toBeGreaterThan(0);
    expect(workflows.filter(({ paused }) => !paused)).toEqual([]);
  });

  it.each(['access_token', 'refresh_token'])('has the same effect when the client gives up its %s', async (which) => {
    const { client, tokens, flow } = await connected();
    await client.call('save_workflow', onCompletion('left'));
    await postForm(`${app.url}/revoke`, { token: tokens[which], client_id: tokens.client_id });
    expect((await flow('left')).paused).toBeDefined();
  });
});

it('revoking a personal token pauses its workflows, and expiry does not', async () => {
  const { user, visitor, flow } = await connected();
  for (const name of ['revoked', 'expired']) {
    const token = await createPersonalToken(app.services, user.id, { name, scopes: ALL_SCOPES, days: 1 });
    await (await app.connect(token)).call('save_workflow', onCompletion(name));
  }
  const { id = '' } = (await listPersonalTokens(app.services, user.id)).find(({ name }) => name === 'revoked') ?? {};
  expect((await visitor.get('/settings/tokens')).html).toContain('Revoking it pauses the workflow &quot;Flow revoked');
  await visitor.post('/settings/tokens/revoke', { id });
  await app.advance(2 * 86_400);
  await cleanUp(app.services);
  await completeATodo(user);
  await until(async () => (await titles(user)).includes('From expired'));
  expect((await flow('revoked')).paused).toContain('The token "revoked"');
});

it('the latest consent holds, and the same consent on a second computer ends nothing', async () => {
  const { visitor, client, tokens, flow } = await connected();
  await client.call('save_workflow', onCompletion('wide'));
  async function connectAgain(consent: typeof ALLOW) {
    const { exchange } = await authorize(visitor, { client_id: tokens.client_id }, consent);
    return app.connect((await postForm(`${app.url}/token`, exchange)).access_token);
  }
  await connectAgain(ALLOW);
  await client.call('list_notes');
  expect((await flow('wide')).paused).toBeUndefined();

  const narrow = await connectAgain({ ...ALLOW, area: ['todos'] });
  expect((await rawRequest(app.url, tokens.access_token, 'tools/list')).status).toBe(401);
  expect((await tokens.refresh()).error).toBe('invalid_grant');
  expect((await flow('wide')).paused).toContain('less access');
  expect((await narrow.call('list_tasks')).tasks).toEqual([]);
});

it("a deleted workflow's run cannot go on", async () => {
  const { user, visitor } = await connected();
  await user.call('save_workflow', { workflow: sleeper(600, 'Late') });
  const { run_id } = await run(user, { id: 'test' });
  await user.call('delete_workflow', { id: 'test' });
  expect((await visitor.get(`/workflows/runs/${run_id}`)).html).not.toContain('Go on');
  expect((await visitor.post('/workflows/control', { run_id, action: 'retry' })).status).toBeGreaterThanOrEqual(400);
  expect((await user.fail('control_run', { run_id, action: 'retry' })).text).toContain('has been deleted');
});

it('refuses a request whose body arrives after its token or address has ended', async () => {
  const { user, visitor, tokens, revoke } = await connected();
  await visitor.get('/settings/note-takers');
  const noteTaker = /\/note-takers\/[\w-]+/.exec((await visitor.post('/settings/note-takers')).html)?.[0];
  const bodies = {
    '/mcp': JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'list_tasks' } }),
    '/agent-events': JSON.stringify({ moment: 'prompt', session: 'one' }),
    '/notes': 'Mina: Hello.',
    [`${noteTaker}`]: 'Tom: Hello.',
  };
  const headers = { authorization: `Bearer ${tokens.access_token}`, expect: '100-continue' };
  const slow = Object.keys(bodies).map((path) => request(app.url + path, { method: 'POST', headers }));
  const statuses = slow.map(async (each) => (await once(each, 'response'))[0].resume().statusCode);
  await Promise.all(slow.map((each) => once(each, 'continue')));
  await visitor.post('/settings/note-takers/remove');
  await revoke();
  for (const each of slow) each.end(bodies[each.path]);
  expect(await Promise.all(statuses)).toEqual([401, 401, 401, 404]);
  expect((await user.call('list_notes')).notes).toEqual([]);
});
