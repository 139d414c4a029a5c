import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cleanUp } from '../../src/core/clean-up.ts';
import { AppError } from '../../src/core/errors.ts';
import { useApp } from '../support/app.ts';

const app = useApp({ now: '2027-01-04T12:00:00Z' });
const titles = async (user, filter = {}) => (await user.call('list_tasks', filter)).tasks.map((task) => task.title);

describe('add, list and complete', () => {
  test('the main job', async () => {
    const user = await app.newUser();
    expect((await user.call('add_task', { title: ' Buy milk ' })).task).toMatchObject({
      id: 1,
      title: 'Buy milk',
      priority: 'medium',
      status: 'pending',
      due: null,
    });
    await user.call('add_task', { title: 'Call Mina', priority: 'high' });
    expect((await user.call('complete_task', { task_id: '1' })).task.status).toBe('done');
    expect(await titles(user)).toEqual(['Buy milk', 'Call Mina']);
    expect(await titles(user, { status: 'pending' })).toEqual(['Call Mina']);
    expect(await titles(user, { status: 'done' })).toEqual(['Buy milk']);
  });

  test('mistakes get plain answers', async () => {
    const user = await app.newUser();
    expect((await user.fail('add_task', { title: '  ' })).text).toContain('title is empty');
    expect((await user.fail('add_task', { title: 'x'.repeat(201) })).text).toContain('longer than 200');
    expect((await user.fail('add_task', { title: 'x', due: 'tomorrow-ish' })).code).toBe('invalid_date');
    expect((await user.fail('add_task', { title: 'x', due: 'every Monday' })).text).toContain('as repeat');
    expect((await user.call('add_task', { title: '😀'.repeat(200) })).task.id).toBe(1);
    expect((await user.fail('complete_task', { task_id: 7 })).text).toMatch(/no task 7.*Valid choices: 1\./);
    await user.call('complete_task', { task_id: 1 });
    expect((await user.call('complete_task', { task_id: 1 })).message).toBe('Task 1 was already done.');
    expect((await user.fail('list_tasks', { cursor: 'page 2' })).code).toBe('invalid_cursor');
  });

  test('ids count up without gaps under concurrency', async () => {
    const user = await app.newUser();
    const added = await Promise.all(
      Array.from({ length: 30 }, (_, n) =>
        user.call('add_task', { title: `T${n}`, idempotency_key: n % 2 ? `k${n}` : null }),
      ),
    );
    expect(added.map(({ task }) => task.id).sort((a, b) => a - b)).toEqual(Array.from({ length: 30 }, (_, n) => n + 1));
  });

  test("dates are read and echoed in the user's zone and language", async () => {
    const user = await app.newUser();
    await user.call('update_settings', { timezone: 'Asia/Tokyo', language: 'ja' });
    const { task, message } = await user.call('add_task', { title: '見積もり', due: '来週金曜15時' });
    expect(task.due).toBe('2027-01-15T15:00:00+09:00');
    expect(message).toContain('2027年1月15日金曜日 15:00');
  });

  test.each(['Pacific/Auckland', 'America/Los_Angeles'])(
    'a due day in %s survives saves and a move',
    async (timezone) => {
      const user = await app.newUser();
      await user.call('update_settings', { timezone });
      await user.call('add_task', { title: 'A', due: '2027-01-08' });
      await user.call('update_task', { task_id: 1, title: 'B' });
      await user.call('update_settings', { timezone: 'Asia/Seoul' });
      expect((await user.call('update_task', { task_id: 1, project: 'Work' })).task).toMatchObject({
        id: 1,
        due: '2027-01-08',
      });
    },
  );
});

describe('changes', () => {
  test('null keeps a field and clear erases it', async () => {
    const user = await app.newUser();
    await user.call('add_task', {
      title: 'A',
      due: 'tomorrow',
      notes: 'n',
      project: 'P',
      tags: ['t'],
      remind: 'at due',
    });
    const kept = await user.call('update_task', {
      task_id: 1,
      title: 'B',
      due: null,
      notes: ' ',
      project: '',
      tags: [],
    });
    expect(kept.task).toMatchObject({ title: 'B', due: '2027-01-05', notes: 'n', project: 'P', tags: ['t'] });
    expect((await user.fail('update_task', { task_id: 1, due: null })).code).toBe('nothing_to_change');
    await user.call('update_task', { task_id: 1, clear: ['due', 'notes', 'project', 'tags'] });
    expect((await user.call('list_tasks')).tasks).toEqual([
      { id: 1, title: 'B', priority: 'medium', status: 'pending', due: null, created_at: expect.any(String) },
    ]);
  });

  test('subtasks follow their parent, and only those come back with it', async () => {
    const user = await app.newUser();
    await user.call('batch_tasks', {
      add: [
        { title: 'Shop' },
        { title: 'Dairy', parent_id: 1 },
        { title: 'Milk', parent_id: 2 },
        { title: 'Bread', parent_id: 1 },
      ],
    });
    expect((await user.fail('update_task', { task_id: 1, parent_id: 3 })).code).toBe('invalid_parent');
    expect(await titles(user, { parent_id: 1 })).toEqual(['Dairy', 'Bread']);
    await user.call('complete_task', { task_id: 4 });
    await user.call('complete_task', { task_id: 1 });
    expect(await titles(user, { status: 'pending' })).toEqual([]);
    await user.call('update_task', { task_id: 1, status: 'pending' });
    expect(await titles(user, { status: 'pending' })).toEqual(['Shop', 'Dairy', 'Milk']);
    await user.call('delete_task', { task_id: 3 });
    await user.call('delete_task', { task_id: 1 });
    expect(await titles(user)).toEqual([]);
    await user.call('delete_task', { task_id: 1, undo: true });
    expect(await titles(user)).toEqual(['Shop', 'Dairy', 'Bread']);
  });

  test('a batch answers per item, and a retry adds only what failed', async () => {
    const user = await app.newUser();
    const send = (due) =>
      user.call('batch_tasks', {
        add: [{ title: 'A' }, { title: 'B', due }, { title: 'C', notes: null }],
        idempotency_key: 'k',
      });
    const first = await send('someday');
    expect(first.results.map(({ ok, task }) => [ok, task?.id])).toEqual([
      [true, 1],
      [false, undefined],
      [true, 2],
    ]);
    expect(await send('someday')).toEqual(first);
    expect((await send('today')).failed).toBe(0);
    expect(await titles(user)).toEqual(['A', 'C', 'B']);
  });

  test('a batch without a selector changes nothing', async () => {
    const user = await app.newUser();
    await user.call('add_task', { title: 'A' });
    const update = [
      { project: 'X' },
      { task_id: '', project: 'X' },
      { task_id: ' ', project: 'X' },
      { query: '', project: 'X' },
    ];
    expect((await user.call('batch_tasks', { update })).failed).toBe(4);
    for (const input of [{}, { delete: '' }, { delete: ' ' }, { add: Array(101).fill({ title: 'B' }) }])
      await user.fail('batch_tasks', input);
    expect(await titles(user, { project: 'X' })).toEqual([]);
    expect(await titles(user)).toEqual(['A']);
  });

  test('one key adds one task, even in parallel, and is not taken for another', async () => {
    const user = await app.newUser();
    await Promise.all([1, 2, 3].map(() => user.call('add_task', { title: 'A', idempotency_key: 'k' })));
    expect((await user.fail('add_task', { title: 'B', idempotency_key: 'k' })).code).toBe('idempotency_key_reused');
    expect(await titles(user)).toEqual(['A']);
  });
});

describe('repeats', () => {
  test('moving one occurrence keeps its time and the rule, and a retry skips nothing', async () => {
    const user = await app.newUser();
    await user.call('add_task', {
      title: 'Review',
      repeat: 'every Monday 09:00',
      due: 'today',
      remind: '1 hour before',
    });
    expect((await user.call('update_task', { task_id: 1, due: 'Friday' })).task.due).toBe('2027-01-08T09:00:00+00:00');
    await Promise.all([1, 2, 3].map(() => user.call('complete_task', { task_id: 1 })));
    expect((await user.call('list_tasks')).tasks).toMatchObject([
      { status: 'done', due: '2027-01-08T09:00:00+00:00' },
      {
        status: 'pending',
        due: '2027-01-11T09:00:00+00:00',
        repeat: 'every Monday 09:00',
        remind_at: '2027-01-11T08:00:00+00:00',
      },
    ]);
  });

  test('monthly on the 31st comes back to the 31st', async () => {
    const user = await app.newUser();
    await user.call('add_task', { title: 'Rent', repeat: 'every month', due: '2027-01-31' });
    expect((await user.call('complete_task', { task_id: 1 })).next.due).toBe('2027-02-28');
    expect((await user.call('complete_task', { task_id: 2 })).next.due).toBe('2027-03-31');
  });

  test('undoing a completion leaves one pending occurrence with its subtasks', async () => {
    const user = await app.newUser();
    await user.call('batch_tasks', {
      add: [
        { title: 'Clean', repeat: 'weekly' },
        { title: 'Floor', parent_id: 1 },
      ],
    });
    const pending = async () => (await user.call('list_tasks', { status: 'pending' })).tasks;
    await user.call('complete_task', { task_id: 1 });
    expect(await pending()).toMatchObject([
      { id: 3, due: '2027-01-11' },
      { title: 'Floor', parent_id: 3 },
    ]);
    await user.call('update_task', { task_id: 1, status: 'pending' });
    expect(await pending()).toMatchObject([{ id: 1, due: '2027-01-04' }, { id: 2 }]);
    expect((await user.call('complete_task', { task_id: 1 })).next.due).toBe('2027-01-11');
  });
});

test('a deletion can be undone for 30 days', async () => {
  const user = await app.newUser();
  await user.call('batch_tasks', { add: [{ title: 'A' }, { title: 'B' }], delete: [1, 2] });
  await app.advance(29 * 86_400);
  await cleanUp(app.services);
  await user.call('delete_task', { task_id: 1, undo: true });
  await app.advance(2 * 86_400);
  await cleanUp(app.services);
  expect((await user.fail('delete_task', { task_id: 2, undo: true })).code).toBe('task_not_found');
  expect(await titles(user)).toEqual(['A']);
});

test('completing tells other features once, in the same transaction', async () => {
  const user = await app.newUser();
  const onEvent = vi.fn().mockRejectedValueOnce(new AppError('refused', 'Not now.'));
  const { catalog } = app.services;
  const { features } = catalog;
  catalog.features = [...features, { name: 'listener', onEvent }];
  onTestFinished(() => void Object.assign(catalog, { features }));
  await user.call('add_task', { title: 'A' });
  await user.fail('complete_task', { task_id: 1 });
  expect(await titles(user, { status: 'pending' })).toEqual(['A']);
  await user.call('complete_task', { task_id: 1 });
  await user.call('complete_task', { task_id: 1 });
  expect(onEvent).toHaveBeenCalledTimes(2);
  expect(onEvent.mock.lastCall[0]).toMatchObject({
    type: 'task.completed',
    userId: user.id,
    data: { task: { id: 1, status: 'done' } },
  });
});
