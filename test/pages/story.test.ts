import { createHash } from 'node:crypto';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { hashPassword, storePassword } from '../../src/auth/passwords.ts';
import { welcome } from '../../src/cli/welcome.ts';
import { PASSWORD, postForm, register } from '../auth/oauth-client.ts';
import { DRAFT, FLAWED } from '../minutes/support.ts';
import { useApp } from '../support/app.ts';
import { chromiumPath, useBrowser } from '../support/browser.ts';
import { addTodo, chain } from '../workflows/support.ts';
import { watchForTrouble } from './checks.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).first().click();
const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

describe.skipIf(!chromiumPath).each([true, false])('the first hour, with scripts %s', (javaScriptEnabled) => {
  const app = useApp({ now: '2026-03-04T09:00:00Z' });
  const browser = useBrowser();

  /** With scripts a page follows what happens; without them, the person reloads. */
  async function awaitNews(page: Page, text: string) {
    if (javaScriptEnabled) return see(page, text);
    while ((await page.getByText(text).count()) === 0) await page.reload();
  }

  /** A client's OAuth flow, with the person in another tab of the same browser. */
  async function connectClient(page: Page) {
    const [redirect_uri, code_verifier] = [`${app.url}/healthz`, 'v'.repeat(43)];
    const { client_id } = await register(app.url, { client_name: 'Assistant', redirect_uris: [redirect_uri] });
    const code_challenge = createHash('sha256').update(code_verifier).digest('base64url');
    const request = { client_id, redirect_uri, response_type: 'code', code_challenge, code_challenge_method: 'S256' };
    const tab = await page.context().newPage();
    await tab.goto(`/authorize?${new URLSearchParams(request)}`);
    await press(tab, 'Allow');
    await tab.waitForURL(/code=/);
    const code = new URL(tab.url()).searchParams.get('code') ?? '';
    await tab.close();
    const exchange = { grant_type: 'authorization_code', client_id, redirect_uri, code, code_verifier };
    return app.connect((await postForm(`${app.url}/token`, exchange)).access_token);
  }

  it('goes from setting up to approved minutes, their todos and a finished run', { timeout: 300_000 }, async () => {
    const page = await browser.newPage({ baseURL: app.url, javaScriptEnabled, timezoneId: 'Asia/Tokyo' });
    const trouble = watchForTrouble(page, app.url);
    await page.goto(/\S+\/invite\/\S+/.exec(await welcome(app.services))?.[0] ?? '');
    await page.getByLabel('Email').fill('mina@example.com');
    await page.getByLabel('Password').fill(PASSWORD);
    if (!javaScriptEnabled) await page.getByLabel('Time zone').selectOption('Asia/Tokyo');
    await press(page, 'Create account');
    await see(page, 'Waiting for a client');

    const assistant = await connectClient(page);
    expect((await assistant.call('get_agenda')).timezone).toBe('Asia/Tokyo');
    await awaitNews(page, 'Assistant made a call');

    await follow(page, 'Meetings');
    await page.getByLabel('Transcript or notes').setInputFiles('assets/samples/planning.txt');
    await press(page, 'Add meeting');
    await see(page, 'Or write them yourself');
    const note_id = new URL(page.url()).pathname.split('/').at(-1);
    await assistant.call('preview_save_minutes', { note_id, draft: FLAWED });
    await follow(page, 'Today');
    await follow(page, 'Spring catalogue planning');
    await see(page, '2 warnings');
    await page.getByText('See or edit the exact text').click();
    await page.getByLabel('Minutes in Markdown').fill(DRAFT);
    await press(page, 'Check and preview');
    await page.locator('.warning').first().waitFor({ state: 'detached' });
    await press(page, 'Approve and save');
    await press(page, 'Send to todos');
    await see(page, 'In todos');

    await follow(page, 'Today');
    await page.getByRole('button', { name: /^Complete Book the photographer/ }).press('Enter');
    await page.getByRole('button', { name: /Undo/ }).waitFor();
    expect((await assistant.call('list_tasks', { status: 'done' })).tasks).toMatchObject([{ due: '2026-03-10' }]);

    const nodes = [
      { type: 'approval', message: 'Go on?' },
      { type: 'sleep', seconds: 3600 },
      addTodo('Thank the team'),
    ];
    await follow(page, 'Workflows');
    await follow(page, 'New workflow');
    await page.locator('textarea').fill(JSON.stringify(chain(nodes)));
    await press(page, 'Save');
    await press(page, 'Run');
    await page.waitForURL(/\/runs\//);
    await awaitNews(page, 'Go on?');
    await press(page, 'Approve');
    await awaitNews(page, 'wakes');
    await app.advance(3600);
    await awaitNews(page, 'Added task 4');
    await follow(page, 'Tasks');
    await see(page, 'Thank the team');
    expect(trouble).toEqual([]);
  });
});

describe.skipIf(!chromiumPath)('someone who never saw the set-up form', () => {
  const app = useApp();
  const browser = useBrowser();

  it("is offered the browser's time zone until they take or refuse it", async () => {
    const user = await app.newUser();
    const refuser = await browser.signedInPage(app, user, { timezoneId: 'America/New_York' });
    await refuser.goto('/today');
    await press(refuser, 'Keep UTC');
    await refuser.reload();
    expect(await refuser.getByText('Keep UTC').isVisible()).toBe(false);

    const page = await browser.signedInPage(app, user, { timezoneId: 'America/New_York' });
    await page.goto('/today');
    await press(page, 'Use America/New York');
    await see(page, 'Times are shown for America/New_York');
    expect(await user.call('update_settings')).toMatchObject({ timezone: 'America/New_York' });
  });

  it("gets the browser's time zone with the first sign-in", async () => {
    const user = await app.newUser();
    await storePassword(app.services, user.id, await hashPassword(PASSWORD));
    const page = await browser.newPage({ baseURL: app.url, timezoneId: 'Asia/Seoul' });
    await page.goto('/sign-in');
    await page.getByLabel('Email').fill(user.email);
    await page.getByLabel('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.waitForURL('/today');
    expect(await user.call('update_settings')).toMatchObject({ timezone: 'Asia/Seoul' });
  });

  it('can copy a set-up, and gets install links that name this server', async () => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const page = await browser.signedInPage(app, await app.newUser(), { permissions });
    const url = `${app.url}/mcp`;
    await page.goto('/start');
    await page.locator('summary', { hasText: 'Claude Code' }).press('Enter');
    await press(page, 'Copy the set-up for Claude Code');
    await see(page, 'Copied');
    expect(await page.evaluate('navigator.clipboard.readText()')).toMatch(new RegExp(`^claude mcp add .* ${url}$`));
    const linkTo = async (scheme: string) => new URL((await page.getAttribute(`a[href^="${scheme}"]`, 'href')) ?? '');
    expect(JSON.parse(atob((await linkTo('cursor:')).searchParams.get('config') ?? ''))).toEqual({ url });
    const vsCode = JSON.parse(decodeURIComponent((await linkTo('vscode:')).search.slice(1)));
    expect(vsCode).toEqual({ name: 'minutehand', type: 'http', url });
  });
});
