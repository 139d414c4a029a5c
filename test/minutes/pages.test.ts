import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { useApp } from '../support/app.ts';
import { chromiumPath, useBrowser } from '../support/browser.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { docx, teamsTurn } from './docx.ts';
import { addSample, DRAFT, previewed, save } from './support.ts';

const app = useApp();

async function visit() {
  const user = await app.newUser();
  const visitor = await signedInVisitor(app, user);
  await visitor.get('/meetings');
  return { user, visitor };
}

it('keeps an upload byte for byte, and asks for the encoding of a legacy file', async () => {
  const { visitor } = await visit();
  const legacy = new File([Buffer.from('J\xf6rg: Pr\xfcfung am Freitag.', 'latin1')], 'alt.txt');
  const refused = await visitor.post('/meetings', { file: legacy, encoding: 'utf-8', title: 'Kept title' });
  expect([refused.status, refused.html]).toEqual([
    400,
    expect.stringMatching(/unreadable characters[\s\S]*Kept title/),
  ]);
  expect((await visitor.post('/meetings', { file: legacy, encoding: 'windows-1252' })).html).toContain(
    'Prüfung am Freitag',
  );

  const word = await docx(teamsTurn('Mina Okafor', '0:03', '20 seats.'));
  const { url } = await visitor.post('/meetings', { file: new File([word], 'Sales.docx'), text: '' });
  const cookie = `minutehand_session=${visitor.cookies.get('minutehand_session')}`;
  expect(Buffer.from(await (await fetch(`${url}/original`, { headers: { cookie } })).arrayBuffer())).toEqual(word);
});

it("holds drafts to the user's own template until it is reset", async () => {
  const { user, visitor } = await visit();
  const note_id = await addSample(user);
  const errors = async () => (await user.call('validate_minutes_draft', { note_id, draft: DRAFT })).errors;
  expect((await visitor.post('/meetings/template', { template: 'No headings' })).status).toBe(400);
  await visitor.post('/meetings/template', { template: '# Title\n## Summary\n## Risks' });
  expect(await errors()).toMatchObject([{ message: 'The section "Risks" is missing.' }]);
  expect((await user.call('get_minutes_prompt', { note_id })).prompt).toContain('## Risks');
  await visitor.post('/meetings/template/reset');
  expect(await errors()).toEqual([]);
});

it('downloads each revision, and voids a discarded draft', async () => {
  const { user, visitor } = await visit();
  const note_id = await addSample(user);
  await save(user, note_id);
  await save(user, note_id, `${DRAFT}\nMore.`);
  const first = await visitor.get(`/meetings/${note_id}/minutes.md?revision=1`);
  expect([first.html, first.headers.get('content-disposition')]).toEqual([
    DRAFT,
    'attachment; filename="Spring catalogue planning.md"',
  ]);
  const args = await previewed(user, note_id);
  await visitor.post(`${/\/meetings\/previews\/\w+/.exec((await visitor.get('/meetings')).html)[0]}/discard`);
  expect((await user.fail('save_minutes', args)).code).toBe('invalid_token');
});

it('leads to a backing line that is on a later page of the source', async () => {
  const { user, visitor } = await visit();
  const { note_id } = await user.call('add_note', {
    text: `${'Tom: Hello.\n'.repeat(3500)}Mina: We print 4,200 copies.`,
  });
  await save(user, note_id, DRAFT.replace('[L7]', '[L3501]'));
  expect((await visitor.get(`/meetings/${note_id}`)).html).toContain('href="?line=3491#L3501"');
  expect((await visitor.get(`/meetings/${note_id}?line=3491`)).html).toContain('id="L3501"');
});

describe.skipIf(!chromiumPath)('in a browser', () => {
  const browser = useBrowser();

  it('goes from a sample to todos without scripts', async () => {
    const user = await app.newUser();
    const page = await browser.signedInPage(app, user, { javaScriptEnabled: false });
    const press = (name) => page.getByRole('button', { name }).click();
    await page.goto('/meetings');
    await press('Add the planning sample');
    await page.getByRole('link', { name: 'write them yourself' }).click();
    await press('Check and preview');
    await page.locator('tbody.flagged .cite').first().click();
    expect(await page.locator(':target').textContent()).toMatch(/Tom/);
    expect(await page.locator('.warning').count()).toBe(2);
    await page.getByText('See or edit the exact text').click();
    await page.getByLabel('Minutes in Markdown').fill(DRAFT);
    await press('Check and preview');
    await page.locator('.warning').first().waitFor({ state: 'detached' });
    await press('Approve and save');
    await page.getByLabel('Write the foreword').uncheck();
    await press('Send to todos');
    await page.getByText('2 tasks added.').waitFor();
    expect((await user.call('list_tasks')).tasks.map((task) => task.title).sort()).toEqual([
      'Book the photographer',
      'Send the order to the printer',
    ]);
  });

  it('takes a dropped folder, and a file that is dropped twice once', async () => {
    const user = await app.newUser();
    const folder = fileURLToPath(new URL('../../assets/samples', import.meta.url));
    const page = await browser.signedInPage(app, user);
    await page.goto('/meetings');
    const devtools = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder, `${folder}/incident.vtt`], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await devtools.send('Input.dispatchDragEvent', { type, x: 400, y: 40, data });
    const chosen = () =>
      page.locator('[type=file]').evaluate((field) => [...field.files].map(({ name }) => name).sort());
    await expect.poll(chosen).toEqual(readdirSync(folder).sort());
  });

  it('shows a backing line without moving the claim away', async () => {
    const user = await app.newUser();
    const { note_id } = await user.call('add_note', {
      text: `${'Tom: Hello.\n'.repeat(300)}Mina: We print 4,200 copies.`,
    });
    await save(user, note_id, DRAFT.replace('[L7]', '[L301]'));
    const page = await browser.signedInPage(app, user, { viewport: { width: 1360, height: 900 } });
    await page.goto(`/meetings/${note_id}`);
    const link = page.getByRole('link', { name: 'L301' }).first();
    await link.scrollIntoViewIfNeeded();
    const before = await link.boundingBox();
    await link.click();
    expect(await link.boundingBox()).toEqual(before);
    const { y, height } = await page.locator('#L301:target').boundingBox();
    expect(y > 0 && y + height <= 900).toBe(true);
  });

  it.each(['light', 'dark'] as const)(
    'keeps markup as text, and axe finds nothing serious, in %s',
    async (colorScheme) => {
      const user = await app.newUser();
      const evil = '<img src=x onerror=alert(1)>';
      const { note_id } = await user.call('add_note', { title: evil, text: `Mina: ${evil}\n${evil}: hi` });
      const draft = `${DRAFT.replace('Spring', evil).replace('foreword', evil)}\n${evil}\n\n[a](javascript:alert(1)) ![b](/x.png)`;
      await save(user, note_id);
      await save(user, note_id, draft);
      const { preview_url } = await user.call('preview_save_minutes', {
        note_id,
        draft: `${draft}\n\n<script>1</script>`,
      });
      const page = await browser.signedInPage(app, user, { colorScheme });
      const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
      for (const path of ['/meetings', `/meetings/${note_id}`, `/meetings/${note_id}/edit`, preview_url]) {
        await page.goto(path);
        expect(await page.locator('main').textContent()).toContain(evil);
        expect(await page.locator('main img, main script, main a[href^="javascript"]').count()).toBe(0);
        await page.evaluate(axe);
        const { violations } = await page.evaluate('axe.run()');
        expect(
          violations
            .filter(({ impact }) => impact === 'serious' || impact === 'critical')
            .map(({ id, nodes }) => [id, nodes[0].html]),
          path,
        ).toEqual([]);
      }
    },
  );
});
