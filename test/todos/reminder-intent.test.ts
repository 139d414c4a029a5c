import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { invoke } from '../../src/core/invoke.ts';
import { listNotifications } from '../../src/features/notifications/index.ts';
import { exportTasks, importTasks, todosFeature } from '../../src/features/todos/index.ts';
import { tasks } from '../../src/features/todos/schema.ts';
import { useApp } from '../support/app.ts';
import { signedInVisitor } from '../support/visitor.ts';

const app = useApp({ now: '2027-01-04T12:00:00Z' });
const first = async (user) => (await user.call('list_tasks', { status: 'pending' })).tasks[0];
const sent = async (user) => (await invoke(listNotifications, {}, await user.webContext())).notifications.length;

async function withTask(fields) {
  const user = await app.newUser();
  const { task, message } = await user.call('add_task', { title: 'Dentist', ...fields });
  return { ...user, task, message, change: (changes) => user.call('update_task', { task_id: 1, ...changes }) };
}

test.each([
  ['the day before at 6pm', 'the day before at 18:00', '21T18:00'],
  ['3 days before at 6am', '3 days before at 06:00', '19T06:00'],
  ['2pm', 'on the day at 14:00', '22T14:00'],
  ['15 hours before', '15 hours before', '22T01:00'],
])('"%s" keeps its meaning through an export, and when the task gets a time', async (remind, shown, at) => {
  const [user, other] = [await withTask({ due: '2027-01-20', remind }), await app.newUser()];
  const { text } = await invoke(exportTasks, {}, await user.webContext());
  await invoke(importTasks, { file: Buffer.from(text) }, await other.webContext());
  for (const each of [user, other]) {
    const { task } = await each.call('update_task', { task_id: 1, due: '2027-01-22 16:00' });
    expect([task.remind, task.remind_at]).toEqual([shown, `2027-01-${at}:00+00:00`]);
  }
});

test('a bare time on an overdue task is the next one', async () => {
  expect((await withTask({ due: 'yesterday', remind: '2pm' })).task.remind_at).toBe('2027-01-04T14:00:00+00:00');
});

test('a move says when the reminder has passed, or is left after the date', async () => {
  const user = await withTask({ due: 'Friday', remind: 'at due' });
  const visitor = await signedInVisitor(app, user);
  expect((await visitor.get('/tasks')).html).toContain('Reminder: Fri');
  const { html } = await visitor.post('/tasks/1/move', { day: 'Today' });
  expect([html.includes('none is to come'), html.includes('Reminder:')]).toEqual([true, false]);
  expect((await user.change({ due: 'tomorrow' })).task.remind_at).toBe('2027-01-05T09:00:00+00:00');
  expect((await user.change({ due: 'Friday', remind: 'Thursday 9am' })).message).not.toContain('after it is due');
  expect((await user.change({ due: 'Wednesday' })).message).toContain('after it is due');
});

test('another date keeps the time, its undo is exact, and a late time is marked', async () => {
  const user = await withTask({ due: 'today' });
  const visitor = await signedInVisitor(app, user);
  expect((await visitor.get('/today')).html).not.toContain('due-late');
  expect((await visitor.post('/tasks/1/move', { due: 'today 10am' })).html).toContain('Today 10:00, late');
  await visitor.post('/tasks/1/move', { due: 'Friday' });
  expect((await first(user)).due).toBe('2027-01-08T10:00:00+00:00');
  await visitor.post('/tasks/1/move', { due: '2027-01-04', undoing: 'true' });
  expect((await first(user)).due).toBe('2027-01-04');
});

test('an open "every weekday 9am" follows a change of time zone, once', async () => {
  const user = await withTask({ repeat: 'every weekday 9am', remind: '30 minutes before' });
  const change = () => user.call('update_settings', { timezone: 'America/New_York' });
  await Promise.all([change(), change()]);
  expect(await first(user)).toMatchObject({ due: '2027-01-05T09:00:00-05:00', remind_at: '2027-01-05T08:30:00-05:00' });
  expect((await user.call('complete_task', { task_id: 1 })).next.due).toBe('2027-01-06T09:00:00-05:00');
});

test('clearing the date says what went with it', async () => {
  const user = await withTask({ repeat: 'every weekday 9am', remind: '30 minutes before' });
  expect((await user.change({ clear: ['due'] })).message).toContain('lost its repeat and its reminder');
});

test('more series than one transaction moves all follow the time zone', async () => {
  const user = await app.newUser();
  const file = Buffer.from(`title,due,repeat${'\nStretch,2027-06-01 09:00,every day'.repeat(80)}`);
  await invoke(importTasks, { file }, await user.webContext());
  await user.call('update_settings', { timezone: 'Asia/Tokyo' });
  const dues = async () => (await user.call('list_tasks', { limit: 100 })).tasks.map(({ due }) => due);
  await expect.poll(dues).toEqual(Array(80).fill('2027-06-01T09:00:00+09:00'));
});

test('a repeating reminder goes on without a tick, until its series ends', async () => {
  const user = await withTask({ due: 'today', repeat: 'every day 3 times', remind: '8am' });
  expect(user.task.remind_at).toBe('2027-01-05T08:00:00+00:00');
  for (const [count, next] of [
    [1, '2027-01-06T08:00:00+00:00'],
    [2, undefined],
  ]) {
    await app.advance(86_400);
    await expect.poll(() => sent(user)).toBe(count);
    expect((await first(user)).remind_at).toBe(next);
  }
});

test('one that had stopped is taken up again', async () => {
  const user = await withTask({ due: '2027-01-01', repeat: 'every day' });
  const stopped = { remindAt: new Date('2027-01-01T08:00Z'), remindMinutesBefore: 60 };
  await app.services.db.update(tasks).set(stopped).where(eq(tasks.userId, user.id));
  await todosFeature.cleanUp(app.services);
  await expect.poll(async () => (await first(user)).remind_at).toBe('2027-01-07T08:00:00+00:00');
});
