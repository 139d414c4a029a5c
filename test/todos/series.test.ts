import fc from 'fast-check';
import { expect, test } from 'vitest';
import { todosFeature } from '../../src/features/todos/index.ts';
import { useApp } from '../support/app.ts';

const app = useApp({ now: '2027-01-04T12:00:00Z' });

async function listWith(...add) {
  const user = await app.newUser();
  await user.call('batch_tasks', { add });
  const list = async (status) => (await user.call('list_tasks', { status, limit: 200 })).tasks;
  const moves = {
    complete: (task_id) => user.call('complete_task', { task_id }),
    reopen: (task_id) => user.call('update_task', { task_id, status: 'pending' }),
    delete: (task_id) => user.call('delete_task', { task_id }),
    restore: (task_id) => user.call('delete_task', { task_id, undo: true }),
    edit: (task_id) => user.call('update_task', { task_id, notes: `Note ${task_id}` }),
  };
  const open = async () => (await list('pending')).map(({ id, due, repeat }) => [id, due, Boolean(repeat)]);
  return { ...moves, list, open };
}

const DAILY = { title: 'Water', repeat: 'every day' };

test('undoing a tick leaves nothing behind, however often', async () => {
  const tasks = await listWith(DAILY);
  await tasks.complete(1);
  await tasks.complete(2);
  await tasks.reopen(2);
  await tasks.reopen(1);
  expect([await tasks.open(), await tasks.list('deleted')]).toEqual([[[1, '2027-01-04', true]], []]);
});

test.each([false, true])('a series outlives the deletion of its next task (edited: %s)', async (edited) => {
  const tasks = await listWith(DAILY);
  await tasks.complete(1);
  if (edited) await tasks.edit(2);
  await tasks.delete(2);
  await tasks.reopen(1);
  await tasks.complete(1);
  expect(await tasks.open()).toEqual([[3, '2027-01-05', true]]);
  expect((await tasks.list('deleted')).map(({ notes, repeat }) => [notes, repeat])).toEqual(
    edited ? [['Note 2', undefined]] : [],
  );
});

test('an edited next task is kept, and has the series to itself', async () => {
  const tasks = await listWith(DAILY);
  await tasks.complete(1);
  await tasks.edit(2);
  expect((await tasks.reopen(1)).message).toContain('no longer repeats');
  expect(await tasks.open()).toEqual([
    [1, '2027-01-04', false],
    [2, '2027-01-05', true],
  ]);
});

test.each([
  [undefined, { id: 3, parent_id: 1 }],
  ['every week', { id: 4, parent_id: 3 }],
])('a repeating subtask goes on when its parent (repeat: %s) is completed', async (repeat, expected) => {
  const tasks = await listWith({ title: 'Garden', repeat }, { ...DAILY, parent_id: 1 });
  await tasks.complete(1);
  expect((await tasks.list('pending')).at(-1)).toMatchObject({ ...expected, due: '2027-01-05', repeat: 'every day' });
  await tasks.reopen(1);
  expect((await tasks.list('all')).map(({ id, status }) => [id, status])).toEqual([
    [1, 'pending'],
    [2, 'pending'],
  ]);
});

test('whatever is ticked, reopened, edited, deleted and restored, each series has one open task', async () => {
  const kinds = ['complete', 'complete', 'reopen', 'reopen', 'delete', 'restore', 'edit'];
  const moves = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(3)), { minLength: 8, maxLength: 14 });
  const property = fc.asyncProperty(fc.boolean(), moves, async (parentRepeats, steps) => {
    const parent = { title: 'Garden', repeat: parentRepeats ? 'every week' : undefined };
    const tasks = await listWith(parent, { ...DAILY, parent_id: 1 }, { title: 'Fill the can', parent_id: 2 });
    let [kept, deleted] = [await tasks.list('all'), []];
    for (const [kind, back] of steps) {
      const status = { complete: 'pending', reopen: 'done' }[kind];
      const choices = kind === 'restore' ? deleted : kept.filter((task) => !status || task.status === status);
      if (choices.length === 0) continue;
      const edits = [...kept, ...deleted].flatMap(({ notes, id }) => (notes === `Note ${id}` ? [id] : []));
      await tasks[kind](choices.at(-1 - (back % choices.length)).id);
      [kept, deleted] = [await tasks.list('all'), await tasks.list('deleted')];
      const all = [...kept, ...deleted];
      // One that the person deleted counts, since it can be restored.
      const carriers = all.filter((task) => task.repeat && task.status === 'pending').map(({ title }) => title);
      expect(carriers.sort()).toEqual(parentRepeats ? ['Garden', 'Water'] : ['Water']);
      const parents = all.flatMap(({ parent_id }) => parent_id ?? []);
      expect(all.map(({ id }) => id)).toEqual(expect.arrayContaining([...edits, ...parents]));
    }
  });
  await fc.assert(property, { seed: 20270104, numRuns: 15 });
});

test('a subtask that is restored first stays with its parent, until that is gone for good', async () => {
  const tasks = await listWith({ title: 'Trip' }, { title: 'Pack', parent_id: 1 });
  await tasks.delete(1);
  await tasks.restore(2);
  await tasks.restore(1);
  expect((await tasks.list('all'))[1]).toMatchObject({ parent_id: 1, parent_title: 'Trip' });
  await tasks.delete(1);
  await tasks.restore(2);
  await app.advance(31 * 86_400);
  await todosFeature.cleanUp(app.services);
  expect((await tasks.list('all')).map(({ id, parent_id }) => [id, parent_id])).toEqual([[2, undefined]]);
});
