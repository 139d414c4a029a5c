import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { streamJson } from '../../src/core/export.ts';
import { invoke } from '../../src/core/invoke.ts';
import { exportMeetings } from '../../src/features/minutes/export.ts';
import { exportTasks, importTasks } from '../../src/features/todos/index.ts';
import { save } from '../minutes/support.ts';
import { useApp } from '../support/app.ts';
import { holdMeeting, inboxOf, minutesOf, newTeam, titlesOf } from './support.ts';

const app = useApp();

const [MINA, TOM, ANA] = ['Mina Okafor', 'Tom Lindqvist', 'Ana Silva'];
const LATE = '2020-01-06';
const openTasks = async (user) => titlesOf((await user.call('list_tasks', { status: 'pending' })).tasks);

async function agendaOf(user) {
  const { overdue, waiting_on } = await user.call('get_agenda');
  return { overdue: titlesOf(overdue), waiting: titlesOf(waiting_on) };
}

test('nothing is hidden until the user says which name is theirs, in any of three ways', async () => {
  const answers = [
    (user, note_id) => user.call('update_note', { note_id, speakers: { Mina: 'me' } }),
    (user) => user.call('update_settings', { name: 'Mina' }),
    (user, note_id) => user.call('update_note', { note_id, speakers: { me: 'none' } }),
  ];
  for (const [way, answer] of answers.entries()) {
    const user = await app.newUser();
    const note_id = await holdMeeting(
      user,
      ['Mina', 'Gus'],
      [
        ['Write', 'Mina', LATE],
        ['Print', 'Gus', LATE],
      ],
    );
    expect((await user.call('send_action_items', { note_id })).next_actions[0]).toContain('which name');
    expect(await agendaOf(user)).toEqual({ overdue: ['Write', 'Print'], waiting: [] });
    await answer(user, note_id);
    expect(await agendaOf(user)).toEqual(
      way < 2 ? { overdue: ['Write'], waiting: ['Print'] } : { overdue: [], waiting: ['Write', 'Print'] },
    );
    expect((await user.call('send_action_items', { note_id })).unsure).toEqual([]);
  }
});

test('an item is assigned once, stays handed back, and follows a revision to its new owner', async () => {
  const [mina, tom, ana] = (await newTeam(app, MINA, TOM, ANA)).people;
  const rows = (owner): [string, string, string][] => [
    ['Write', MINA, LATE],
    ['Print', TOM, LATE],
    ['Book', owner, LATE],
    ['Call', 'Gus', LATE],
  ];
  const note_id = await holdMeeting(mina, [MINA, TOM], rows(TOM));
  await mina.call('send_action_items', { note_id });
  expect([await agendaOf(mina), await openTasks(tom)]).toEqual([
    { overdue: ['Write'], waiting: ['Print', 'Book', 'Call'] },
    [],
  ]);

  await Promise.all([1, 2].map(() => mina.call('send_action_items', { note_id, assign: true })));
  const again = await mina.call('send_action_items', { note_id });
  expect(again.results.map(({ status, assignee }) => [status, assignee])).toEqual(
    [undefined, TOM, TOM, undefined].map((name) => ['existing', name]),
  );
  expect([await openTasks(tom), (await inboxOf(tom)).filter((text) => text.includes('assigned')).length]).toEqual([
    ['Print', 'Book'],
    2,
  ]);

  await tom.call('update_task', { task_id: 1, clear: ['assignee'] });
  await save(mina, note_id, minutesOf('Sync', rows(ANA)));
  const { results } = await mina.call('send_action_items', { note_id, assign: true });
  expect(results.slice(1, 3)).toMatchObject([{ left_alone: 'handed_back' }, { status: 'updated', assignee: ANA }]);
  expect([await openTasks(tom), await openTasks(ana)]).toEqual([[], ['Book']]);

  await ana.call('complete_task', { task_id: 1 });
  expect((await mina.call('read_minutes', { note_id })).action_items.slice(1).map(({ todo }) => todo)).toMatchObject([
    { status: 'pending', update: { by: TOM, change: 'handed_back' } },
    { status: 'done', assignee: ANA },
    { waiting_on: 'Gus' },
  ]);
});

test('an unsure name is asked, and the answer is remembered unless the name is a placeholder', async () => {
  const [mina, tom, ana] = (await newTeam(app, MINA, TOM, ANA)).people;
  const meet = (n) =>
    holdMeeting(
      mina,
      [MINA, 'Tom', 'Speaker 3'],
      [
        [`Print ${n}`, 'Tom'],
        [`Book ${n}`, 'Speaker 3'],
      ],
    );
  const note_id = await meet(1);
  const { unsure } = await mina.call('send_action_items', { note_id, assign: true });
  expect([unsure, await openTasks(tom)]).toEqual([[{ name: 'Tom', could_be: [`${TOM} <${tom.email}>`] }], []]);
  const stranger = await app.newUser();
  expect((await mina.fail('update_note', { note_id, speakers: { Tom: stranger.email } })).code).toBe(
    'teammate_not_found',
  );

  await mina.call('update_note', { note_id, speakers: { Tom: tom.email, 'Speaker 3': ANA } });
  expect(await openTasks(tom)).toEqual([]);
  for (const id of [note_id, await meet(2)]) await mina.call('send_action_items', { note_id: id, assign: true });
  expect([await openTasks(tom), await openTasks(ana)]).toEqual([['Print 1', 'Print 2'], ['Book 1']]);

  await mina.call('update_note', { note_id, speakers: { Tom: 'other' } });
  expect(await openTasks(tom)).toEqual(['Print 2']);
});

test.each(['json', 'csv'])('an owner survives an export as %s', async (format) => {
  const [from, to] = [await app.newUser(), await app.newUser()];
  await from.call('add_task', { title: 'Print', owner: '=Gus', due: LATE });
  const { text } = await invoke(exportTasks, { format }, await from.webContext());
  await invoke(importTasks, { file: Buffer.from(text) }, await to.webContext());
  expect((await to.call('get_agenda')).waiting_on).toMatchObject([{ title: 'Print', owner: '=Gus' }]);
});

test('a series tells what is open and finished, and a repeated item keeps its one task', async () => {
  const { team, people } = await newTeam(app, MINA, TOM, ANA);
  const [mina, tom, ana] = people;
  const first = await holdMeeting(
    mina,
    [MINA, TOM],
    [
      ['Order 4,200 copies', TOM, '2031-03-20'],
      ['Book the studio', ANA],
      ['Write', MINA],
      ['Drop', MINA],
    ],
    {
      title: 'Catalogue sync 2020-01-06',
      date: '2020-01-06',
      decision: 'Print in April. [L1]',
      question: 'A French edition?',
    },
  );
  await mina.call('send_action_items', { note_id: first, assign: true });
  await ana.call('complete_task', { task_id: 1 });
  await mina.call('delete_task', { task_id: 4 });
  await mina.call('update_task', { task_id: 3, title: 'Write in private' });

  const added = await mina.call('add_note', {
    title: 'Catalogue sync #2',
    date: '2020-01-13',
    text: `${MINA}: Any news?\n${TOM}: Mine is still open.`,
  });
  const { note_id, suggested_series: series } = added;
  expect(series).toBe('Catalogue sync');
  await mina.call('update_note', { note_id: first, series });
  await mina.call('update_note', { note_id, series: 'catalogue SYNC' });
  expect(await mina.call('prepare_meeting', { series })).toMatchObject({
    open_items: [
      { owner: MINA, task: 'Write in private' },
      { owner: TOM, task_id: 1, due: '2031-03-20' },
    ],
    finished: [{ owner: ANA, task: 'Book the studio' }],
    decisions: ['Print in April.'],
    open_questions: ['A French edition?'],
  });
  expect((await tom.fail('prepare_meeting', { series })).code).toBe('series_not_found');
  await mina.call('share_minutes', { note_id: first, team });
  expect(await tom.call('prepare_meeting', { series })).toMatchObject({
    open_items: [
      { owner: MINA, task: 'Write' },
      { owner: TOM, task_id: 1 },
    ],
    finished: [{ task: 'Book the studio' }],
    meetings: [{ note_id: first }],
  });

  const { prompt } = await mina.call('get_minutes_prompt', { note_id });
  expect(prompt).toContain(`- Order 4,200 copies | ${TOM} | 2031-03-20`);
  const warningsFor = async (copies) => {
    const draft = `## Action items\n\n| Task | Owner | Due |\n|-|-|-|\n| Order ${copies} copies | ${TOM} | 2031-03-20 |`;
    return (await mina.call('check_minutes_grounding', { note_id, draft })).warnings;
  };
  expect.soft(await warningsFor('4,200')).toEqual([]);
  expect(await warningsFor('9,900')).not.toEqual([]);

  await save(
    mina,
    note_id,
    minutesOf('Sync', [
      ['Order 4,200 copies', 'Tom', '2031-03-27'],
      ['Book the studio', ANA],
    ]),
  );
  expect((await mina.call('prepare_meeting', { series })).open_items).toHaveLength(3);
  for (const id of [note_id, first, note_id])
    await mina.call('send_action_items', { note_id: id, assign: true, items: [1, 2] });
  expect((await tom.call('list_tasks')).tasks).toMatchObject([{ title: 'Order 4,200 copies', due: '2031-03-27' }]);
  expect(await openTasks(ana)).toEqual(['Book the studio']);
  await tom.call('complete_task', { task_id: 1 });
  const { open_items } = await mina.call('prepare_meeting', { series });
  expect(open_items.map(({ task }) => task)).toEqual(['Book the studio', 'Write in private']);
  expect((await mina.call('read_minutes', { note_id })).action_items[0].todo.status).toBe('done');
});

test('a teammate who takes the next minutes does not assign an open item again', async () => {
  const { team, people } = await newTeam(app, MINA, TOM, ANA);
  const [mina, tom, ana] = people;
  for (const author of [mina, tom]) {
    const note_id = await holdMeeting(author, [MINA, TOM], [['Book the studio', ANA]], { series: 'Weekly' });
    await author.call('share_minutes', { note_id, team });
    await author.call('send_action_items', { note_id, assign: true });
  }
  expect(await openTasks(ana)).toEqual(['Book the studio']);
  await ana.call('complete_task', { task_id: 1 });
  expect(await tom.call('prepare_meeting', { series: 'Weekly' })).toMatchObject({
    open_items: [],
    finished: [{ owner: ANA }],
  });
});

test('a repeated item keeps its one task and its latest deadline when the earlier meeting is sent last', async () => {
  const [mina, tom] = (await newTeam(app, MINA, TOM)).people;
  const meet = (date, due) => holdMeeting(mina, [MINA, TOM], [['Print', TOM, due]], { series: 'Weekly', date });
  const [first, second] = [await meet('2026-03-03', '2026-03-09'), await meet('2026-03-10', '2026-03-16')];
  for (const note_id of [second, first, second]) await mina.call('send_action_items', { note_id, assign: true });
  expect((await tom.call('list_tasks')).tasks).toMatchObject([{ due: '2026-03-16' }]);
  expect((await mina.call('prepare_meeting', { series: 'Weekly' })).open_items).toHaveLength(1);
});

test("a name that was said to be someone else's is asked again, though a teammate has exactly that name", async () => {
  const [mina, tom] = (await newTeam(app, MINA, 'Tom')).people;
  const meet = () => holdMeeting(mina, [MINA, 'Tom'], [['Sign the offer', 'Tom']]);
  await mina.call('update_note', { note_id: await meet(), speakers: { Tom: 'other' } });
  const { unsure } = await mina.call('send_action_items', { note_id: await meet(), assign: true });
  expect([unsure.map(({ name }) => name), await openTasks(tom)]).toEqual([['Tom'], []]);
});

test('the download of my data says where action items went, and a series is offered once', async () => {
  const [mina] = (await newTeam(app, MINA, TOM)).people;
  await holdMeeting(mina, [MINA, TOM], [], { series: 'weekly' });
  const note_id = await holdMeeting(mina, [MINA, TOM], [['Print', TOM]], { series: 'Weekly' });
  await mina.call('send_action_items', { note_id, assign: true });
  expect(await json(streamJson(await exportMeetings(await mina.webContext())))).toMatchObject({
    sent_action_items: [{ note_id, item: 1, task: 'Print', sent_to: 'todos', given_to: TOM, assigned: true }],
  });
  expect((await mina.fail('prepare_meeting', { series: 'Daily' })).text.match(/weekly/gi)).toHaveLength(1);
});

test('an item without an owner keeps its task when the next meeting gives it one', async () => {
  const [mina, tom] = (await newTeam(app, 'Mina', 'Tom')).people;
  for (const owner of ['TBD', 'Tom']) {
    const note_id = await holdMeeting(mina, ['Mina', 'Tom'], [['Order paper', owner]], { series: 'Print' });
    await mina.call('send_action_items', { note_id, assign: true });
  }
  expect((await mina.call('prepare_meeting', { series: 'Print' })).open_items).toMatchObject([{ owner: 'Tom' }]);
  expect([(await mina.call('list_tasks')).tasks.length, (await tom.call('list_tasks')).tasks.length]).toEqual([1, 1]);
});
