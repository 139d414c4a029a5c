import { Webhook } from 'standardwebhooks';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cleanUp } from '../../src/core/clean-up.ts';
import { addChannel, listChannels, notifyUser } from '../../src/features/notifications/index.ts';
import { loopback } from '../outbound/loopback.ts';
import { startTestApp, useApp } from '../support/app.ts';
import { chromiumPath, useBrowser } from '../support/browser.ts';
import { findProgram } from '../support/programs.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { startMailpit, startNtfy } from './real-servers.ts';
import { eventually, inboxOf, LOOPBACK_ALLOWED, onPage, settled } from './support.ts';

const app = useApp({ env: LOOPBACK_ALLOWED });
const CHANNELS = '/settings/channels';

async function visit(path, on = app) {
  const user = await on.newUser();
  const visitor = await signedInVisitor(on, user);
  await visitor.get(path);
  return { user, visitor };
}

test("a webhook's secret is shown once, and verifies its test", async () => {
  const { user, visitor } = await visit(CHANNELS);
  const receiver = await loopback();
  const form = { type: 'webhook', url: `${receiver.url}/hush` };
  const [secret] = /whsec_[\w+/=]{40,}/.exec((await visitor.post(CHANNELS, form)).html);
  expect((await visitor.post(CHANNELS, form)).html).toContain('already leads there');
  const [{ id }] = (await onPage(user, listChannels)).channels;
  const { html } = await visitor.post(`${CHANNELS}/test`, { id });
  expect(html).toContain('Working');
  expect(html).not.toMatch(/whsec_[\w+/=]{40}|\/hush/);
  const [{ body, headers }] = receiver.requests;
  expect(new Webhook(secret).verify(body, headers).data.title).toBe('Test from Minutehand');
  expect((await visitor.post(`${CHANNELS}/remove`, { id })).html).toContain('No channels yet');
});

test.each([
  [{ type: 'slack', url: 'my slack' }, 'not a web URL'],
  [{ type: 'ntfy', url: 'http://127.0.0.1/' }, 'does not end in an ntfy topic'],
  [{ type: 'ntfy', url: 'http://me:pw@127.0.0.1/topic' }, 'give an access token'],
  [{ type: 'ntfy', url: 'http://127.0.0.1/topic', secret: 'tk_1\r\nX-Other: 1' }, 'not an ntfy access token'],
  [{ type: 'webhook', url: 'http://127.0.0.1/', secret: 'short' }, 'Leave it empty'],
  [{ type: 'email' }, 'SMTP_URL'],
])('the channel %j is refused with its cause', async (input, cause) => {
  const error = await onPage(await app.newUser(), addChannel, input).catch((caught) => caught);
  expect(error.explain()).toContain(cause);
});

test('no tool adds a channel', async () => {
  await expect((await app.newUser()).call('add_channel', { type: 'email' })).rejects.toThrow('no tool');
});

test('the inbox pages back, spares what came after "mark all read" was drawn, and keeps 90 days', async () => {
  const { user, visitor } = await visit('/inbox');
  const tell = (key) =>
    notifyUser(app.services, { userId: user.id, key, kind: 'info', scopes: [], title: `Number ${key}.` });
  for (let count = 0; count < 55; count++) await tell(`${count}`);
  const first = await visitor.get('/inbox');
  const second = await visitor.get(/href="(\/inbox\?cursor=[^"]+)"/.exec(first.html)[1]);
  const shown = (first.html + second.html).match(/>Number \d+\./g);
  expect([shown.length, new Set(shown).size]).toEqual([55, 55]);
  const [newest] = await inboxOf(user);
  await app.advance(86_400);
  await tell('late');
  expect((await visitor.post('/inbox/read', { id: newest.id, and_older: 'true' })).html).toContain('>1 unread');
  await app.advance(89.5 * 86_400);
  await cleanUp(app.services);
  expect(await inboxOf(user)).toMatchObject([{ title: 'Number late.', read: false }]);
});

test.skipIf(!findProgram('ntfy') || !findProgram('mailpit'))(
  'an overdue timer reaches real ntfy and mail servers',
  async () => {
    const [ntfy, mailpit] = [await startNtfy(), await startMailpit()];
    const own = await startTestApp({
      env: { OUTBOUND_ALLOW: ntfy.host, SMTP_URL: mailpit.url, SMTP_FROM: 'bot@example.com' },
    });
    onTestFinished(() => own.stop());
    const { user, visitor } = await visit(CHANNELS, own);
    for (const form of [{ type: 'ntfy', url: `http://${ntfy.host}/mine` }, { type: 'email' }]) {
      expect((await visitor.post(CHANNELS, form)).html).toContain('A test message has been sent');
    }
    await user.call('check-overdue', { ...(await user.call('start-timer', { label: '移行' })), summary: 'All green' });
    await settled(own);
    const title = expect.stringMatching(/^Ready for you after .*: 移行$/);
    await eventually(async () => {
      expect(await ntfy.messages('mine')).toMatchObject([
        { title: 'Test from Minutehand' },
        { title, message: 'All green' },
      ]);
    });
    expect(await mailpit.messages()).toMatchObject([{ Subject: title, To: [{ Address: user.email }] }, {}]);
  },
);

describe.skipIf(!chromiumPath)('in a browser without scripts', () => {
  const browser = useBrowser();
  const MARKUP = '<img src=x onerror=alert(1)>';

  test('a person adds a channel, sets a command and reads an alert, and markup stays text', async () => {
    const user = await app.newUser();
    const page = await browser.signedInPage(app, user, { javaScriptEnabled: false });
    const press = (name) => page.getByRole('button', { name }).click();
    const showsAsText = async () => {
      expect(await page.locator('main').innerText()).toContain(MARKUP);
      expect(await page.locator('main img').count()).toBe(0);
    };
    const slack = await loopback((_, response) => response.writeHead(403).end());
    await page.goto(CHANNELS);
    await page.getByRole('link', { name: 'Slack' }).click();
    await page.getByLabel('Webhook URL').fill(slack.url);
    await page.getByLabel('Name').fill(MARKUP);
    await page.getByRole('button', { name: 'Add', exact: true }).click();
    await page.getByText('answered 403').waitFor();
    await showsAsText();

    const timer = await user.call('start-timer', { label: MARKUP, summary: MARKUP });
    await page.goto('/settings/timers');
    await page.getByRole('textbox', { name: 'Command' }).fill(`echo one\necho '${MARKUP}'`);
    await press('Save');
    await page.getByText('Saved.').waitFor();
    await showsAsText();
    await press('Stop waiting');
    await page.getByText('No timers running').waitFor();
    expect((await user.call('check-overdue', timer)).command).toBe(`echo one\necho '${MARKUP}'`);

    await user.call('notify', { message: MARKUP, at: 'in 2 hours' });
    await settled(app);
    await page.goto('/inbox');
    await page.getByText('Not delivered to').waitFor();
    await showsAsText();
    await press('Cancel');
    await press('Mark all read');
    await page.getByText('You are up to date.').waitFor();
    expect(await page.getByText('Scheduled').count()).toBe(0);
  });
});
