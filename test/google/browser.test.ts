import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { postForm, register } from '../auth/oauth-client.ts';
import { chromiumPath, useBrowser } from '../support/browser.ts';
import { titles, useGoogle } from './support.ts';

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function answerGoogle(page: Page, email: string, { tasks = true } = {}) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Tasks').setChecked(tasks);
  await page.getByRole('button', { name: 'Allow' }).click();
}

async function expectAccessible(page: Page, text: string) {
  await page.getByText(text).first().waitFor();
  await page.waitForLoadState();
  await page.evaluate(axeSource);
  expect(await page.evaluate('axe.run().then(({ violations }) => violations.map(({ id }) => id))')).toEqual([]);
}

describe.skipIf(!chromiumPath)('in Chromium', () => {
  const { app, google } = useGoogle({ env: { ALLOWED_USERS: '@gmail.com' } });
  const browser = useBrowser();

  function newAccount() {
    const account = google.addAccount({ email: `${randomUUID().slice(0, 8)}@gmail.com` });
    account.defaultList.add({ title: 'Water the plants' });
    return account.profile.email;
  }

  test('a tool’s error leads through signing in, an unticked permission, linking and unlinking', async () => {
    const user = await app.newUser({ email: newAccount() });
    const page = await browser.newPage();
    await page.goto(/http\S+/.exec((await user.fail('google_task_list')).text)?.[0] ?? '');
    await expectAccessible(page, 'works only for the account');
    await page.getByRole('button', { name: 'Continue with Google' }).click();
    await answerGoogle(page, user.email, { tasks: false });
    await expectAccessible(page, 'Permission missing');

    await page.getByRole('button', { name: 'Link again' }).click();
    await answerGoogle(page, user.email);
    await page.getByRole('button', { name: 'Check the link' }).click();
    await expectAccessible(page, 'Google shows 1 task list');
    expect(titles(await user.call('google_task_list'))).toEqual(['Water the plants']);

    await page.getByRole('button', { name: 'Unlink' }).click();
    await expectAccessible(page, 'Not linked');
    expect((await user.fail('google_task_list')).code).toBe('google_not_linked');
  });

  test('connecting a client signs up and links in one pass, our consent first, without scripts', async () => {
    const [redirect_uri, code_verifier] = [`${google.url}/client-callback`, randomUUID().repeat(2)];
    const { client_id } = await register(app.url, { redirect_uris: [redirect_uri] });
    const code_challenge = createHash('sha256').update(code_verifier).digest('base64url');
    const request = { client_id, redirect_uri, response_type: 'code', code_challenge, code_challenge_method: 'S256' };
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(`${app.url}/authorize?${new URLSearchParams(request)}`);
    expect(google.requests).toEqual([]);
    await page.getByRole('button', { name: 'Allow and continue with Google' }).click();
    await page.waitForURL(`${google.url}/o/**`);
    await answerGoogle(page, newAccount());
    await page.waitForURL(`${redirect_uri}**`);

    const code = new URL(page.url()).searchParams.get('code') ?? '';
    const tokens = await postForm(`${app.url}/token`, {
      grant_type: 'authorization_code',
      code,
      code_verifier,
      client_id,
      redirect_uri,
    });
    expect(JSON.stringify(tokens)).not.toMatch(/ya29\.|1\/\//);
    const { call } = await app.connect(tokens.access_token);
    expect(titles(await call('google_task_list'))).toEqual(['Water the plants']);
  });
});
