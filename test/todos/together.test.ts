import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { invoke } from '../../src/core/invoke.ts';
import { addTask, listTasks } from '../../src/features/todos/index.ts';
import { useApp } from '../support/app.ts';
import { postgresUrl } from '../support/storage.ts';

const app = useApp();

async function withOneTask() {
  const user = await app.newUser();
  const ctx = await user.webContext();
  const add = async (title: string) => (await invoke(addTask, { title }, ctx)).task;
  await add('First');
  const stored = async () => (await user.call('list_tasks')).tasks.map(({ id, title }) => [id, title]);
  const list = async (args) => (await invoke(listTasks, args, ctx)).tasks.map(({ title }) => title);
  return { id: user.id, add, stored, list };
}

it('gives tasks that are added at the same moment to the right people, numbered in order', async () => {
  const users = [await withOneTask(), await withOneTask(), await withOneTask()];
  const titles = Array.from({ length: 12 }, (_, index) => `Task ${index}`);
  const added = await Promise.all(titles.map((title, index) => users[index % 3].add(title)));
  expect(added.map(({ id }) => id)).toEqual([2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5]);
  for (const [index, user] of users.entries())
    expect((await user.stored()).slice(1)).toEqual(
      added.filter((_, place) => place % 3 === index).map(({ id, title }) => [id, title]),
    );
});

it('gives each of the lists that are asked for at the same moment its own page', async () => {
  const [one, other, empty] = [await withOneTask(), await withOneTask(), await (await app.newUser()).webContext()];
  for (const title of ['A', 'B']) await one.add(title);
  await other.add('C');
  const none = async () => (await invoke(listTasks, {}, empty)).tasks;
  expect(await Promise.all([other.list({}), one.list({}), none(), other.list({}), one.list({ limit: 2 })])).toEqual([
    ['First', 'C'],
    ['First', 'A', 'B'],
    [],
    ['First', 'C'],
    ['First', 'A'],
  ]);
});

it('fails only the task that the database refuses', async () => {
  const [one, other] = [await withOneTask(), await withOneTask()];
  await app.services.db.execute(sql`alter table tasks add check (title <> 'Refused')`);
  const outcomes = await Promise.allSettled([one.add('Before'), other.add('Refused'), one.add('After')]);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect([(await one.stored()).length, (await other.stored()).length]).toEqual([3, 1]);
});

it.skipIf(!postgresUrl)('lets nobody wait for a list that is locked, except its owner', async () => {
  const [locked, free] = [await withOneTask(), await withOneTask()];
  const { late } = await app.services.db.transaction(async (tx) => {
    await tx.execute(sql`select from task_counters where user_id = ${locked.id} for update`);
    const late = locked.add('Late');
    expect((await free.add('On time')).id).toBe(2);
    return { late };
  });
  expect((await late).id).toBe(2);
});
