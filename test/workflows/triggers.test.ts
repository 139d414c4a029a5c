import { createHmac } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { invoke } from '../../src/core/invoke.ts';
import { setWebhook, workflowDetails } from '../../src/features/workflows/index.ts';
import { inboxOf } from '../notifications/support.ts';
import { startTestApp, type TestUser, useApp } from '../support/app.ts';
import { createStorage, postgresUrl } from '../support/storage.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { addTodo, chain, ended, own, titles, until } from './support.ts';

const app = useApp({ now: '2027-03-12T10:00:00Z' });

async function finishedRuns(user: Pick<TestUser, 'call'>, count: number) {
  return until(async () => {
    const { runs } = await user.call('list_runs');
    return runs.length >= count && runs.every(({ status }) => status !== 'running') && runs;
  });
}

async function complete(user: Pick<TestUser, 'call'>, title: string) {
  await user.call('complete_task', { task_id: (await user.call('add_task', { title })).task.id });
}

async function webhookOf(user: TestUser) {
  const ctx = await user.webContext();
  await invoke(setWebhook, { id: 'test', enabled: true, replace: true }, ctx);
  return (await workflowDetails(ctx, 'test')).webhook as { url: string; secret: string };
}

describe('a schedule', () => {
  it("follows the user's time zone and its clock change, and makes one run of missed times", async () => {
    const user = await app.newUser();
    const next = async () => (await user.call('list_workflows')).workflows[0].next_run;
    await user.call('save_workflow', { workflow: chain([addTodo('tick')]), schedule: '30 7 * * 1-5' });
    expect(await next()).toMatch(/^2027-03-15T07:30:00/);
    await user.call('update_settings', { timezone: 'America/New_York' });
    expect(await next()).toBe('2027-03-12T07:30:00-05:00');
    await app.advance(3 * 3600);
    expect(await finishedRuns(user, 1)).toMatchObject([{ trigger: 'schedule', status: 'succeeded' }]);
    expect(await next()).toBe('2027-03-15T07:30:00-04:00');
    await app.advance(7 * 86_400);
    await finishedRuns(user, 2);
    expect([await next(), await titles(user)]).toEqual(['2027-03-22T07:30:00-04:00', ['tick', 'tick']]);
    expect((await user.call('save_workflow', { id: 'test', schedule: 'none' })).saved.next_run).toBeUndefined();
  });

  it('comes back when the clock has jumped ahead and is set right', async () => {
    const user = await app.newUser();
    const next = async () => (await user.call('list_workflows')).workflows[0].next_run;
    await user.call('save_workflow', { workflow: chain([]), schedule: '0 3 * * *' });
    const proper = await next();
    await app.advance(9 * 86_400);
    await finishedRuns(user, 1);
    expect(await next()).not.toBe(proper);
    await app.advance(-9 * 86_400);
    await until(async () => (await next()) === proper);
    await app.advance(86_400);
    await finishedRuns(user, 2);
  });

  it.each(['* * * * * *', '7 30', 'every morning', '61 * * * *', '0 0 31 2 *'])('refuses "%s"', async (schedule) => {
    expect((await (await app.newUser()).fail('save_workflow', { workflow: chain([]), schedule })).code).toBe(
      'invalid_schedule',
    );
  });
});

describe('an event', () => {
  const completesOne = (id: string) => chain([addTodo(id), own('complete_task', { task_id: 'task.id' })], { id });

  it("starts one run of the user's own workflow", async () => {
    const [user, other] = [await app.newUser(), await app.newUser()];
    await user.call('save_workflow', {
      workflow: chain([own('add_task', { title: "'After ' & task.title" })]),
      events: ['task.completed'],
    });
    await complete(other, 'theirs');
    await complete(user, 'mine');
    await user.attempt('complete_task', { task_id: 1 });
    expect(await finishedRuns(user, 1)).toHaveLength(1);
    expect(await titles(user)).toEqual(['After mine', 'mine']);
  });

  it('stops workflows that trigger themselves or each other, and says so', async () => {
    const user = await app.newUser();
    for (const id of ['a', 'b'])
      await user.call('save_workflow', { workflow: completesOne(id), events: ['task.completed'] });
    await complete(user, 'start');
    expect(await finishedRuns(user, 4)).toHaveLength(4);
    expect((await user.call('list_workflows')).workflows[0].skipped).toContain('may not trigger itself');
  });

  it('stops a loop that goes through a timer', async () => {
    const user = await app.newUser();
    await user.call('save_workflow', {
      workflow: chain([own('start-timer', { expected_seconds: '60' })]),
      events: ['timer.overdue'],
    });
    await user.call('start-timer', { expected_seconds: 60 });
    await app.advance(120);
    expect(await finishedRuns(user, 1)).toMatchObject([{ trigger: 'timer.overdue', status: 'succeeded' }]);
    await app.advance(120);
    await until(async () => (await user.call('list_workflows')).workflows[0].skipped);
    expect((await user.call('list_runs')).runs).toHaveLength(1);
  });
});

describe('a webhook', () => {
  it('needs its secret, starts one run a delivery, and takes no mocks', async () => {
    const user = await app.newUser();
    await user.call('save_workflow', { workflow: chain([own('add_task', { title: 'title' })]) });
    const { url, secret } = await webhookOf(user);
    const body = JSON.stringify({ title: 'hooked', __mocks__: { n1: {} } });
    const post = (headers: Record<string, string>, sent = body) => fetch(url, { method: 'POST', body: sent, headers });
    const authorization = `Bearer ${secret}`;
    expect([(await post({})).status, (await post({ authorization: 'Bearer wrong' })).status]).toEqual([401, 401]);
    expect([
      (await post({ authorization }, '{')).status,
      (await post({ authorization }, ' '.repeat(2 ** 20 + 1))).status,
    ]).toEqual([400, 413]);

    const repeats = await Promise.all([1, 2, 3, 4].map(() => post({ authorization, 'idempotency-key': 'one' })));
    expect(repeats.map(({ status }) => status).sort()).toEqual([200, 200, 200, 202]);
    expect(new Set(await Promise.all(repeats.map(async (reply) => (await reply.json()).run_id))).size).toBe(1);
    const signature = `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
    expect((await post({ 'x-hub-signature-256': signature, 'x-github-delivery': 'two' })).status).toBe(202);
    expect((await post({ 'x-hub-signature-256': signature }, '{}')).status).toBe(401);
    await finishedRuns(user, 2);
    expect(await titles(user)).toEqual(['hooked', 'hooked']);
    expect(JSON.stringify(await user.call('list_workflows', { id: 'test' }))).not.toContain(secret);
    await webhookOf(user);
    expect((await post({ authorization })).status).toBe(401);
  });

  it("takes GitHub's ping, form body and event name", async () => {
    const user = await app.newUser();
    await user.call('save_workflow', { workflow: chain([]) });
    const { url, secret } = await webhookOf(user);
    const body = new URLSearchParams({ payload: '{"title": "a + b & ü"}' });
    const signature = `sha256=${createHmac('sha256', secret).update(String(body)).digest('hex')}`;
    const deliver = (event: string) =>
      fetch(url, { method: 'POST', body, headers: { 'x-github-event': event, 'x-hub-signature-256': signature } });
    expect([(await deliver('ping')).status, (await user.call('list_runs')).runs]).toEqual([200, []]);
    const { run_id } = await (await deliver('issues')).json();
    expect((await ended(user, run_id)).result).toEqual({ title: 'a + b & ü', webhook_event: 'issues' });
  });

  it('refuses a body that does not fit without using its key, and shows an example that does', async () => {
    const user = await app.newUser();
    const json_schema = { required: ['ticket'], properties: { ticket: { type: 'integer' } } };
    await user.call('save_workflow', { workflow: chain([], { event: { json_schema } }) });
    const { url, secret } = await webhookOf(user);
    const headers = {
      authorization: `Bearer ${secret}`,
      'idempotency-key': 'k',
      'content-type': 'application/x-www-form-urlencoded',
    };
    const refused = await fetch(url, { method: 'POST', body: '{}', headers });
    expect([refused.status, (await refused.json()).message]).toEqual([400, expect.stringContaining('ticket')]);
    const { html } = await (await signedInVisitor(app, user)).get('/workflows/saved/test');
    const body = /-d '(.*?)'/.exec(html)?.[1].replaceAll('&quot;', '"');
    const { run_id } = await (await fetch(url, { method: 'POST', body, headers })).json();
    expect((await ended(user, run_id)).result).toEqual({ ticket: 1 });
  });

  it('tells the person when a run that nobody watches fails', async () => {
    const user = await app.newUser();
    await user.call('save_workflow', {
      workflow: chain([own('complete_task', { task_id: '404' })], { name: 'Doomed' }),
    });
    const { url, secret } = await webhookOf(user);
    const { run_id } = await (
      await fetch(url, { method: 'POST', headers: { authorization: `Bearer ${secret}` } })
    ).json();
    expect((await ended(user, run_id)).status).toBe('failed');
    const inbox = await invoke(app.services.catalog.findOperation('list_notifications'), {}, await user.webContext());
    expect(inbox.notifications).toMatchObject([
      { title: 'Doomed failed', body: expect.not.stringContaining('list_tasks') },
    ]);

    // The same cause again is no news, but another one is.
    const fire = async () =>
      ended(
        user,
        (await (await fetch(url, { method: 'POST', headers: { authorization: `Bearer ${secret}` } })).json()).run_id,
      );
    await fire();
    await user.call('save_workflow', { workflow: chain([{ type: 'script', script: 'throw 1' }], { name: 'Doomed' }) });
    await fire();
    expect(await inboxOf(user)).toHaveLength(2);
  });
});

describe.skipIf(!postgresUrl)('two replicas', () => {
  it('start one run for each event and each scheduled time, and share the published tools', async () => {
    const storage = await createStorage();
    const now = '2027-03-12T10:00:00Z';
    const [one, two] = [await startTestApp({ storage, now }), await startTestApp({ storage, now })];
    try {
      const here = await one.newUser();
      const there = await two.connect(here.token);
      const tools = async () =>
        (await there.client.listTools(undefined, { cacheMode: 'bypass' })).tools.map(({ name }) => name);
      expect(await tools()).not.toContain('workflow_test');
      await here.call('save_workflow', {
        workflow: chain([addTodo('ran')]),
        events: ['task.completed'],
        schedule: '0 12 * * *',
        publish: true,
      });
      await until(async () => (await tools()).includes('workflow_test'));
      await Promise.all([here, there, here, there].map((user) => complete(user, 'cause')));
      await one.advance(3 * 3600);
      expect(await finishedRuns(here, 5)).toHaveLength(5);
      expect((await titles(here)).filter((title) => title === 'ran')).toHaveLength(5);
    } finally {
      await Promise.all([one.stop(), two.stop()]);
      await storage.remove();
    }
  });
});
