import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/clock.ts';
import { useApp } from '../support/app.ts';

const app = useApp({ now: '2027-01-06T12:00:00Z' });

async function inPages(user, args) {
  const titles: string[] = [];
  let cursor: string | undefined;
  do {
    const page = await user.call('list_tasks', { ...args, cursor });
    titles.push(...page.tasks.map((task) => task.title));
    cursor = page.next_cursor;
  } while (cursor);
  return titles.join('');
}

test.each(['America/Los_Angeles', 'Asia/Tokyo'])('pages of any size keep each order in %s', async (timezone) => {
  const user = await app.newUser();
  await user.call('update_settings', { timezone });
  const add = [
    ['g', undefined, 'high'],
    ['d', '2027-01-08', 'low'],
    ['e', '2027-01-09 00:00', 'medium'],
    ['c', '2027-01-08', 'high'],
    ['h', undefined, 'low'],
    ['b', '2027-01-08 23:30', 'low'],
    ['f', '2027-01-09', 'medium'],
    ['a', '2027-01-07', 'medium'],
  ].map(([title, due, priority]) => ({ title, due, priority }));
  await user.call('batch_tasks', { add });
  for (const limit of [1, 3, 50]) {
    expect(await inPages(user, { order: 'due', limit })).toBe('abcdefgh');
    expect(await inPages(user, { order: 'priority', limit })).toBe('gcefadhb');
  }
  expect(await inPages(user, { order: 'due', priority: 'low', limit: 2 })).toBe('bdh');
  expect(await inPages(user, { order: 'priority', due_to: '2027-01-08', limit: 2 })).toBe('cadb');
  for (const task_id of [1, 3, 4]) await user.call('complete_task', { task_id });
  for (const [status, titles] of Object.entries({ all: 'abcdefgh', done: 'ceg', pending: 'abdfh' }))
    expect(await inPages(user, { order: 'due', status, limit: 2 })).toBe(titles);
});

test('what did I finish last week?', async () => {
  const user = await app.newUser();
  await user.call('batch_tasks', { add: ['a', 'b', 'c'].map((title) => ({ title })) });
  await user.call('complete_task', { task_id: 1 });
  await app.advance(7 * DAY);
  await user.call('complete_task', { task_id: 2 });
  expect(await user.call('list_tasks', { completed_from: 'last week', completed_to: 'last week' })).toMatchObject({
    tasks: [{ title: 'a' }],
    completed_range: '2027-01-04 to 2027-01-10',
  });
  expect(await inPages(user, { completed_from: 'today' })).toBe('b');
});
