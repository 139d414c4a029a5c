import { expect, test } from 'vitest';
import { invoke } from '../../src/core/invoke.ts';
import { importTasks } from '../../src/features/todos/index.ts';
import { useApp } from '../support/app.ts';
import { EXPORTS } from './exports.ts';

const app = useApp({ now: '2027-01-04T12:00:00Z' });

async function importer() {
  const user = await app.newUser();
  const ctx = await user.webContext();
  return {
    load: (file, options = {}) => invoke(importTasks, { file: Buffer.from(file), ...options }, ctx),
    tasks: async () => (await user.call('list_tasks')).tasks,
  };
}

const HEADER =
  'TYPE,CONTENT,DESCRIPTION,PRIORITY,INDENT,AUTHOR,RESPONSIBLE,DATE,DATE_LANG,TIMEZONE,DURATION,DURATION_UNIT,DEADLINE,DEADLINE_LANG';
const ROWS = [
  'meta,view_style=list,,,,,,,,,,,,',
  ',,,,,,,,,,,,,',
  'task,Renew the lease @home @money,"Two copies, signed",1,1,Mina (1),,Jan 8 2027 3pm,en,Europe/Berlin,,None,2027-01-20,en',
  'note,Write to agent@example.com,,,,Mina (1),,,,,,,,',
  'task,Find the old one,,4,2,Mina (1),,28 Dec,en,Europe/Berlin,,None,,',
  'task,Look in the attic,,3,3,Mina (1),,,en,Europe/Berlin,,None,2027-01-06,en',
  'task,Sign,,2,2,Mina (1),,,en,Europe/Berlin,,None,,',
  'section,Routines,,,,,,,,,,,,',
  'task,Plan the week,,4,1,Mina (1),,every monday at 9am,en,Europe/Berlin,30,minute,,',
  'task,Descale,,4,1,Mina (1),,joka perjantai,fi,Europe/Berlin,,None,,',
  `task,${'long '.repeat(50)}end,,4,1,Mina (1),,,en,Europe/Berlin,,None,,`,
];
const todoist = (rows) => `\ufeff${[HEADER, ...rows].join('\r\n')}\r\n`;

test("Todoist's export keeps its outline, labels, comments and dates", async () => {
  const user = await importer();
  expect((await user.load(todoist(ROWS))).message).toBe(
    'Imported 7 tasks. Left out these columns: DURATION. Kept in the notes of 1 task, having no other place: “Date in Todoist: joka perjantai”.',
  );
  expect(await user.tasks()).toMatchObject([
    {
      id: 1,
      title: 'Renew the lease',
      priority: 'high',
      tags: ['home', 'money'],
      due: '2027-01-08T14:00:00+00:00',
      notes: 'Two copies, signed\n\nDeadline: 2027-01-20\n\nWrite to agent@example.com',
    },
    { id: 2, parent_id: 1, priority: 'low', due: '2026-12-28' },
    { id: 3, parent_id: 2, priority: 'medium', due: '2027-01-06' },
    { id: 4, parent_id: 1, priority: 'high', due: null },
    { project: 'Routines', repeat: 'every monday at 9am', due: '2027-01-11T09:00:00+00:00' },
    { due: null, notes: 'Date in Todoist: joka perjantai' },
    { title: expect.stringMatching(/^.{199}…$/), notes: expect.stringMatching(/long end$/) },
  ]);
  expect(await user.load(todoist(['task,New at the top,,4,1', ...ROWS]))).toMatchObject({ added: 1, skipped: 7 });
});

test("Todoist's export, saved again by a spreadsheet, keeps its dates", async () => {
  const user = await importer();
  const unclear = 'task,A,,1.0,1,,,03/02/2027';
  await expect(user.load(todoist([unclear]))).rejects.toThrow(/Line 2: .* day or the month first/);
  await user.load(todoist([unclear, 'task,B,,4,1,,,18/01/2027', 'task,C,,4,1,,,46405']));
  expect((await user.tasks()).map(({ due }) => due)).toEqual(['2027-02-03', '2027-01-18', '2027-01-18']);
});

test("a bad row in Todoist's export names its line", async () => {
  const user = await importer();
  await expect(user.load(todoist(['task,A,,4,1', 'tsak,B,,4,1']))).rejects.toThrow(/Line 3: The type "tsak"/);
  expect(await user.tasks()).toEqual([]);
});

test.each([
  ['windows-1252', '5072fc66756e672080', 'Prüfung €'],
  ['Shift_JIS', '8e9197bf', '資料'],
  ['euc-kr', 'c8b8c0c7', '회의'],
  ['gb18030', 'bbe1d2e9', '会议'],
])('a file in %s is refused until its encoding is named', async (encoding, hex, title) => {
  const user = await importer();
  const file = Buffer.concat([Buffer.from('title\r\n'), Buffer.from(hex, 'hex')]);
  await expect(user.load(file)).rejects.toMatchObject({
    advice: { fix: { cli: expect.stringContaining('--encoding') } },
  });
  await expect(user.load(file, { encoding: 'ansi' })).rejects.toMatchObject({ code: 'unknown_encoding' });
  await user.load(file, { encoding });
  expect(await user.tasks()).toMatchObject([{ title }]);
});

test.each([
  'sep=;\r\nTask;Due Date;Done\r\nPay;18.01.2027 15:00;x\r\n',
  'Task,Due Date,Done\r\nPay,1/18/2027 3:00:00 PM,TRUE',
  'Task,Due Date,Status\r\nPay,"Monday, January 18, 2027 3:00 PM",Completed',
  'タスク,締切,完了\nPay,2027年1月18日 15:00,TRUE',
  '할 일,마감,완료\nPay,2027. 1. 18 오후 3:00:00,TRUE',
  '任务,截止时间,完成\nPay,2027/1/18 15:00,是',
  '{"todos":[{"id":"a1","text":"Pay","dueDate":"2027-01-18T15:00:00.123456","completed":true}]}',
  '[{"id":1,"description":"Pay","due":"2027-01-18 15:00","done":true,"completed_at":null}]',
])('%j is one done task', async (file) => {
  const user = await importer();
  await user.load(file);
  expect(await user.tasks()).toMatchObject([{ title: 'Pay', status: 'done', due: '2027-01-18T15:00:00+00:00' }]);
});

test.each(['due\nA,Dec 8th', 'due\nA,8 Dec 3pm', 'due\nA,12월 8일', 'due\nA,12/8', 'created\nA,Nov 2'])(
  'a date without a year is not taken for a coming one: %j',
  async (rest) => {
    await expect((await importer()).load(`title,${rest}`)).rejects.toThrow(/Line 2: .* has no year/);
  },
);

test.each(Object.entries(EXPORTS))('%s is read, also as Windows saves it, and once', async (format, file) => {
  const user = await importer();
  expect(await user.load(`\ufeff${file.replaceAll('\n', '\r\n')}`)).toMatchObject({ format });
  const [fence, ...others] = await user.tasks();
  expect(fence).toMatchObject({
    title: 'Paint the fence',
    status: 'pending',
    project: 'Yard',
    due: expect.stringMatching(/^2027-04-09/),
  });
  const hasSubtasks = !['Taskwarrior', 'todo.txt'].includes(format);
  expect(others).toMatchObject([{ title: 'Buy brushes', status: 'done', ...(hasSubtasks && { parent_id: fence.id }) }]);
  expect(await user.load(file)).toMatchObject({ added: 0, skipped: 2 });
  if (/Markdown|todo.txt/.test(format)) return;
  expect(await user.load(file.replaceAll('the fence', 'the shed'))).toMatchObject({ added: 0 });
});

test.each([
  ['TickTick', { due: '2027-04-09', priority: 'high', repeat: 'FREQ=YEARLY;INTERVAL=1' }],
  ['Trello', { tags: ['Soon', 'outside'], notes: 'Two coats' }],
  ['Taskwarrior', { due: '2027-04-09T16:30:00+00:00', priority: 'high', notes: 'Two coats', repeat: 'every 2 years' }],
  ['todo.txt', { priority: 'high', tags: ['outside'] }],
  ['a Markdown checklist', { priority: 'high', tags: ['outside'], notes: 'Two coats', repeat: 'every year' }],
  [
    'iCalendar',
    { due: '2027-04-09T16:30:00+00:00', priority: 'low', notes: 'Two coats, white', tags: ['outside', 'wood'] },
  ],
])('%s keeps its details', async (format, details) => {
  const user = await importer();
  await user.load(EXPORTS[format]);
  expect((await user.tasks())[0]).toMatchObject(details);
});

const ASANA = 'Task ID,Completed At,Name,Due Date,Projects,Parent task,Status\n';
const todos = (...each) =>
  `BEGIN:VCALENDAR\n${each.map((lines) => `BEGIN:VTODO\n${lines}\nEND:VTODO\n`).join('')}END:VCALENDAR`;
const due = '2027-04-09';

test.each([
  [`${ASANA}1,2027-01-02,Pay,,Yard,,In progress\n2,,,,Yard,,`, { status: 'done', notes: undefined }],
  ['List Name,Title,Due Date,Timezone,Is All Day\nA,Pay,2027-04-08 22:00:00,Europe/Paris,true\nA,,,,', { due }],
  [
    `{"kind":"tasks#taskLists","items":[{"items":[{"title":"Pay","notes":null,"scheduled_time":[{"current":true,"start":"${due}T00:00:00Z"}]}]}]}`,
    { due },
  ],
  [
    '{"id":"c","name":"Pay","idList":"l","actions":[{"type":"commentCard","data":{"text":"By card","card":{"id":"c"}}},{"type":"createCard"}]}',
    { notes: 'By card' },
  ],
  [
    '[{"uuid":"a","description":"Pay","status":"pending","recur":"annual"},{"uuid":"b","description":"Old","status":"deleted"}]',
    { repeat: 'every 1 years' },
  ],
  ['x (A) 2026-12-10 2026-12-01 Pay +2027plan', { status: 'done', priority: 'high', project: '2027plan' }],
  [`- [ ] Pay 📅 ${due} ^a1b2`, { due }],
  [`- [ ] 📅 [[${due}]] Pay`, { due }],
  [`- [ ] Pay [due:: ${due}]`, { due }],
  [todos('SUMMARY:Pay\nDTSTART;VALUE=DATE:20270409\nRRULE:FREQ=WEEKLY', 'UID:blank'), { due }],
  [todos('UID:a\nSUMMARY:Pay\nRELATED-TO:a\nPERCENT-COMPLETE:100'), { status: 'done' }],
  ['No,Task,Done\n1,Pay,TRUE\n2,,FALSE\n3,,', { status: 'done' }],
])('%j is one task', async (file, details) => {
  const user = await importer();
  await user.load(file);
  const tasks = (await user.tasks()).map((task) => ({ notes: undefined, ...task }));
  expect(tasks).toMatchObject([{ title: 'Pay', ...details }]);
});

test('an unknown file is refused with the list of formats', async () => {
  const user = await importer();
  for (const file of ['{"boards": []}', 'Dear all,\nsee you on Friday.'])
    await expect(user.load(file)).rejects.toMatchObject({ advice: { fix: expect.stringMatching(/Trello.*todo.txt/) } });
});

test("a Windows time zone is read from the calendar's own rules", async () => {
  const { load, tasks } = await importer();
  const zone = 'W. Europe Standard Time';
  const rule = (name, from, to, month) =>
    `BEGIN:${name}\nDTSTART:16010101T030000\nTZOFFSETFROM:${from}\nTZOFFSETTO:${to}\nRRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=${month}\nEND:${name}\n`;
  const todo = (day) => `BEGIN:VTODO\nSUMMARY:${day}\nDUE;TZID="${zone}":${day}T090000\nEND:VTODO\n`;
  const rules = rule('STANDARD', '+0200', '+0100', 10) + rule('DAYLIGHT', '+0100', '+0200', 3);
  await load(
    `BEGIN:VCALENDAR\nBEGIN:VTIMEZONE\nTZID:${zone}\n${rules}END:VTIMEZONE\n${todo('20270210')}${todo('20270710')}END:VCALENDAR`,
  );
  expect((await tasks()).map(({ due }) => new Date(due).toISOString())).toEqual([
    '2027-02-10T08:00:00.000Z',
    '2027-07-10T07:00:00.000Z',
  ]);
});
