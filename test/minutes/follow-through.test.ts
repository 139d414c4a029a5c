import { expect, it } from 'vitest';
import { useGoogle } from '../google/support.ts';
import { holdMeeting } from '../teams/support.ts';
import { addSample, DRAFT, save } from './support.ts';

const { app, google, linkedUser } = useGoogle();
const REVISED = DRAFT.replace(
  'Send the order to the printer | Tom Lindqvist | 2026-03-20',
  'Send the signed order to the printer | Tom Lindqvist | next Friday',
)
  .replace('| Book', '| Ask about paper | TBD | TBD |\n| Book')
  .replace('2026-03-10', 'TBD');

async function minuted(user) {
  const note_id = await addSample(user);
  await save(user, note_id);
  const send = async (args = {}) => (await user.call('send_action_items', { note_id, ...args })).results;
  const statuses = async (args?) => (await send(args)).map((result) => result.status);
  const items = async () => (await user.call('read_minutes', { note_id })).action_items;
  return { note_id, send, statuses, items };
}

it('makes chosen items todos once, and shows which are done', async () => {
  const user = await app.newUser();
  const { note_id, statuses, items } = await minuted(user);
  expect(await statuses({ items: [2] })).toEqual(['created']);
  await Promise.all([statuses(), statuses()]);
  const { tasks } = await user.call('list_tasks');
  expect(tasks).toHaveLength(3);
  expect(tasks.find((task) => task.id === 1)).toMatchObject({
    title: 'Book the photographer',
    due: '2026-03-10',
    notes: expect.stringContaining(`${app.url}/meetings/${note_id}`),
  });
  await user.call('complete_task', { task_id: 1 });
  expect((await items()).map((item) => item.todo.status)).toEqual(['pending', 'done', 'pending']);
  expect(await statuses()).toEqual(['existing', 'existing', 'existing']);
  expect((await user.fail('send_action_items', { note_id, items: [9] })).text).toContain('3 (Write the foreword)');
});

it("carries a revision over to the same todos, and keeps the user's own edits", async () => {
  const user = await app.newUser();
  const { note_id, statuses } = await minuted(user);
  await statuses();
  await user.call('update_task', { task_id: 1, due: '2026-03-30' });
  await save(user, note_id, REVISED);
  expect(await statuses()).toEqual(['updated', 'created', 'updated', 'existing']);
  const { tasks } = await user.call('list_tasks');
  expect(tasks.toSorted((a, b) => a.id - b.id).map((task) => [task.title, task.due])).toEqual([
    ['Send the signed order to the printer', '2026-03-30'],
    ['Book the photographer', null],
    ['Write the foreword', '2026-03-13'],
    ['Ask about paper', null],
  ]);
});

it('guesses no day for "Friday" when the meeting has no date', async () => {
  const user = await app.newUser();
  const { note_id } = await user.call('add_note', { text: "Tom: I'll order it by Friday." });
  await save(user, note_id, DRAFT.replace('2026-03-03', 'TBD').replace('2026-03-20', 'Friday'));
  const { results } = await user.call('send_action_items', { note_id });
  expect(results.map((result) => result.due)).toEqual([null, '2026-03-10', '2026-03-13']);
});

it('needs the scopes of the place that it writes to or reports on', async () => {
  const owner = await app.newUser();
  const { note_id, statuses } = await minuted(owner);
  await statuses();
  const narrow = await app.newUser({ email: owner.email, scopes: ['minutes:read', 'minutes:write'] });
  for (const to of ['todos', 'google'])
    expect((await narrow.fail('send_action_items', { note_id, to })).code).toBe('insufficient_scope');
  expect((await narrow.call('read_minutes', { note_id })).action_items[0].todo).toBeUndefined();
  expect((await owner.fail('send_action_items', { note_id, to: 'google' })).code).toBe('google_not_linked');
});

it('does the same for Google tasks', async () => {
  const user = await linkedUser();
  const { note_id, send, statuses, items } = await minuted(user);
  const to = { to: 'google' };
  await Promise.all([send(to), send(to)]);
  const [first] = await send(to);
  await save(user, note_id, REVISED);
  expect(await statuses(to)).toEqual(['updated', 'created', 'updated', 'existing']);
  const { tasks } = await user.call('google_task_list');
  expect(tasks).toHaveLength(4);
  expect(tasks.find((task) => task.id === first.task_id)).toMatchObject({
    title: 'Send the signed order to the printer',
    due: '2026-03-13',
  });
  await user.call('google_task_update', { id: first.task_id, status: 'completed' });
  expect((await items()).map((item) => item.google_task.status)).toEqual(['done', 'pending', 'pending', 'pending']);
});

it("finds the Google task whose creation was never confirmed, and reports each item's fate", async () => {
  const user = await linkedUser();
  const { statuses } = await minuted(user);
  google.fail({ on: /^POST .*\/tasks$/, times: 1, status: 400, applied: true });
  expect(await statuses({ to: 'google' })).toEqual(['created', 'created', 'failed']);
  expect(await statuses({ to: 'google' })).toEqual(['existing', 'existing', 'existing']);
  expect((await user.call('google_task_list')).tasks).toHaveLength(3);
});

it('shows an outdated and a deleted todo, and never rewrites a finished one', async () => {
  const user = await app.newUser();
  const { note_id, send, items } = await minuted(user);
  await send();
  await user.call('complete_task', { task_id: 2 });
  await user.call('delete_task', { task_id: 3 });
  const later = DRAFT.replace('2026-03-20', '2026-03-27').replace('2026-03-10', '2026-03-11');
  await save(user, note_id, later);
  expect((await items()).map((item) => item.todo)).toEqual([
    { id: 1, status: 'pending', due: '2026-03-20', outdated: true },
    { id: 2, status: 'done', due: '2026-03-10', outdated: true },
    { status: 'deleted' },
  ]);
  expect(await send({ items: [1, 2] })).toMatchObject([{ status: 'updated' }, { left_alone: 'finished' }]);
  await save(user, note_id, later.replace('Book the', 'Cancel the'));
  expect((await items())[1]).not.toHaveProperty('todo');
  expect(await send({ items: [4] })).toMatchObject([{ status: 'created' }]);
  expect((await user.call('list_tasks', { status: 'done' })).tasks).toMatchObject([
    { title: 'Book the photographer', due: '2026-03-10' },
  ]);
});

it('sends the revision that was asked for, and takes no task back to it', async () => {
  const user = await app.newUser();
  const { note_id, send, statuses } = await minuted(user);
  await save(user, note_id, REVISED);
  expect(await statuses({ revision: 1 })).toEqual(['created', 'created', 'created']);
  await send();
  expect((await send({ revision: 1 })).map((result) => result.left_alone)).toEqual([
    'newer_revision',
    'newer_revision',
    undefined,
  ]);
});

it('answers note_not_found when the note is deleted meanwhile', async () => {
  const user = await app.newUser();
  for (let round = 0; round < 4; round++) {
    const { note_id } = await minuted(user);
    const outcomes = await Promise.all([
      user.attempt('preview_save_minutes', { note_id, draft: REVISED }),
      user.attempt('send_action_items', { note_id }),
      user.attempt('delete_note', { note_id, confirm: true }),
    ]);
    expect(outcomes.filter(({ isError, code }) => isError && code !== 'note_not_found')).toEqual([]);
  }
});

it('makes no second Google task for an item that a series repeats', async () => {
  const user = await linkedUser();
  for (const due of ['2026-03-09', '2026-03-16']) {
    const note_id = await holdMeeting(user, ['Mina', 'Tom'], [['Print', 'Mina', due]], { series: 'Weekly' });
    await user.call('send_action_items', { note_id, to: 'google' });
  }
  const { tasks } = await user.call('google_task_list');
  expect(tasks).toMatchObject([{ due: '2026-03-16' }]);
  await user.call('google_task_update', { id: tasks[0].id, status: 'completed' });
  expect(await user.call('prepare_meeting', { series: 'Weekly' })).toMatchObject({
    open_items: [],
    finished: [{ task: 'Print' }],
  });
});
