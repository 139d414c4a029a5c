import type { Frame } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { addSample, DRAFT, FLAWED, save } from '../minutes/support.ts';
import { MARKUP, seriousViolations } from '../pages/checks.ts';
import { type TestUser, useApp } from '../support/app.ts';
import { chromiumPath, useBrowser } from '../support/browser.ts';
import { ERAS } from '../support/client.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { showInHost } from './host.ts';

describe.skipIf(!chromiumPath)('minutes to approve in a chat', () => {
  const app = useApp();
  const browser = useBrowser();
  const approveButton = (view: Frame) => view.getByRole('button', { name: 'Approve', exact: true });
  const isSaved = async (user: TestUser, note_id: string) => !(await user.attempt('read_minutes', { note_id })).isError;

  async function preview(user: TestUser, draft = DRAFT, given?: string) {
    const note_id = given ?? (await addSample(user));
    const page = await browser.newPage();
    return { page, note_id, ...(await showInHost(page, user, 'preview_save_minutes', { note_id, draft })) };
  }

  async function requireClickOnPage(user: TestUser) {
    const visitor = await signedInVisitor(app, user);
    await visitor.get('/meetings');
    await visitor.post('/meetings/template/approval', { approve_on_page: 'true' });
  }

  it('shows each warning under its claim, and saves that very draft on Approve', async () => {
    const user = await app.newUser();
    const { view, show, note_id, asked } = await preview(user, FLAWED);
    await view.getByText('2 warnings').waitFor();
    expect(await view.locator('.flagged', { hasText: '$9,500' }).innerText()).toMatch(/Not backed.*L\d+/s);
    expect(await view.locator('main').innerText()).toMatch(/Likely passage.*Mina Okafor.*How the action items/is);
    expect(await isSaved(user, note_id)).toBe(false);
    await approveButton(view).click();
    await view.getByText('Saved as revision 1.').waitFor();
    expect((await user.call('read_minutes', { note_id })).markdown).toBe(FLAWED);
    await expect.poll(() => asked.viewState).toHaveLength(1);
    expect(JSON.stringify(asked.modelContext)).toContain('saved as revision 1');
    await (await show()).getByText('Saved as revision 1.').waitFor();
  });

  it.each(ERAS)("leaves the last word to a %s host's own question", async (era) => {
    const answers = ['decline', 'accept'] as const;
    let asked = 0;
    const user = await app.newUser({ era, elicit: () => answers[asked++] ?? 'cancel' });
    const { view, note_id } = await preview(user);
    await approveButton(view).click();
    await view.getByText('Nothing was saved').waitFor();
    expect(await isSaved(user, note_id)).toBe(false);
    await approveButton(view).click();
    await view.getByText('Saved as revision 1.').waitFor();
  });

  it('offers only the page to someone who requires a click there, also when they chose so after the preview', async () => {
    const user = await app.newUser({ elicit: () => 'accept' });
    const earlier = await preview(user);
    await requireClickOnPage(user);
    await approveButton(earlier.view).click();
    await earlier.view.getByText('on their page only').waitFor();

    const { view, asked, data, note_id } = await preview(user, DRAFT, earlier.note_id);
    await view.getByRole('button', { name: 'Approve on the page' }).click();
    await expect.poll(() => asked.openLink).toMatchObject([{ url: data.preview_url }]);
    expect([await approveButton(view).count(), asked.callTool, await isSaved(user, note_id)]).toEqual([0, [], false]);
  });

  it('shows what a revision changes, keeps Markdown inert, and passes axe in both themes', async () => {
    const user = await app.newUser();
    const note_id = await addSample(user);
    await save(user, note_id);
    const planted = `${MARKUP} [a link](javascript:alert(1)) ![a picture](/x.png)`;
    const { page, view, trouble } = await preview(user, FLAWED.replace('$9,500', `$9,500 ${planted}`), note_id);
    await view.getByText('Changes since revision 1').click();
    expect(await view.locator('.diff del').first().innerText()).toContain('$9,000');
    expect(await view.locator('.minutes').innerText()).toContain(MARKUP);
    expect(await view.locator('img, a').count()).toBe(0);
    expect(await seriousViolations(view)).toEqual([]);
    await page.evaluate('setTheme("dark")');
    await view.locator('html[data-theme=dark]').waitFor();
    expect([...(await seriousViolations(view)), ...trouble]).toEqual([]);
  });
});
