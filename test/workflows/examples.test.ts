import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, it } from 'vitest';
import { answerApproval, setWebhook, waitingApprovals, workflowDetails } from '../../src/features/workflows/index.ts';
import { GoogleStandIn } from '../google/stand-in/index.ts';
import { linkAccount } from '../google/support.ts';
import { addSample, save } from '../minutes/support.ts';
import { addReceiver, inboxOf, LOOPBACK_ALLOWED, onPage } from '../notifications/support.ts';
import { type TestUser, useApp } from '../support/app.ts';
import { runCli } from '../support/process.ts';
import { ended, startOutside, titles, until } from './support.ts';

const example = (name: string) => readFileSync(`examples/workflows/${name}.json`, 'utf8');
const google = new GoogleStandIn();
const tracker = await startOutside({ get_ticket: ({ number }) => ({ subject: `Printer ${number} is on fire` }) });
const app = useApp(async () => ({
  now: '2027-03-12T06:00:00Z',
  env: { ...LOOPBACK_ALLOWED, ...(await google.listen()).env },
}));
afterAll(async () => void [tracker.stop(), await google.stop()]);

describe('the examples', () => {
  it('sends the morning agenda to a channel', async () => {
    const user = await app.newUser();
    const receiver = await addReceiver(user);
    for (const [title, due] of [
      ['Old', '2027-03-01'],
      ['Now', '2027-03-12'],
      ['Later', '2027-03-13'],
    ])
      await user.call('add_task', { title, due });
    await user.call('save_workflow', { workflow: example('morning-agenda'), schedule: '30 7 * * 1-5' });
    await app.advance(2 * 3600);
    expect(await until(() => receiver.messages().find(({ title }) => title.endsWith('2 for today')))).toMatchObject({
      body: 'Overdue: Old\nNow',
    });
  });

  async function approveMinutes(user: TestUser) {
    await user.call('save_workflow', { workflow: example('minutes-to-tasks'), events: ['minutes.saved'] });
    await save(user, await addSample(user));
    const { id, message } = await until(async () => (await waitingApprovals(await user.webContext()))[0]);
    expect([message, await titles(user)]).toEqual([expect.stringContaining('(Tom Lindqvist)'), []]);
    await onPage(user, answerApproval, { id, approved: true });
    expect((await ended(user, (await user.call('list_runs')).runs[0].run_id)).status).toBe('succeeded');
    const todos = await titles(user);
    expect(todos).toHaveLength(message.split('\n- ').length - 1);
    return todos;
  }

  it('turns saved minutes into todos and Google tasks, once approved', async () => {
    const user = await app.newUser();
    await linkAccount(app, google, user.email);
    const todos = await approveMinutes(user);
    expect((await user.call('google_task_list')).tasks.map(({ title }) => title).sort()).toEqual(todos);
  });

  it('adds the todos and says why not the rest, without Google', async () => {
    const user = await app.newUser();
    await approveMinutes(user);
    expect((await inboxOf(user)).map(({ title }) => title).join()).toContain('Added to todos, but not to Google Tasks');
  });

  it('makes a todo of a webhook and an outside tool', async () => {
    const user = await app.newUser();
    await user.call('save_workflow', {
      workflow: example('webhook-to-todo').replace('https://tracker.example.com/mcp', tracker.url),
    });
    await onPage(user, setWebhook, { id: 'webhook-to-todo', enabled: true });
    const { webhook } = await workflowDetails(await user.webContext(), 'webhook-to-todo');
    const reply = await fetch(webhook.url, {
      method: 'POST',
      body: '{"ticket": 7}',
      headers: { authorization: `Bearer ${webhook.secret}` },
    });
    expect((await ended(user, (await reply.json()).run_id)).result.task).toMatchObject({
      title: '#7 Printer 7 is on fire',
      due: '2027-03-13',
    });
  });
});

describe('minutehand workflow push', () => {
  const push = (name: string, token: string, ...flags: string[]) =>
    runCli(['workflow', 'push', `examples/workflows/${name}.json`, '--server', app.url, ...flags], {
      MINUTEHAND_TOKEN: token,
    });

  it('saves a file with its comments and triggers, and runs it there', async () => {
    const user = await app.newUser();
    const { code, stdout, stderr } = await push('morning-agenda', user.token, '--schedule', '0 8 * * *', '--run');
    expect([code, JSON.parse(stdout).status, stderr]).toEqual([
      0,
      'succeeded',
      expect.stringContaining('Saved morning-agenda as version 1'),
    ]);
    expect(await workflowDetails(await user.webContext(), 'morning-agenda')).toMatchObject({
      text: example('morning-agenda'),
      workflow: { schedule: '0 8 * * *' },
    });
  });

  it('exits with 1 when the run fails or the token is missing or wrong', async () => {
    const user = await app.newUser();
    expect(await push('webhook-to-todo', user.token, '--dry-run', '--data', '{}')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('invalid_input'),
    });
    for (const token of ['', 'wrong'])
      expect(await push('morning-agenda', token)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('MINUTEHAND_TOKEN'),
      });
  });
});
