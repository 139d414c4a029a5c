import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { useApp } from '../support/app.ts';
import { runCli } from '../support/process.ts';
import { createStorage } from '../support/storage.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { AWS, DELIVERIES, FATHOM } from './exports.ts';

const app = useApp();
const CHAT = '00:02:11\tTom Berg:\tThe hall costs 640 pounds.\r\n';

async function send(url, body, { method = 'POST', token = '' } = {}) {
  const response = await fetch(url, { method, body, headers: token ? { authorization: `Bearer ${token}` } : {} });
  return { status: response.status, ...(await response.json()) };
}
const put = ({ token }, path, body) => send(`${app.url}/notes/${path}`, body, { method: 'PUT', token });
const titles = async (user) => (await user.call('list_notes')).notes.map((note) => note.title).sort();

it('stores an upload once, however often and in whatever form it comes', async () => {
  const user = await app.newUser();
  await user.call('save_workflow', {
    workflow: { id: 'log', nodes: [{ id: 'add', type: 'tool', name: 'add_task', server_id: 'minutehand' }] },
    events: ['note.added'],
  });
  const answers = await Promise.all([1, 2, 3].map(() => put(user, 'rota%202026-06-02.txt?series=Rota', FATHOM)));
  expect(answers.map((answer) => answer.duplicate).sort()).toEqual([false, true, true]);
  const first = answers.find((answer) => !answer.duplicate);
  expect(first).toMatchObject({
    date: '2026-06-02',
    series: 'Rota',
    warnings: [],
    message: 'Added. Read as Fathom transcript, with 2 speakers.',
  });
  expect(await user.call('add_note', { title: 'Other', text: FATHOM.replaceAll('\n', '\r\n') })).toMatchObject({
    note_id: first.note_id,
    speakers: ['Wren Hall', 'dev.ash'],
    warnings: [expect.stringContaining('keeps the title')],
  });
  await expect.poll(async () => (await user.call('list_tasks')).tasks.map((task) => task.title)).toEqual([first.title]);
  expect((await put(await app.newUser(), 'rota.txt', FATHOM)).duplicate).toBe(false);
});

it('keeps the same few words of two days apart, and warns of what it did not find', async () => {
  const user = await app.newUser();
  for (const day of ['2026-06-01', '2026-06-02', '2026-06-02']) await put(user, `${day}.txt`, 'No news.');
  expect(await titles(user)).toEqual(['2026-06-01', '2026-06-02']);
  expect((await put(user, '', 'Nothing was decided.')).warnings).toEqual([
    expect.stringMatching(/^No speakers/),
    expect.stringMatching(/^No day/),
  ]);
});

it('refuses an upload without a token that may write minutes', async () => {
  expect((await put({ token: '' }, 'a.txt', CHAT)).status).toBe(401);
  expect(await put(await app.newUser({ scopes: ['minutes:read'] }), 'a.txt', CHAT)).toMatchObject({
    status: 403,
    error: 'insufficient_scope',
  });
});

it('backs claims with every file of a meeting', async () => {
  const user = await app.newUser();
  const { note_id, line_count } = await put(user, 'call.json', JSON.stringify(AWS));
  const warnings = async () =>
    (await user.call('check_minutes_grounding', { note_id, draft: 'The hall costs 640 pounds.' })).warnings;
  expect(await warnings()).not.toEqual([]);
  for (const duplicate of [false, true]) {
    expect(await put(user, `chat.txt?note_id=${note_id}`, CHAT)).toMatchObject({
      duplicate,
      line_count: line_count + 1,
      speakers: ['spk_0', 'spk_1', 'Tom Berg'],
    });
  }
  expect(await warnings()).toEqual([]);
  expect((await user.call('list_notes', { query: 'pays 640' })).notes).toHaveLength(1);
  const visitor = await signedInVisitor(app, user);
  expect(JSON.parse((await visitor.get(`/meetings/${note_id}/original`)).html)).toEqual(AWS);
  expect((await visitor.get(`/meetings/${note_id}/original?file=2`)).html).toBe(CHAT);
});

it.each([
  [{}, ['Rota - June 02', 'chat']],
  [{ together: 'true' }, ['Rota - June 02']],
])('takes several files on the page, and names the one that it cannot read (%o)', async (choice, expected) => {
  const user = await app.newUser();
  const visitor = await signedInVisitor(app, user);
  await visitor.get('/meetings');
  const file = [new File([FATHOM], 'rota.txt'), new File(['%PDF-1.7'], 'slides.pdf'), new File([CHAT], 'chat.txt')];
  expect((await visitor.post('/meetings', { file, ...choice })).html).toMatch(/slides\.pdf.*cannot be read/s);
  expect(await titles(user)).toEqual(expected);
});

it('adds a folder from the command line, by token or as the operator', async () => {
  const user = await app.newUser();
  const folder = mkdtempSync(join(tmpdir(), 'meetings-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'june'));
  for (const [name, text] of Object.entries({
    'bad.json': '{}',
    'call.mp4': 'video',
    'june/chat.txt': CHAT,
    'rota.txt': FATHOM,
  })) {
    writeFileSync(join(folder, name), text);
  }
  expect(await runCli(['notes', 'add', folder], { MINUTEHAND_URL: app.url, MINUTEHAND_TOKEN: user.token })).toEqual({
    code: 1,
    stdout: expect.stringMatching(/^\[2\/3\] .*chat.txt: Added.*2 added, 0 already here, 1 refused/s),
    stderr: expect.stringMatching(/Passed over .*call.mp4.*bad.json: This is JSON/s),
  });
  const [storage, june] = [await createStorage(), join(folder, 'june')];
  onTestFinished(() => storage.remove());
  const again = await runCli(['notes', 'add', june, june, '--user', user.email], storage.env);
  expect(again).toMatchObject({ code: 0, stdout: expect.stringContaining('1 added, 1 already here') });
});

describe("a note taker's address", () => {
  async function withAddress() {
    const user = await app.newUser();
    const visitor = await signedInVisitor(app, user);
    const make = async (fields = {}) => {
      await visitor.get('/settings/note-takers');
      return /http[^<"]+\/note-takers\/[\w-]+/.exec((await visitor.post('/settings/note-takers', fields)).html)?.[0];
    };
    return { user, visitor, make, address: await make() };
  }

  it.each(Object.entries(DELIVERIES))('takes a delivery of %s once', async (_service, body) => {
    const { user, address } = await withAddress();
    await user.call('update_settings', { timezone: 'Asia/Tokyo' });
    expect(await send(address, JSON.stringify(body))).toEqual({ status: 200, duplicate: false });
    const [{ note_id, ...note }] = (await user.call('list_notes')).notes;
    expect(note).toMatchObject({ title: 'Rota', date: '2026-06-16' });
    expect((await user.call('read_note', { note_id })).lines).toBe(
      'L1 [00:00] Mina Okafor: Who pays?\nL2 [01:01] Tom Berg: Me.',
    );
    await user.call('update_note', { note_id, date: '2026-06-15' });
    await user.call('delete_note', { note_id });
    expect(await send(address, JSON.stringify({ ...body, attempt: 2 }))).toEqual({ status: 200, duplicate: true });
    expect(await titles(user)).toEqual([]);
  });

  it('only adds, and stops when it is replaced or removed', async () => {
    const { user, visitor, make, address } = await withAddress();
    const { note_id } = await user.call('add_note', { title: 'Mine', text: FATHOM });
    expect((await send(`${address}?note_id=${note_id}`, CHAT)).status).toBe(400);
    expect((await send(address, JSON.stringify({ ...DELIVERIES.Fathom, transcript: null }))).message).toContain(
      'include the transcript',
    );
    expect((await visitor.get('/inbox')).html).toContain('include the transcript');
    expect((await fetch(address)).status).toBe(404);
    expect(await make()).toBeUndefined();
    const next = await make({ replace: 'true' });
    expect([
      (await send(address, CHAT)).status,
      (await send(`${next}/chat.txt`, CHAT, { method: 'PUT' })).status,
    ]).toEqual([404, 200]);
    await visitor.post('/settings/note-takers/remove');
    expect((await send(next, 'Mina: Hello.')).status).toBe(404);
    expect(await titles(user)).toEqual(['Mine', 'chat']);
    expect(app.logs.join()).not.toContain(next.split('/').at(-1));
  });
});
