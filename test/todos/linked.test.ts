import { expect, test } from 'vitest';
import { addLinkedTasks, findLinkedTasks } from '../../src/features/todos/index.ts';
import { useApp } from '../support/app.ts';

const app = useApp();

test('a linked task is added once, keeps its source and reports its status', async () => {
  const user = await app.newUser();
  const ctx = await user.webContext();
  const item = {
    key: 'minutes:1:quote',
    title: 'Send the quote '.repeat(20),
    source: { label: 'Planning', path: '/meetings/1' },
  };
  const results = (await Promise.all([addLinkedTasks(ctx, [item]), addLinkedTasks(ctx, [item])])).flat();
  expect(results.filter(({ created }) => created)).toMatchObject([
    { task: { id: 1, source: item.source, notes: item.title } },
  ]);
  expect(results[0].task.title).toHaveLength(200);
  await user.call('complete_task', { task_id: 1 });
  expect([...(await findLinkedTasks(ctx, [item.key, 'other']))]).toMatchObject([[item.key, { status: 'done' }]]);
  await user.call('delete_task', { task_id: 1 });
  expect((await findLinkedTasks(ctx, [item.key])).size).toBe(0);
});

test('tasks are resources, and their ids complete', async () => {
  const { call, client } = await app.newUser();
  await call('batch_tasks', { add: [{ title: 'Milk', notes: 'Oat' }, { title: 'Bread' }] });
  const read = async (uri) => JSON.parse((await client.readResource({ uri })).contents[0].text);
  expect((await read('minutehand://tasks')).tasks).toMatchObject([{ id: 2 }, { id: 1 }]);
  expect(await read('minutehand://tasks/1')).toMatchObject({ title: 'Milk', notes: 'Oat' });
  await expect(read('minutehand://tasks/x')).rejects.toThrow(/no task/);
  const ref = { type: 'ref/resource', uri: 'minutehand://tasks/{id}' } as const;
  expect((await client.complete({ ref, argument: { name: 'id', value: 'bre' } })).completion.values).toEqual(['2']);
});
