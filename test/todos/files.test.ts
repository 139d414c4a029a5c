import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { invoke } from '../../src/core/invoke.ts';
import { exportTasks, importTasks } from '../../src/features/todos/index.ts';
import { useApp } from '../support/app.ts';
import { connect } from '../support/client.ts';
import { createToken, runCli, startServer } from '../support/process.ts';
import { createStorage } from '../support/storage.ts';

const app = useApp({ now: '2027-01-04T12:00:00Z' });
const csv = readFileSync('test/fixtures/todos/tasks.csv', 'utf8');

async function importer() {
  const user = await app.newUser();
  const ctx = await user.webContext();
  return {
    ...user,
    load: (file, options = {}) => invoke(importTasks, { file: Buffer.from(file), ...options }, ctx),
    save: async (format) => (await invoke(exportTasks, { format }, ctx)).text,
    tasks: async () => (await user.call('list_tasks', { limit: 200 })).tasks,
  };
}

test('the command imports a tasks.json once, with its ids and times', async () => {
  const storage = await createStorage();
  onTestFinished(storage.remove);
  const run = () =>
    runCli(['import', 'tasks', 'test/fixtures/todos/tasks.json', '--user', 'mina@example.com'], storage.env);
  expect(await run()).toMatchObject({ code: 0, stdout: 'Imported 3 tasks.\n' });
  const server = await startServer(storage.env);
  onTestFinished(async () => void (await server.stop()));
  expect((await run()).stdout).toContain('Imported 0 tasks. Skipped 3');
  const user = await connect(server.url, await createToken(storage.env, 'mina@example.com'));
  onTestFinished(() => user.client.close());
  expect((await user.call('list_tasks')).tasks).toMatchObject([
    {
      id: 1,
      title: 'Buy groceries',
      priority: 'high',
      status: 'done',
      created_at: '2026-11-02T09:15:00+00:00',
      completed_at: '2026-11-03T18:00:00+00:00',
    },
    { id: 2, status: 'pending' },
    { id: 5, title: '資料を送る', created_at: '2026-11-04T10:00:00+00:00' },
  ]);
  expect((await user.call('add_task', { title: 'Next' })).task.id).toBe(6);
});

const withSeparator = (separator) => csv.replace(/("[^"]*")|,/g, (_, quoted) => quoted ?? separator);

test.each(
  Object.entries({
    'semicolons, CRLF and a byte order mark': `\ufeffsep=;\n${withSeparator(';')}`.replaceAll('\n', '\r\n'),
    'UTF-16 with tabs': Buffer.from(`\ufeff${withSeparator('\t')}`, 'utf16le'),
    'a title above and empty rows': `Tasks,,,\n\n${csv.replaceAll('\n', '\n,,,\n')}`,
    'other column names and words': csv
      .replace('title', 'Task Name')
      .replace('due', 'Due Date')
      .replace('done', 'TRUE')
      .replace('high', 'HIGH'),
    'days first': csv.replace(/(\d{4})-(\d\d)-(\d\d)/g, '$3/$2/$1'),
    'months first': csv.replace(/(\d{4})-0?(\d+)-0?(\d+)/g, '$2/$3/$1'),
    'serial days and midnights': csv.replace('2027-01-25', '46412').replace('2027-02-03', '2027-02-03 00:00:00'),
  }),
)('%s reads as the clean file does', async (_name, file) => {
  const [clean, messy] = await Promise.all([importer(), importer()]);
  await clean.load(csv);
  await messy.load(file);
  expect(await messy.tasks()).toEqual(await clean.tasks());
  expect((await messy.tasks())[0]).toMatchObject({
    due: '2027-01-25',
    tags: ['admin', 'urgent'],
    notes: 'Photos first, then the form',
  });
});

test.each(
  [
    ['title,notes,priority\nA,"two\nlines",low\n\n,,high', /Line 5: The title is empty/],
    ['title,due\nA,2027-01-08\nB,01/02/2027', /Line 3: .*day or the month first/],
    ['title,due\nA,8-Jan', /Line 2: .*no year/],
    ['title,due\nA\n,2027-01-08', /Line 3: The title is empty/],
    ['title,due\nA, B,2027-01-08', /Line 2 has more cells/],
    ['title\nA\n"B', /Line 3 has a quotation mark/],
    ['id,title,parent_id\n1,A,2\n2,B,1', /Line 2: .*circle/],
    [Buffer.from('title\nA\nPrüfung', 'latin1'), /Line 3 is not UTF-8/],
    ['a,b\n1,2', /no known format/],
    ['[\n{"title": "A"},\n{"title": ""}\n]', /Line 3: The title is empty/],
    ['[\n{"title": "A"}\n{"title": "B"}]', /Line 3 is not valid JSON/],
    ['['.repeat(100_000), /nested|deep/],
    [`title${'\na'.repeat(200_001)}`, /more than 200000 tasks/],
    [','.repeat(5e6), /more than 4000000 cells/],
  ].map(([file, message]) => [message, file]),
)('refuses the whole file: %s', async (message, file) => {
  const user = await importer();
  await expect(user.load(file)).rejects.toThrow(message);
  expect(await user.tasks()).toEqual([]);
});

test('rows that look alike are all kept, once, and clashing ids are renumbered', async () => {
  const user = await importer();
  await user.call('add_task', { title: 'Mine' });
  await user.load('title,done\nWater,no\nWater,no');
  expect(await user.load('title,done\nWater,yes\nNew,no\nWater,no')).toMatchObject({ added: 1, skipped: 2 });
  await user.load('id,title,parent_id,due\n1,Milk,2,\n2,Shop,,01/02/2027', { date_order: 'dmy' });
  expect((await user.tasks()).slice(4)).toMatchObject([
    { id: 5, title: 'Milk', parent_id: 6 },
    { id: 6, due: '2027-02-01' },
  ]);
});

test("next week's sheet adds its row, and a row put on top adds only itself", async () => {
  const user = await importer();
  await user.load('id,title,due\n1,Submit timesheet,2027-01-08\n2,Pay,');
  expect((await user.load('id,title,due\n1,Submit timesheet,2027-01-15')).added).toBe(1);
  expect((await user.load('id,title,due\n1,New,\n2,Submit timesheet,2027-01-08\n3,Pay,')).message).toBe(
    'Imported 1 task. Skipped 2 that were already here: “Submit timesheet”, “Pay”.',
  );
});

test.each(['json', 'csv'])(
  'a %s export adds nothing after a renaming, and all of it to another account',
  async (format) => {
    const [home, away] = await Promise.all([importer(), importer()]);
    await home.load('title\nImported');
    await Promise.all([
      home.call('add_task', { title: 'Typed' }),
      away.call('batch_tasks', { add: [{ title: 'A' }, { title: 'B' }] }),
    ]);
    await away.call('update_task', { task_id: 2, title: 'Renamed' });
    const file = await home.save(format);
    for (const task_id of [1, 2]) await home.call('update_task', { task_id, title: `Renamed ${task_id}` });
    expect((await home.load(file)).added).toBe(0);
    expect((await away.load(file)).added).toBe(2);
    expect((await away.load(await home.save(format))).added).toBe(0);
  },
);

test('a tasks.json whose task was renamed there adds nothing', async () => {
  const user = await importer();
  await user.load('[{"id": 1, "title": "Old", "created_at": "2026-11-02T09:15:07"}]');
  expect((await user.load('[{"id": 1, "title": "New", "created_at": "2026-11-02T09:15:07"}]')).added).toBe(0);
});

test('odd values go into the notes, and the answer says so', async () => {
  const user = await importer();
  const { message } = await user.load(
    '[Draft] Plan\ntitle,priority,status,due,repeat,notes\nA,1,On hold,TBD,sometimes,Mine',
  );
  expect(message).toContain('“Status: On hold”, “Priority: 1”, “Due: TBD”');
  expect(await user.tasks()).toMatchObject([
    {
      status: 'pending',
      priority: 'medium',
      due: null,
      notes: 'Mine\n\nStatus: On hold\nPriority: 1\nDue: TBD\nRepeat: sometimes',
    },
  ]);
});

test('another list with the same ids is not taken for a repeat, and unused columns are named', async () => {
  const user = await importer();
  await user.load('id,title,created\n1,Mine,2027-01-01');
  expect((await user.load('id,title,created,Mood,Empty\n1,Theirs,2027-01-01,Mina,')).message).toBe(
    'Imported 1 task. Left out these columns: Mood.',
  );
  await user.call('delete_task', { task_id: 1 });
  expect((await user.load('id,title,created\n1,Mine,2027-01-01')).added).toBe(1);
});

test.each(['json', 'csv'])('a %s export restores every field elsewhere, and adds nothing at home', async (format) => {
  const [home, away] = await Promise.all([importer(), importer()]);
  const text = fc
    .string({ unit: fc.constantFrom(...'a会=+-@\'",;\t\n '), minLength: 1 })
    .filter((each) => each.trim() !== '');
  await home.call('batch_tasks', {
    add: [
      { title: 'Rent', due: '2027-01-31', repeat: 'every month', remind: '2 days before', tags: ['home', 'two words'] },
      { title: 'Call', due: 'tomorrow 3pm', remind: 'tomorrow 9am', project: 'Work', priority: 'high' },
      { title: 'Bins', due: '2027-01-06', repeat: 'weekly', remind: '2027-01-06 19:00' },
      { title: 'Prepare', parent_id: 2 },
      ...fc.sample(fc.record({ title: text, notes: text }), { seed: 1, numRuns: 60 }),
    ],
  });
  const { next } = await home.call('complete_task', { task_id: 1 });
  const file = await home.save(format);
  expect((await home.load(file)).added).toBe(0);
  await away.load(file);
  expect(await away.tasks()).toEqual(await home.tasks());
  expect((await away.call('complete_task', { task_id: next.id })).next.due).toBe('2027-03-31');
});

test('an export tells spreadsheets that it is UTF-8, and no cell starts a formula', async () => {
  const user = await importer();
  await user.call('add_task', { title: '=1+1', notes: '@SUM(A1)', project: '-x', tags: ['+y'] });
  expect(await user.save('csv')).toMatch(/^\ufeffid,title,/);
  expect(await user.save('csv')).toContain("1,'=1+1,pending,medium,,'-x,'+y,'@SUM(A1),");
});

test('a replacement character that the file really holds is text like any other', async () => {
  const user = await importer();
  await user.load(Buffer.from('title\nReply to "Great \uFFFD..."'));
  expect(await user.tasks()).toMatchObject([{ title: 'Reply to "Great \uFFFD..."' }]);
});
