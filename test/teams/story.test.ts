import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { DRAFT } from '../minutes/support.ts';
import { seriousViolations, watchForTrouble } from '../pages/checks.ts';
import { useApp } from '../support/app.ts';
import { chromiumPath, useBrowser } from '../support/browser.ts';
import { minutesOf } from './support.ts';

async function press(page: Page, name: string | RegExp) {
  await page.getByRole('button', { name, exact: true }).first().click();
  await page.waitForLoadState();
}
const follow = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true }).first().click();
const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const card = (page: Page, name: string) =>
  page.locator('.card', { has: page.getByRole('heading', { name, exact: true }) });

const SECOND = `Spring catalogue planning 2
Date: 2026-03-10

Mina Okafor: Where are we?
Tom Lindqvist: Mine is still open.
Priya Raman: I will proofread the price list.
Mina Okafor: Good. We drop the French edition.
Tom Lindqvist: Agreed.`;

describe.skipIf(!chromiumPath)('a team of three', () => {
  const app = useApp({ now: '2026-03-04T09:00:00Z' });
  const browser = useBrowser();

  async function arrive(email: string, name: string | undefined, width: number) {
    const user = await app.newUser({ email });
    if (name) await user.call('update_settings', { name });
    const page = await browser.signedInPage(app, user, { viewport: { width, height: 800 } });
    return Object.assign(page, { trouble: watchForTrouble(page, app.url) });
  }

  async function approve(page: Page, minutes: string) {
    await follow(page, 'Or write them yourself');
    await page.getByLabel('Minutes in Markdown').fill(minutes);
    await press(page, 'Check and preview');
    await page.getByRole('button', { name: 'Approve and save' }).waitFor();
    expect.soft(await page.locator('.warning').allInnerTexts()).toEqual([]);
    await press(page, 'Approve and save');
    await see(page, 'Follow through');
    return page.url();
  }

  async function share(page: Page) {
    await follow(page, 'Share');
    await page.getByLabel('Share with').selectOption({ label: 'Team: Catalogue' });
    await press(page, 'Share');
    await see(page, 'People notified: 2');
  }

  it('goes through two meetings of a series', { timeout: 300_000 }, async () => {
    const mina = await arrive('mina@example.com', undefined, 1280);
    const tom = await arrive('tom@example.com', 'Tom Lindqvist', 390);
    const priya = await arrive('priya@example.com', 'Priya', 1280);
    await mina.goto('/settings/teams');
    await mina.getByLabel('Team name').fill('Catalogue');
    await press(mina, 'Create team');
    for (const [name, page] of Object.entries({ tom, priya })) {
      await mina.getByLabel('Invite to Catalogue').fill(`${name}@example.com`);
      await press(mina, 'Invite');
      await mina.getByRole('button', { name: `Withdraw the invitation of ${name}` }).waitFor();
      await page.goto('/settings/teams');
      await press(page, 'Join');
      await see(page, 'Invite to Catalogue');
    }

    await mina.goto('/meetings');
    await mina.getByLabel('Transcript or notes').setInputFiles('assets/samples/planning.txt');
    await press(mina, 'Add meeting');
    const first = await approve(mina, DRAFT);
    await press(mina, 'Send and assign to teammates');
    await see(mina, '3 tasks added, 1 with teammates. Some owners are unclear');
    expect(await seriousViolations(mina)).toEqual([]);
    await mina.getByLabel('Which name is yours?').selectOption({ label: 'Mina Okafor' });
    await press(mina, 'That is me');
    await see(mina, 'Waiting on Priya Raman');
    await mina.getByLabel('Priya Raman is').selectOption({ label: 'Priya <priya@example.com>' });
    await press(mina, 'Remember');
    await mina.getByText('Waiting on Priya', { exact: true }).waitFor();
    await press(mina, 'Send and assign to teammates');
    await see(mina, 'Assigned to Priya');
    await share(mina);

    await priya.goto(first);
    await see(priya, 'without the transcript');
    await press(priya, /^Complete Book the photographer/);
    await priya.getByRole('button', { name: /Undo/ }).waitFor();
    await mina.goto('/today');
    await see(mina, 'Completed by Priya');
    expect(await card(mina, 'Waiting on').innerText()).toContain('Send the order to the printer');

    await app.advance(6 * 86_400);
    await mina.goto('/meetings');
    await mina.getByLabel('Or paste them').fill(SECOND);
    await press(mina, 'Add meeting');
    await press(mina, /^Make “Spring catalogue planning” a series/);
    await see(mina, 'It is now in');
    const second = mina.url();
    await follow(mina, /^Series/);
    expect(await card(mina, 'Finished since last time').innerText()).toContain('Book the photographer');
    expect(await card(mina, 'Open questions').innerText()).toContain('French edition');
    await mina.goto(second);
    const carried = ['Send the order to the printer', 'Tom Lindqvist', '2026-03-20'] as const;
    const minutes = minutesOf(
      'Spring catalogue',
      [[...carried], ['Proofread the price list', 'Priya Raman']],
      'Drop the French edition.',
    );
    await approve(mina, minutes.replace('We met.', 'None'));
    await press(mina, 'Send and assign to teammates');
    await see(mina, '1 task added, 1 already there, 2 with teammates.');
    await share(mina);

    await priya.goto('/tasks');
    await follow(priya, 'Proofread the price list');
    await press(priya, 'Hand back');
    await priya.getByRole('button', { name: /Undo/ }).waitFor();
    await mina.goto(second);
    await see(mina, 'Handed back by Priya');

    await tom.goto(second);
    await follow(tom, /^Series/);
    const open = card(tom, 'Still open');
    expect((await open.innerText()).match(/Send the order/g)).toHaveLength(1);
    expect(await open.getByRole('heading', { level: 3 }).allInnerTexts()).toEqual([
      'Mina Okafor',
      'Tom Lindqvist',
      'No owner',
    ]);
    await see(tom, 'Drop the French edition.');
    expect(await seriousViolations(tom)).toEqual([]);
    expect([mina, tom, priya].flatMap(({ trouble }) => trouble)).toEqual([]);
  });
});
