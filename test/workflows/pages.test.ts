import { describe, expect, it } from 'vitest';
import { useApp } from '../support/app.ts';
import { chromiumPath, useBrowser } from '../support/browser.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { addTodo, chain, own, run, storeConnection, titles, until } from './support.ts';

const app = useApp();

describe('without scripts', () => {
  it('checks, saves, triggers, runs and deletes a workflow', async () => {
    const user = await app.newUser();
    const visitor = await signedInVisitor(app, user);
    await visitor.get('/workflows/new');
    const text = `// my comment\n${JSON.stringify(chain([addTodo('from the page')]), null, 2)}`;
    const broken = await visitor.post('/workflows/save', { text: text.replace('"done"', '"dome"') });
    expect([broken.status, broken.html]).toEqual([400, expect.stringMatching(/line 7.*There is no node.*my comment/s)]);
    expect((await visitor.post('/workflows/save', { text, check: 'true' })).html).toContain('not saved yet');
    expect((await visitor.post('/workflows/save', { text })).html).toContain('Saved as version 1.');
    expect((await visitor.post('/workflows/save', { text })).html).toContain('Another workflow has the id');

    await visitor.get('/workflows/saved/test');
    expect((await visitor.post('/workflows/triggers', { id: 'test', schedule: 'mornings' })).html).toMatch(
      /not a cron schedule.*value="mornings"/s,
    );
    await visitor.post('/workflows/triggers', {
      id: 'test',
      schedule: '0 8 * * *',
      events: ['timer.overdue', 'minutes.saved'],
      publish: 'true',
    });
    expect((await user.call('list_workflows')).workflows).toMatchObject([
      { schedule: '0 8 * * *', events: ['timer.overdue', 'minutes.saved'], tool: 'workflow_test' },
    ]);
    expect((await visitor.get('/workflows/saved/test')).html).toMatch(/At 08:00, every day.*Next.*Then/s);
    expect((await visitor.post('/workflows/triggers', { id: 'test', schedule: '' })).html).toContain(
      'It has no triggers',
    );
    expect(Object.keys((await user.call('list_workflows')).workflows[0])).toEqual([
      'id',
      'name',
      'version',
      'events',
      'webhook',
      'url',
    ]);

    expect((await visitor.post('/workflows/run', { id: 'test', data: '{oops' })).status).toBe(400);
    expect((await visitor.post('/workflows/run', { id: 'test', data: '{"a": 1}' })).url.pathname).toMatch(
      /^\/workflows\/runs\//,
    );
    expect((await visitor.post('/workflows/delete', { id: 'test' })).html).toContain('No workflows yet');
  });

  it('keeps both texts of a stale editor, and renames when the id changes', async () => {
    const user = await app.newUser();
    const visitor = await signedInVisitor(app, user);
    await user.call('save_workflow', { workflow: chain([]), schedule: '0 8 * * *' });
    await visitor.get('/workflows/saved/test/edit');
    await user.call('save_workflow', { workflow: chain([], { name: 'Theirs' }) });
    const mine = { editing: 'test', text: JSON.stringify(chain([], { id: 'renamed', name: 'Mine' })) };
    const stale = await visitor.post('/workflows/save', { ...mine, base_version: '1' });
    expect([stale.status, stale.html]).toEqual([
      409,
      expect.stringMatching(/name="base_version" value="2".*Mine.*Theirs/s),
    ]);
    await visitor.post('/workflows/save', { ...mine, base_version: '2' });
    expect((await user.call('list_workflows')).workflows).toMatchObject([
      { id: 'renamed', version: 3, schedule: '0 8 * * *' },
    ]);
    expect(
      (await visitor.post('/workflows/save', { ...mine, text: '{"id": "test"}', base_version: '2' })).html,
    ).toContain('deleted or renamed');
  });

  it("offers a mended version the same input, and lets no deleted workflow's run go on", async () => {
    const user = await app.newUser();
    const visitor = await signedInVisitor(app, user);
    await user.call('save_workflow', {
      workflow: chain([own('complete_task', { task_id: '404' }, { name: 'Broken' })]),
    });
    await user.call('add_task', { title: 'Another' });
    const { run_id, error } = await run(user, { id: 'test', data: { what: 'kept' } });
    await user.call('save_workflow', {
      workflow: chain([own('add_task', { title: 'what' }), { type: 'sleep', seconds: 600 }]),
    });
    expect([error.message, (await user.call('get_run', { run_id })).note]).toEqual([
      expect.stringContaining('list_tasks'),
      expect.stringContaining('starts version 2'),
    ]);
    expect((await visitor.get('/workflows/saved/test?version=1')).html).toContain('Broken');
    const { html } = await visitor.get(`/workflows/runs/${run_id}`);
    expect(html).toMatch(/^(?!.*list_tasks).*test\?version=1.*Run version 2 on the same input.*with version 1/s);
    const rerun = (await visitor.post('/workflows/control', { run_id, action: 'rerun' })).url.pathname;
    await until(async () => (await titles(user)).includes('kept'));
    await visitor.get(`/workflows/runs/${run_id}`);
    expect((await visitor.post('/workflows/control', { run_id, action: 'rerun' })).url.pathname).toBe(rerun);

    await user.call('delete_workflow', { id: 'test' });
    expect((await visitor.get(rerun)).html).toMatch(/^(?!.*Go on from).*has been deleted/s);
    for (const action of ['retry', 'rerun'])
      expect((await user.fail('control_run', { run_id: rerun.split('/').at(-1), action })).code).toBe('cannot_retry');
  });

  it('shows a 1,000-step run a page at a time, and draws part of a very large graph', async () => {
    const user = await app.newUser();
    const visitor = await signedInVisitor(app, user);
    const { run_id } = await run(user, {
      workflow: chain(Array.from({ length: 999 }, (_, n) => ({ type: 'pick', expressions: { n: String(n) } }))),
    });
    const { html } = await visitor.get(`/workflows/runs/${run_id}?after=950`);
    expect(html.match(/step\?step=/g)).toHaveLength(50);
    expect(html).toContain('850 more nodes are not drawn');
    expect((await visitor.get(`/workflows/runs/${run_id}/step?step=999:n999`)).html).toMatch(
      /n&quot;: 997.*n&quot;: 998/s,
    );
    expect((await visitor.get(`/workflows/runs/${run_id}/step?step=nowhere`)).status).toBe(404);
  });

  it('draws cycles, repeated edges, odd ids and an empty workflow', async () => {
    const user = await app.newUser();
    const visitor = await signedInVisitor(app, user);
    const nodes = [
      {
        id: 'constructor',
        type: 'switch',
        edges: ['constructor', '__proto__', '__proto__', null, '__proto__'],
        on_error: '__proto__',
      },
      {
        id: '__proto__',
        type: 'generic',
        name: '日本語の名前',
        edges: ['constructor'],
        on_error: { any: 1 },
        tool_name: 5,
      },
    ];
    for (const workflow of [{ id: 'odd', nodes }, { id: 'empty' }]) await user.call('save_workflow', { workflow });
    const { html } = await visitor.get('/workflows/saved/odd');
    expect([html.match(/class="node/g)?.length, html.match(/class="edge/g)?.length, html.includes('NaN')]).toEqual([
      2,
      6,
      false,
    ]);
    expect((await visitor.get('/workflows/saved/empty')).html).toContain('No nodes yet');
  });

  it('keeps markup in every field as text', async () => {
    const markup = '</textarea><img src=x onerror=alert(1)>';
    const user = await app.newUser();
    const visitor = await signedInVisitor(app, user);
    const nodes = [
      { type: 'script', name: '<img src=x>', script: 'throw Error(data.markup)', on_error: 'n2' },
      { type: 'approval', name: markup, message: '{{markup}}' },
    ];
    await user.call('save_workflow', {
      workflow: chain(nodes, { name: markup, description: markup, data: { markup } }),
    });
    const { run_id } = await run(user, { id: 'test' });
    await storeConnection(await user.webContext(), markup, 'http://127.0.0.1:9/mcp');
    const paths = [
      '',
      '/runs',
      '/saved/test',
      '/saved/test/edit',
      `/runs/${run_id}`,
      `/runs/${run_id}/step?step=1:n1`,
    ].map((path) => `/workflows${path}`);
    for (const path of [...paths, `/settings/connections?url=${encodeURIComponent(markup)}`]) {
      const { html } = await visitor.get(path);
      expect([html.includes('&lt;img src=x'), html.includes('<img src=x')], path).toEqual([true, false]);
    }
  });
});

describe.skipIf(!chromiumPath)('in a browser', () => {
  const browser = useBrowser();

  it('follows a run live through an approval, a failure and a retry', async () => {
    const user = await app.newUser();
    const nodes = [
      { type: 'sleep', seconds: 600 },
      { type: 'approval', message: 'Tick it off?' },
      own('complete_task', { task_id: '1' }),
    ];
    await user.call('save_workflow', { workflow: chain(nodes) });
    const page = await browser.signedInPage(app, user);
    const complaints: string[] = [];
    page.on('console', (message) => void (message.type() === 'error' && complaints.push(message.text())));
    page.on('pageerror', (error) => complaints.push(error.message));
    await page.goto('/workflows/saved/test');
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    await page.getByRole('link', { name: 'n1: waiting' }).waitFor();
    await app.advance(600);
    await page.getByLabel('Comment').fill('go on');
    await page.getByLabel('Comment').press('Enter');
    await page.getByRole('button', { name: 'Approve' }).click();
    await page.getByRole('link', { name: 'n3: failed' }).waitFor();
    await user.call('add_task', { title: 'now it exists' });
    await page.getByRole('button', { name: 'Retry' }).click();
    await page.getByRole('link', { name: 'done: succeeded' }).waitFor();
    await page.getByRole('heading', { name: 'Result' }).waitFor();
    expect(await page.locator('pre').textContent()).toContain('"comment": "go on"');
    expect([await titles(user), complaints]).toEqual([['now it exists'], []]);
  });
});
