import { afterAll, describe, expect, it } from 'vitest';
import { GoogleStandIn } from '../google/stand-in/index.ts';
import { linkAccount } from '../google/support.ts';
import { MARKUP, seriousViolations } from '../pages/checks.ts';
import { type TestUser, useApp } from '../support/app.ts';
import { chromiumPath, useBrowser } from '../support/browser.ts';
import { chain, run } from '../workflows/support.ts';
import { showInHost } from './host.ts';

const google = new GoogleStandIn();
const app = useApp(async () => ({ now: '2027-03-03T09:00:00Z', env: (await google.listen()).env }));
afterAll(() => google.stop());

const pending = async (user: TestUser) =>
  (await user.call('list_tasks', { status: 'pending' })).tasks.map(({ title, due }: never) => `${title} ${due}`);

it.each([
  ['todos', 'ui://minutehand/agenda.html'],
  ['minutes', 'ui://minutehand/preview.html'],
])('serves the view of the %s toolset with that toolset alone', async (toolset, uri) => {
  const { client } = await app.newUser({ query: `?toolsets=${toolset}` });
  expect(JSON.stringify((await client.listTools()).tools)).toContain(uri);
  expect((await client.readResource({ uri })).contents).toMatchObject([{ text: expect.stringMatching(/^<!doctype/) }]);
});

describe.skipIf(!chromiumPath)('the agenda in a chat', () => {
  const browser = useBrowser();

  it('ticks and unticks a todo in place, tells the model, and remembers', async () => {
    const user = await app.newUser();
    await user.call('add_task', { title: 'Water plants', due: 'today', repeat: 'every week' });
    const { view, show, asked } = await showInHost(await browser.newPage(), user, 'get_agenda');
    await view.getByLabel('Water plants').check();
    await view.getByText('Next: Wed 10 Mar').waitFor();
    expect(await pending(user)).toEqual(['Water plants 2027-03-10']);
    await expect.poll(() => asked.viewState).toHaveLength(1);
    expect(JSON.stringify(asked.modelContext)).toContain('completed: task 1');

    const reopened = (await show()).getByLabel('Water plants');
    expect(await reopened.isChecked()).toBe(true);
    await reopened.press('Space');
    await expect.poll(() => pending(user)).toEqual(['Water plants 2027-03-03']);
  });

  it('ticks a Google task, and refreshes', async () => {
    const user = await app.newUser();
    const account = await linkAccount(app, google, user.email);
    const { id } = account.addList('Errands').add({ title: 'Post the parcel', due: '2027-03-01' });
    const { view } = await showInHost(await browser.newPage(), user, 'get_agenda');
    await view.getByLabel('Post the parcel').check();
    await view.locator('[aria-busy=true]').waitFor({ state: 'detached' });
    expect((await user.call('google_task_get', { id })).task.status).toBe('completed');
    await user.call('add_task', { title: 'Added later', due: 'today' });
    await view.getByRole('button', { name: 'Refresh' }).click();
    await view.getByLabel('Added later').waitFor();
    expect(await view.getByRole('checkbox').count()).toBe(1);
  });

  it('takes the tick back and says why when the connection may only read', async () => {
    const user = await app.newUser();
    await user.call('add_task', { title: 'Pay rent', due: 'today' });
    const reader = await app.newUser({ email: user.email, scopes: ['todos:read'] });
    const { view } = await showInHost(await browser.newPage(), reader, 'get_agenda');
    await view.getByLabel('Pay rent').click();
    expect(await view.getByRole('alert').innerText()).toContain('todos:write');
    expect(await view.getByLabel('Pay rent').isChecked()).toBe(false);
  });

  it('leads to the page where a waiting workflow is answered', async () => {
    const user = await app.newUser();
    const { run_id } = await run(user, { workflow: chain([{ type: 'approval', message: 'Go on?' }]) });
    const { view, asked } = await showInHost(await browser.newPage(), user, 'get_agenda');
    await view.getByRole('button', { name: 'Answer on the page' }).click();
    await expect.poll(() => asked.openLink).toMatchObject([{ url: expect.stringContaining(run_id) }]);
  });

  it("shows a refusal of the call itself in the server's words", async () => {
    const { view } = await showInHost(await browser.newPage(), await app.newUser(), 'get_agenda', { days: -1 });
    await view.getByText(/^days: must be at least/).waitFor();
  });

  it("keeps markup as text, loads nothing, and passes axe in both of the host's themes", async () => {
    const user = await app.newUser();
    for (const due of ['2027-03-01', 'today', 'tomorrow 15:00'])
      await user.call('add_task', { title: MARKUP, project: MARKUP, priority: 'high', due });
    await user.call('start-timer', { label: MARKUP });
    const page = await browser.newPage();
    const { view, trouble } = await showInHost(page, user, 'get_agenda');
    await view.getByText('Thu 4 Mar, 15:00').waitFor();
    expect([await view.getByText(MARKUP).count(), await view.locator('img').count()]).toEqual([7, 0]);
    expect(await seriousViolations(view)).toEqual([]);
    await page.evaluate('setTheme("dark")');
    await view.locator('html[data-theme=dark]').waitFor();
    expect(await view.evaluate('getComputedStyle(document.body).backgroundColor')).toBe('rgb(28, 33, 32)');
    expect([...(await seriousViolations(view)), ...trouble]).toEqual([]);
  });
});
