import { readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import {
  addModelKey,
  answerApproval,
  EXAMPLES,
  setWebhook,
  waitingApprovals,
  workflowDetails,
} from '../../src/features/workflows/index.ts';
import { GoogleStandIn } from '../google/stand-in/index.ts';
import { linkAccount } from '../google/support.ts';
import { addSample, DRAFT, FLAWED, save } from '../minutes/support.ts';
import { addReceiver, inboxOf, LOOPBACK_ALLOWED, onPage } from '../notifications/support.ts';
import { type TestUser, useApp } from '../support/app.ts';
import { runCli } from '../support/process.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { teamUp } from '../teams/support.ts';
import { ended, run, startOutside, titles, until } from './support.ts';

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

  async function switchOn(user: TestUser, example: string, fields = {}) {
    const visitor = await signedInVisitor(app, user);
    await visitor.get('/workflows');
    return { visitor, ...(await visitor.post('/workflows/examples/switch-on', { example, ...fields })) };
  }

  it('are each switched on in one step, validate without a doubt, and say what they need', async () => {
    const user = await app.newUser();
    expect(EXAMPLES.map(({ id }) => `${id}.json`).sort()).toEqual(readdirSync('examples/workflows').sort());
    const needs = {
      'draft-minutes': 'no key for Anthropic',
      'morning-agenda': 'add a channel',
      'webhook-to-todo': 'a server of yours',
    };
    for (const { id } of EXAMPLES) {
      expect((await switchOn(user, id)).html, id).toContain(needs[id] ?? 'Switched on');
      const { warnings } = await user.call('save_workflow', { workflow: example(id), validate_only: true });
      expect(warnings.filter((warning) => warning.startsWith('line'))).toEqual([]);
    }
    for (const { id, schedule, events, webhook } of (await user.call('list_workflows')).workflows)
      expect(Boolean(schedule || events.length || webhook), id).toBe(true);
  });

  it('count all that is due, and explain an empty day', async () => {
    const user = await app.newUser();
    await switchOn(user, 'morning-agenda');
    expect((await run(user, { id: 'morning-agenda' })).result.outcome).toContain('Nothing is overdue');
    for (let count = 0; count < 62; count++) await user.call('add_task', { title: `Task ${count}`, due: 'today' });
    await run(user, { id: 'morning-agenda' });
    expect(await inboxOf(user)).toMatchObject([
      { title: expect.stringMatching(/ 62 for today$/), body: expect.stringContaining('and more') },
    ]);
  });

  it('review the week, and list whom to chase', async () => {
    const user = await app.newUser();
    await user.call('complete_task', { task_id: (await user.call('add_task', { title: 'Shipped' })).task.id });
    await user.call('add_task', { title: 'Next up', due: 'in 3 days' });
    for (const [title, due] of [
      ['Send the quote', '2027-03-01'],
      ['Not yet', 'in 3 days'],
      ['Just asked', undefined],
    ])
      await user.call('add_task', { title, due, owner: 'Tom' });
    for (const id of ['weekly-review', 'chase-waiting']) {
      await switchOn(user, id);
      await run(user, { id });
    }
    const [chase, review] = await inboxOf(user);
    expect(chase.body).toBe('Tom: Send the quote, due 2027-03-01');
    expect(review.body).toMatch(
      /^Finished: 1\n- Shipped\n\nOverdue: 0\n\nDue in the next seven days: 1\n- Next up\n\nWaiting on others: 3/,
    );
  });

  it("draft, check and repair the minutes with the person's model, and send the items once approved", async () => {
    const prompts: string[] = [];
    const replies = [
      FLAWED,
      `<think>\n# Plan\n</think>Here they are:\n\n\`\`\`markdown\n${DRAFT}\n\`\`\`\nAnything else?`.replaceAll(
        '\n',
        '\r\n',
      ),
      '{"quotes": [{"draft_line": 9, "quote": "never said"}]}',
    ];
    const model = await startOutside();
    onTestFinished(model.stop);
    model.intercept = async (request, response) => {
      prompts.push(JSON.parse(await text(request)).messages.at(-1).content);
      const choices = [{ finish_reason: 'stop', message: { role: 'assistant', content: replies.shift() } }];
      return response.setHeader('content-type', 'application/json').end(JSON.stringify({ choices }));
    };
    const [user, tom] = [await app.newUser(), await app.newUser()];
    await tom.call('update_settings', { name: 'Tom Lindqvist' });
    await teamUp(app, 'Catalogue', user, tom);
    const phone = await addReceiver(user);
    await onPage(user, addModelKey, { provider: 'openai_compatible', base_url: `${model.origin}/v1` });
    const { visitor, html } = await switchOn(user, 'draft-minutes', { provider: 'openai_compatible', model: 'local' });
    expect(html).not.toContain('It still needs');

    const note_id = await addSample(user);
    expect((await ended(user, (await user.call('list_runs')).runs[0].run_id)).error).toBeUndefined();
    const ready = await until(() => phone.messages().find(({ title }) => title.endsWith('Minutes are ready')));
    expect(prompts).toEqual([
      expect.stringContaining('<note>'),
      expect.stringMatching(/"unsupported":"\$9,500".*"passages"/s),
      expect.stringMatching(/<draft>\n1: # (?!.*(```|Anything else|\r)).*"passages"/s),
    ]);
    expect((await user.fail('read_minutes', { note_id })).code).toMatch(/not_found|not_saved/);

    const preview = await visitor.get(ready.url);
    await visitor.post(`${preview.url.pathname}/approve`);
    expect((await user.call('read_minutes', { note_id })).markdown).toContain('$9,000');
    await until(async () => (await titles(tom)).some((title) => title.includes('printer')));
  });

  it('withdraw the request about an earlier revision', async () => {
    const user = await app.newUser();
    await switchOn(user, 'minutes-to-tasks');
    const [ctx, note_id] = [await user.webContext(), await addSample(user)];
    await save(user, note_id, DRAFT.replace(/^.*printer \| Tom.*\n/m, ''));
    const older = await until(async () => (await waitingApprovals(ctx))[0]);
    await save(user, note_id);
    const newer = await until(async () => (await waitingApprovals(ctx))[0]);
    expect(newer.message).toContain('revision 2');
    await onPage(user, answerApproval, { id: newer.id, approved: false });
    await expect(onPage(user, answerApproval, { id: older.id, approved: true })).rejects.toThrow(/withdrawn/);
    const [second, first] = (await user.call('list_runs')).runs;
    expect((await user.fail('control_run', { run_id: first.run_id, action: 'retry' })).text).toContain('withdrawn');
    await ended(user, second.run_id);
    expect([await titles(user), (await inboxOf(user)).filter(({ read }) => !read)]).toEqual([[], []]);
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
