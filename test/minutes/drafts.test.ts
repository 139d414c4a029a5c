import { describe, expect, it } from 'vitest';
import { useApp } from '../support/app.ts';
import { chromiumPath, useBrowser } from '../support/browser.ts';
import { fieldsOf, proseOf } from '../support/forms.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { addSample, DRAFT, FLAWED, save } from './support.ts';

const app = useApp();
const REWORDED = DRAFT.replace('Whether to make', 'Whether we make');
const LONGER = `${DRAFT}- Whether to print a poster.\n`;

async function start(options?) {
  const user = await app.newUser(options);
  const visitor = await signedInVisitor(app, user);
  const note_id = await addSample(user);

  /** Opens a page, and gives a function that sends one of its forms as it was shown then. */
  async function tab(path: string) {
    const { html } = await visitor.get(path);
    async function send(action: string, typed = {}) {
      const page = await visitor.post(action, { ...fieldsOf(html, action), ...typed });
      return { ...page, prose: proseOf(page.html) };
    }
    return { html, prose: proseOf(html), send };
  }
  async function propose(draft: string, more = {}) {
    const data = await user.call('preview_save_minutes', { note_id, draft, ...more });
    const path = new URL(data.preview_url).pathname;
    const { send, ...shown } = await tab(path);
    const approve = (typed = {}) => send(`${path}/approve`, typed);
    return { ...data, ...shown, path, approve, discard: () => send(`${path}/discard`) };
  }
  const saved = async () => (await user.attempt('read_minutes', { note_id })).data?.markdown;
  return { user, visitor, note_id, tab, propose, saved };
}

describe('approving on the page', () => {
  it('saves the corrections in the edit box', async () => {
    const { propose, saved, tab } = await start();
    expect((await (await propose(FLAWED)).approve({ draft: DRAFT })).prose).toContain('with your corrections');
    expect(await saved()).toBe(DRAFT);
    expect((await tab('/meetings')).prose).not.toContain('Minutes to approve');
  });

  it('keeps corrections that bring a warning or break the template, and saves nothing', async () => {
    const { propose, saved } = await start();
    const draft = await propose(DRAFT);
    const broken = await draft.approve({ draft: DRAFT.replace('## Decisions', 'My own words') });
    expect([broken.status, broken.html]).toEqual([400, expect.stringContaining('My own words')]);
    expect((await draft.approve({ draft: FLAWED })).prose).toMatch(/Not saved yet.*\$9,500/s);
    expect(await saved()).toBeUndefined();
  });

  it('tells of a newer draft, also in a tab that was opened before it, and keeps that draft', async () => {
    const { propose, saved, tab } = await start();
    const [older, newer] = [await propose(DRAFT), await propose(LONGER)];
    const refused = await older.approve({ draft: REWORDED });
    expect([refused.prose, refused.html]).toEqual([
      expect.stringContaining('A newer draft arrived'),
      expect.stringContaining('Whether we make'),
    ]);
    const reopened = await tab(older.path);
    expect(reopened.prose).toContain('There is a newer draft');
    await reopened.send(`${older.path}/approve`);
    expect([await saved(), (await tab('/meetings')).html]).toEqual([DRAFT, expect.stringContaining(newer.path)]);
    expect((await newer.approve()).prose).toContain('Revision 1 was saved while this page was open');
    await (await tab(newer.path)).send(`${newer.path}/approve`);
    expect(await saved()).toBe(LONGER);
    expect((await tab('/meetings')).prose).not.toContain('Minutes to approve');
  });

  it('discards one draft only, and reports only what happened', async () => {
    const { propose } = await start();
    const [kept, dropped] = [await propose(DRAFT), await propose(LONGER)];
    expect((await dropped.discard()).html).toContain(kept.path);
    expect((await dropped.approve({ draft: REWORDED })).html).toMatch(/was discarded.*Whether we make/s);
    await kept.approve();
    const late = (await kept.discard()).prose;
    expect([late.includes('already saved'), late.includes('discarded')]).toEqual([true, false]);
    expect((await (await propose(DRAFT)).approve()).prose).toContain('Nothing changed, so revision 1');
  });

  it('keeps corrections to a draft that was saved from the chat meanwhile', async () => {
    const { user, note_id, propose, saved } = await start();
    const { approval_token, approve } = await propose(DRAFT);
    await user.call('save_minutes', { note_id, approval_token, user_approved: true });
    expect((await approve({ draft: REWORDED })).html).toMatch(/Revision 1 was saved.*Whether we make/s);
    expect(await saved()).toBe(DRAFT);
  });
});

it('names a newer draft when an older one is saved by its token', async () => {
  const asked: string[] = [];
  const { user, note_id, propose } = await start({ elicit: (question) => asked.push(question) && 'accept' });
  const [{ approval_token }, { preview_url }] = [await propose(DRAFT), await propose(LONGER)];
  expect((await user.call('save_minutes', { note_id, approval_token })).newer_draft_url).toBe(preview_url);
  expect(asked[0]).toContain(preview_url);
});

it('keeps both texts when the minutes, the template or the glossary changed in another tab', async () => {
  const { user, note_id, tab } = await start();
  await save(user, note_id);
  const editor = await tab(`/meetings/${note_id}/edit`);
  await save(user, note_id, LONGER);
  expect((await editor.send(`/meetings/${note_id}/preview`, { draft: REWORDED })).html).toMatch(
    /Whether we make.*Saved elsewhere.*a poster/s,
  );
  for (const name of ['template', 'glossary']) {
    const path = `/meetings/${name}`;
    const [first, second] = [await tab(path), await tab(path)];
    await first.send(path, { [name]: '## Theirs' });
    expect((await second.send(path, { [name]: '## Mine' })).html).toMatch(/## Mine.*Saved elsewhere.*## Theirs/s);
  }
});

it('lets older minutes be revised after the template has changed', async () => {
  const { user, note_id, tab, saved } = await start();
  await save(user, note_id);
  await (await tab('/meetings/template')).send('/meetings/template', { template: '# T\n## Tasks\n## Next steps' });
  expect((await user.call('validate_minutes_draft', { note_id, draft: REWORDED })).errors).toEqual([]);
  await save(user, note_id, REWORDED);
  await save(user, note_id, LONGER);
  expect(await saved()).toBe(LONGER);
  const other = await user.call('add_note', { sample: 'incident' });
  expect((await user.fail('preview_save_minutes', { note_id: other.note_id, draft: DRAFT })).code).toBe(
    'invalid_draft',
  );
});

it('keeps a warning dismissed in later revisions, until it is brought back', async () => {
  const { user, note_id, propose, tab } = await start();
  const { warnings, approve } = await propose(FLAWED);
  const [dismissed, left] = warnings.map(({ key }) => key);
  const keysOf = async (tool: string) =>
    (await user.call(tool, { note_id, draft: `\n\n${FLAWED}` })).warnings.map(({ key }) => key);
  expect((await approve({ dismiss: dismissed })).prose).toContain('1 warning dismissed');
  expect((await tab('/meetings')).prose).toContain('1 warning');
  await approve();
  expect([await keysOf('check_minutes_grounding'), await keysOf('preview_save_minutes')]).toEqual([[left], [left]]);
  await (await tab(`/meetings/${note_id}`)).send(`/meetings/${note_id}/warnings`, { bring_back: dismissed });
  expect(await keysOf('check_minutes_grounding')).toEqual([dismissed, left]);
});

it('shows how each action item was read, and numbers anew one that adds to a finished task', async () => {
  const { user, note_id, propose } = await start();
  const first = await propose(DRAFT.replace('2026-03-13', 'Tuesday'));
  expect(first.action_items[2]).toMatchObject({ item: 3, owner: 'Mina Okafor', due: '2026-03-10' });
  expect(first.prose).toMatch(/How the action items were read.*Mina Okafor.*10 Mar 2026/s);
  await first.approve();
  const { results } = await user.call('send_action_items', { note_id });
  await user.call('complete_task', { task_id: results[2].task_id });
  const revised = await propose(DRAFT.replace('the foreword', 'the French foreword'));
  expect(revised.action_items.map(({ item }) => item)).toEqual([1, 2, 4]);
});

it('gives the drafter the note once', async () => {
  const { user } = await start();
  const { note_id } = await user.call('add_note', { text: `${'Tom: Hello there.\n'.repeat(1500)}Mina: Farewell.` });
  const { prompt, next_cursor: cursor } = await user.call('get_minutes_prompt', { note_id });
  const { lines } = await user.call('read_note', { note_id, cursor });
  expect(`${prompt}\n${lines}`.match(/^L\d+ /gm)).toHaveLength(1501);
  expect((await user.call('get_minutes_prompt', { note_id, include_note: false })).prompt).not.toContain('Hello');
});

describe.skipIf(!chromiumPath)('in a browser', () => {
  const browser = useBrowser();

  it('reads on beside the editor without touching its text', async () => {
    const user = await app.newUser();
    const { note_id } = await user.call('add_note', { text: `${'Tom: Hello.\n'.repeat(3100)}Mina: Farewell.` });
    const page = await browser.signedInPage(app, user);
    await page.goto(`/meetings/${note_id}/edit`);
    await page.getByLabel('Minutes in Markdown').fill('Half a thought');
    await page.locator('.source a').click();
    await page.locator('#L3101').waitFor();
    expect(await page.getByLabel('Minutes in Markdown').inputValue()).toBe('Half a thought');
  });
});
