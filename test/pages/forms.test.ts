import { describe, expect, it } from 'vitest';
import { createInvitation } from '../../src/auth/invitations.ts';
import { hashPassword, storePassword } from '../../src/auth/passwords.ts';
import { findOrCreateUser } from '../../src/core/users.ts';
import { useApp } from '../support/app.ts';
import { chromiumPath, useBrowser } from '../support/browser.ts';
import { fieldsOf } from '../support/forms.ts';
import { createVisitor, signedInVisitor } from '../support/visitor.ts';

const app = useApp();
const PASSWORD = 'a long enough password';

async function withTask() {
  const user = await app.newUser();
  await user.call('add_task', { title: 'Order paper', notes: 'A4' });
  const visitor = await signedInVisitor(app, user);
  const form = fieldsOf((await visitor.get('/tasks/1')).html, '/tasks/1');
  return { user, visitor, form, tasks: async () => (await user.call('list_tasks', { status: 'all' })).tasks };
}

describe('a form that is sent twice', () => {
  it('acts once, also when both are under way', async () => {
    const user = await app.newUser();
    const visitor = await signedInVisitor(app, user);
    const form = { ...fieldsOf((await visitor.get('/tasks')).html, '/tasks'), title: 'Once' };
    await Promise.all([1, 2, 3].map(() => visitor.post('/tasks', form)));
    await visitor.post('/tasks', { ...form, title: 'Another, from the same page' });
    expect((await user.call('list_tasks')).tasks).toHaveLength(2);
  });

  it('shows the same token, which is stored nowhere in the clear, until the person signs out', async () => {
    const visitor = await signedInVisitor(app, await app.newUser());
    const form = { ...fieldsOf((await visitor.get('/settings/tokens')).html, '/settings/tokens'), name: 'Script' };
    const first = await visitor.post('/settings/tokens', form);
    const token = /<pre>([^<]+)</.exec(first.html)[1];
    expect((await visitor.post('/settings/tokens', form)).html).toBe(first.html);
    expect((await visitor.get('/settings/tokens')).html.match(/<strong>Script/g)).toHaveLength(1);
    expect(JSON.stringify((await app.services.db.execute('select * from requests')).rows)).not.toContain(token);
    await visitor.post('/sign-out');
    expect((await visitor.post('/settings/tokens', form)).html).not.toContain(token);
  });

  it('signs in a new account although the first answer was dropped, and only in that browser', async () => {
    const { id } = await findOrCreateUser(app.services, 'new@example.com');
    const path = new URL(await createInvitation(app.services, id)).pathname;
    const [visitor, other] = [createVisitor(app.url), createVisitor(app.url)];
    const form = { ...fieldsOf((await visitor.get(path)).html, path), password: PASSWORD, timezone: 'UTC' };
    await visitor.post(path, form);
    visitor.cookies.delete('minutehand_session');
    expect((await visitor.post(path, form)).url.pathname).toBe('/start');
    expect((await other.post(path, form)).status).toBe(403);
  });
});

describe('typed text', () => {
  it('is saved by Complete and by adding a subtask', async () => {
    const { visitor, form, tasks } = await withTask();
    await visitor.post('/tasks/1', { ...form, notes: 'A3', subtask: 'Ask the price', complete: '1' });
    expect(await tasks()).toMatchObject([{ notes: 'A3', status: 'done' }, { title: 'Ask the price' }]);
  });

  it('stays in view when a move is refused', async () => {
    const { visitor } = await withTask();
    const form = fieldsOf((await visitor.get('/tasks')).html, '/tasks/1/move');
    expect((await visitor.post('/tasks/1/move', { ...form, due: 'Fryday' })).html).toMatch(
      /"reschedule" open.*Fryday/s,
    );
  });

  it('survives a refusal, which names the field by its label and saves nothing', async () => {
    const { visitor, form, tasks } = await withTask();
    const { html } = await visitor.post('/tasks/1', { ...form, notes: 'A3', subtask: 'Ask', subtask_when: 'whenever' });
    expect(fieldsOf(html, '/tasks/1')).toMatchObject({ notes: 'A3', subtask: 'Ask' });
    expect(await tasks()).toMatchObject([{ notes: 'A4' }]);
    expect((await visitor.post('/tasks/1', { ...form, remind: 'x'.repeat(300) })).html).toContain(
      '“Reminder” must have at most',
    );
  });

  it('is shown when its form has gone', async () => {
    const { user, visitor, form } = await withTask();
    await user.call('delete_task', { task_id: 1 });
    expect((await visitor.post('/tasks/1', { ...form, notes: 'A long thought' })).html).toMatch(
      /What you typed.*A long thought/s,
    );
  });

  it('comes back after signing in again, for the same person only', async () => {
    const { user, visitor, form, tasks } = await withTask();
    await storePassword(app.services, user.id, await hashPassword(PASSWORD));
    visitor.cookies.delete('minutehand_session');
    const signIn = await visitor.post('/tasks/1', { ...form, notes: 'A long thought' });
    const next = signIn.url.searchParams.get('next');
    expect((await (await withTask()).visitor.get(next)).html).not.toContain('A long thought');
    const { html } = await visitor.post('/sign-in', { email: user.email, password: PASSWORD, next });
    await visitor.post('/tasks/1', fieldsOf(html, '/tasks/1'));
    expect(await tasks()).toMatchObject([{ notes: 'A long thought' }]);
  });

  it('comes back also when it had been checked, but not saved', async () => {
    const { visitor } = await withTask();
    const blank = fieldsOf((await visitor.get('/workflows/new')).html, '/workflows/save');
    const checked = await visitor.post('/workflows/save', { ...blank, text: 'half a workflow', check: 'true' });
    const form = { ...fieldsOf(checked.html, '/workflows/save'), text: 'half a workflow' };
    const { html } = await visitor.post('/workflows/save', { ...form, _csrf: 'of an earlier session' });
    expect(html).toContain('half a workflow');
    expect(html).not.toContain('Saved elsewhere');
  });

  it('of a stale profile leaves a newer time zone alone', async () => {
    const { user, visitor } = await withTask();
    await user.call('update_settings', { timezone: 'Europe/Paris' });
    const form = fieldsOf((await visitor.get('/settings')).html, '/settings');
    await user.call('update_settings', { timezone: 'Asia/Tokyo' });
    await visitor.post('/settings', { ...form, name: 'Mina', timezone: 'Europe/Paris', language: 'en' });
    expect(await user.call('update_settings')).toMatchObject({ name: 'Mina', timezone: 'Asia/Tokyo' });
  });

  it('is not kept from a form that another site sent', async () => {
    const { visitor, form } = await withTask();
    const sent = await visitor.post('/tasks/1', { ...form, notes: 'Planted' }, { 'sec-fetch-site': 'cross-site' });
    expect([sent.status, sent.html.includes('Planted')]).toEqual([403, false]);
  });

  it('stands beside a newer text after a conflict, and wins when saved again', async () => {
    const { user, visitor, form, tasks } = await withTask();
    await user.call('update_task', { task_id: 1, notes: 'Theirs', title: 'Order card' });
    const { status, html } = await visitor.post('/tasks/1', { ...form, notes: 'Mine' });
    expect([status, /Saved elsewhere.*Theirs/.test(html)]).toEqual([409, true]);
    expect(await tasks()).toMatchObject([{ notes: 'Theirs' }]);
    await visitor.post('/tasks/1', fieldsOf(html, '/tasks/1'));
    expect(await tasks()).toMatchObject([{ notes: 'Mine', title: 'Order card' }]);
  });
});

describe.skipIf(!chromiumPath)('in a browser', () => {
  const browser = useBrowser();

  it('keeps text while another form on the page is sent', async () => {
    const { user } = await withTask();
    const page = await browser.signedInPage(app, user);
    await page.goto('/tasks');
    await page.getByLabel('New task').fill('Half a thought');
    await page.getByLabel('Complete Order paper').click();
    await page.getByRole('button', { name: 'Undo' }).waitFor();
    await expect.poll(() => page.getByLabel('New task').inputValue()).toBe('Half a thought');
  });

  it('saves an edit when a subtask is ticked, without scripts', async () => {
    const { user, tasks } = await withTask();
    await user.call('add_task', { title: 'Ask the price', parent_id: 1 });
    const page = await browser.signedInPage(app, user, { javaScriptEnabled: false });
    await page.goto('/tasks/1');
    await page.getByLabel('Notes').fill('A3');
    await page.getByLabel('Complete Ask the price').press('Enter');
    await page.getByRole('button', { name: 'Undo' }).waitFor();
    expect(await tasks()).toMatchObject([{ notes: 'A3', status: 'pending' }, { status: 'done' }]);
  });

  it('ignores a tap that lands just after a tick, without scripts', async () => {
    const { user } = await withTask();
    await user.call('add_task', { title: 'Order ink' });
    const page = await browser.signedInPage(app, user, { javaScriptEnabled: false });
    await page.goto('/tasks');
    const tick = page.locator('.tick').first();
    const before = await tick.boundingBox();
    const devtools = await page.context().newCDPSession(page);
    // Holds the page at the moment of its loading, however slow the machine is.
    await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await Promise.all([page.waitForEvent('load'), page.mouse.click(before.x + 5, before.y + 5)]);
    expect(await tick.boundingBox()).toEqual(before);
    expect(await tick.evaluate((button) => getComputedStyle(button).pointerEvents)).toBe('none');
  });
});
