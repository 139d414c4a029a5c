import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { invoke } from '../../src/core/invoke.ts';
import { matchesTerms, searchTerms } from '../../src/core/search/terms.ts';
import { importTasks } from '../../src/features/todos/index.ts';
import { taskCounters } from '../../src/features/todos/schema.ts';
import { useApp } from '../support/app.ts';

const app = useApp({ now: '2027-01-04T12:00:00Z', env: { RATE_LIMIT_PER_MINUTE: '0' } });

async function userWith(tasks) {
  const user = await app.newUser();
  await invoke(importTasks, { file: Buffer.from(JSON.stringify(tasks)) }, await user.webContext());
  return user;
}

async function allIds(user, filter) {
  const ids = [];
  for (let cursor: string | null = ''; cursor !== null; ) {
    const page = await user.call('list_tasks', { limit: 200, ...filter, cursor });
    ids.push(...page.tasks.map((task) => task.id));
    cursor = page.next_cursor;
  }
  return ids;
}

const filler = (length) => Array.from({ length }, (_, n) => ({ title: `Filler ${n}` }));

test.each([0, 600])('finds text as people type it, with %i tasks after it', async (later) => {
  const user = await userWith([
    { title: 'Prüfung', status: 'done', completed_at: '2026-01-04' },
    { title: '50% off_now', notes: "C:\\temp isn't it" },
    { title: '500 offers now', project: 'Home Office', tags: ['Café'] },
    { title: '来週の会議資料', priority: 'high' },
    { title: 'Review PR #625', notes: 'Worth $42,000', tags: ['trip'] },
    { title: 'Start showing the trip' },
    ...filler(later),
  ]);
  const found = {
    PRÜFUNG: [1],
    prufung: [1],
    '%': [2],
    f_n: [2],
    ':\\t': [2],
    "isn't": [2],
    会議: [4],
    料: [4],
    'now 50': [2, 3],
    cafe: [3],
    zq: [],
    PR625: [5],
    'pr 625': [5],
    42000: [5],
    '#trip': [5],
    trip: [5, 6],
    '"start show"': [6],
    '"art show"': [],
    '"showing start"': [],
  };
  for (const [query, ids] of Object.entries(found)) expect(await allIds(user, { query }), query).toEqual(ids);
  expect(await allIds(user, { project: 'home office', tag: '#CAFE' })).toEqual([3]);
  expect(await allIds(user, { project: 'home' })).toEqual([]);
  expect(await allIds(user, { priority: 'high' })).toEqual([4]);

  await user.call('update_task', { task_id: 1, title: 'Exam', status: 'pending' });
  await user.call('delete_task', { task_id: 4 });
  expect(await allIds(user, { query: 'exam', status: 'pending' })).toEqual([1]);
  expect(await allIds(user, { query: 'prufung' })).toEqual([]);
  expect(await allIds(user, { query: '会議' })).toEqual([]);
  expect(await allIds(user, { query: '会議', status: 'deleted' })).toEqual([4]);
});

test("a due range includes both its days, in the user's zone", async () => {
  const dues = ['2027-01-07', '2027-01-08', '2027-01-08T23:30:00-08:00', '2027-01-09', '2027-01-09T00:00:00-08:00', ''];
  const user = await userWith(dues.map((due) => ({ title: 'T', due })));
  await user.call('update_settings', { timezone: 'America/Los_Angeles' });
  expect(await allIds(user, { due_to: '2027-01-08' })).toEqual([1, 2, 3]);
  expect(await allIds(user, { due_from: 'Friday', due_to: 'Friday' })).toEqual([2, 3]);
  expect(await allIds(user, { due_from: '2027-01-09' })).toEqual([4, 5]);
});

test('the index pages through exactly what reading every task finds', async () => {
  const word = fc.string({ unit: fc.constantFrom(..."abcÉ'\\会議😀"), minLength: 1, maxLength: 7 });
  const task = fc.record({
    title: fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' ')),
    status: fc.constantFrom('pending', 'done'),
  });
  const tasks = fc.sample(task, { seed: 1, numRuns: 2500 });
  const user = await userWith(tasks);
  const [counter] = await app.services.db.select().from(taskCounters).where(eq(taskCounters.userId, user.id));
  expect(counter.indexedThrough).toBe(2304);
  const part = fc
    .tuple(fc.constantFrom(...tasks), fc.nat(4), fc.integer({ min: 1, max: 9 }))
    .map(([{ title }, start, length]) => [...title].slice(start, start + length).join(''));
  await fc.assert(
    fc.asyncProperty(
      part,
      fc.constantFrom('all', 'done'),
      fc.constantFrom('oldest', 'newest'),
      async (query, status, order) => {
        const ids = tasks.flatMap((each, index) =>
          matchesTerms(each.title, searchTerms(query)) && (status === 'all' || each.status === status)
            ? [index + 1]
            : [],
        );
        expect(await allIds(user, { query, status, order })).toEqual(order === 'newest' ? ids.reverse() : ids);
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test('tasks added one by one reach the index', async () => {
  const user = await userWith(filler(255));
  await user.call('add_task', { title: 'Last' });
  const counter = async () =>
    (await app.services.db.select().from(taskCounters).where(eq(taskCounters.userId, user.id)))[0];
  await expect.poll(counter).toMatchObject({ indexedThrough: 256 });
  expect(await allIds(user, { query: 'last' })).toEqual([256]);
});
