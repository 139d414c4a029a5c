import { describe, expect, onTestFinished, test } from 'vitest';
import { invoke } from '../../src/core/invoke.ts';
import { listNotifications } from '../../src/features/notifications/index.ts';
import { startTestApp, useApp } from '../support/app.ts';
import { createStorage, postgresUrl } from '../support/storage.ts';

const app = useApp({ now: '2027-01-04T12:00:00Z' });
const inbox = async (user) => (await invoke(listNotifications, { limit: 100 }, await user.webContext())).notifications;
const titles = async (user) => (await inbox(user)).map(({ title }) => title).sort();

test('a reminder follows its task: moved, done, deleted or cleared', async () => {
  const user = await app.newUser();
  const add = ['Kept', 'Moved', 'Done', 'Deleted', 'Cleared'].map((title) => ({
    title,
    due: 'today 14:00',
    remind: '30 minutes before',
  }));
  await user.call('batch_tasks', {
    add,
    update: [
      { task_id: 2, due: 'today 18:00' },
      { task_id: 3, status: 'done' },
      { task_id: 5, clear: ['remind'] },
    ],
    delete: [4],
  });
  await app.advance(2 * 3600);
  await expect
    .poll(() => inbox(user))
    .toMatchObject([
      { title: 'Kept', kind: 'reminder', path: '/tasks/1', body: 'Due Monday 4 January 2027 14:00 (UTC+00:00)' },
    ]);
  await app.advance(4 * 3600);
  await expect.poll(() => titles(user)).toEqual(['Kept', 'Moved']);
});

test("a whole day's reminder moves with the user's time zone, and others keep their instant", async () => {
  const user = await app.newUser();
  const add = [
    { title: 'Day', due: '2027-01-06', remind: '1 day before' },
    { title: 'Time', due: '2027-01-06T09:00Z', remind: 'at due' },
  ];
  await user.call('batch_tasks', { add });
  await user.call('update_settings', { timezone: 'Europe/Athens' });
  expect((await user.call('list_tasks')).tasks.map((task) => task.remind_at)).toEqual([
    '2027-01-05T09:00:00+02:00',
    '2027-01-06T11:00:00+02:00',
  ]);
  await app.advance((Date.parse('2027-01-05T07:30Z') - Date.parse((await user.call('get_agenda')).now)) / 1000);
  await expect.poll(() => titles(user)).toEqual(['Day']);
});

test('a reminder that cannot come is refused', async () => {
  const user = await app.newUser();
  for (const remind of ['yesterday 9am', '1 hour before'])
    expect((await user.fail('add_task', { title: 'A', remind })).code).toBe('invalid_reminder');
  expect((await user.call('list_tasks')).tasks).toEqual([]);
});

test('one that fell due while the server was down arrives after the restart', async () => {
  const user = await app.newUser();
  await user.call('add_task', { title: 'Oven', remind: 'in 2 seconds' });
  await app.restart(() => new Promise((resolve) => setTimeout(resolve, 2500)));
  await expect.poll(() => titles(user)).toEqual(['Oven']);
});

describe.skipIf(!postgresUrl)('two replicas', () => {
  test('send each reminder once', async () => {
    const storage = await createStorage();
    const replicas = [await startTestApp({ storage }), await startTestApp({ storage })];
    onTestFinished(async () => {
      await Promise.all(replicas.map((replica) => replica.stop()));
      await storage.remove();
    });
    const user = await replicas[0].newUser();
    const expected = Array.from({ length: 80 }, (_, n) => `Task ${n}`).sort();
    await user.call('batch_tasks', { add: expected.map((title) => ({ title, remind: 'in 1 second' })) });
    await expect.poll(() => titles(user)).toEqual(expected);
  });
});
