import { describe, expect, test } from 'vitest';
import { titles, useGoogle } from './support.ts';

describe('faults that users report of other Google Tasks clients', () => {
  const { app, google, linkedUser } = useGoogle({ now: '2027-01-04T12:00:00Z' });

  test('completed tasks include those ticked in Google’s apps', async () => {
    const { call, inbox } = await linkedUser();
    const [, b] = [inbox.add({ title: 'A' }), inbox.add({ title: 'B' }), inbox.add({ title: 'C', hidden: true })];
    await call('google_task_update', { id: b.id, status: 'completed' });
    expect(titles(await call('google_task_list', { status: 'completed' }))).toEqual(['B', 'C']);
    expect(titles(await call('google_task_list', { status: 'needsAction' }))).toEqual(['A']);
    expect(titles(await call('google_task_list', { status: 'all' }))).toEqual(['A', 'B', 'C']);
    expect(titles(await call('google_task_list'))).toEqual(['A', 'B']);
  });

  test('"due by" includes the last day', async () => {
    const { call, inbox } = await linkedUser();
    for (const day of ['07', '08', '09']) inbox.add({ title: day, due: `2027-01-${day}` });
    inbox.add({ title: 'undated' });
    expect(titles(await call('google_task_list', { dueBy: '2027-01-08' }))).toEqual(['07', '08']);
  });

  test('a bare day and a time without an offset both land, and the dropped time is named', async () => {
    const { call } = await linkedUser();
    const day = await call('google_task_create', { title: 'A', due: '2027-01-08' });
    const time = await call('google_task_create', { title: 'B', due: '2027-01-08T21:00:00' });
    expect([day.task.due, time.task.due]).toEqual(['2027-01-08', '2027-01-08']);
    expect(day.note).toBe('Due Friday 8 January 2027.');
    expect(time.note).toContain('no time of day, so 21:00 was dropped');
  });

  test('tasks come in the order they were dragged into', async () => {
    const { call, inbox } = await linkedUser();
    for (const title of ['C', 'A']) inbox.add({ title });
    inbox.add({ title: 'B', updated: '2027-01-05T00:00:00.000Z' });
    expect(titles(await call('google_task_list'))).toEqual(['C', 'A', 'B']);
  });

  test('a subtask follows its parent from another page, and outlives a filter on it', async () => {
    const { call, inbox } = await linkedUser();
    const shop = inbox.add({ title: 'Shop' });
    for (let n = 0; n < 120; n++) inbox.add({ title: `Filler ${n}` });
    inbox.add({ title: 'Milk', parent: shop.id, due: '2027-01-05' });
    expect(titles(await call('google_task_list')).slice(0, 3)).toEqual(['Shop', 'Milk', 'Filler 0']);
    expect((await call('google_task_list', { dueBy: 'tomorrow' })).tasks).toMatchObject([
      { title: 'Milk', parent: shop.id },
    ]);
  });

  test.each(['Pacific/Auckland', 'America/Los_Angeles'])('a due day never drifts in %s', async (timezone) => {
    const { call } = await linkedUser();
    await call('update_settings', { timezone });
    for (const due of ['2027-01-08', '2027-01-08T00:00:00.000Z', '2027-01-08T23:30', 'Friday']) {
      const { id } = (await call('google_task_create', { title: 'A', due })).task;
      await call('google_task_update', { id, title: 'B' });
      expect((await call('google_task_update', { id, title: 'C', due })).task.due).toBe('2027-01-08');
    }
    expect(google.seen(/^PATCH/).map(({ body }) => Object.keys(body ?? {}))).toEqual(Array(8).fill(['title']));
  });

  test('an assigned task is listed, marked and linked to its document', async () => {
    const { call, inbox } = await linkedUser();
    const linkToTask = 'https://docs.example/d/1';
    inbox.add({ title: 'Own' });
    inbox.add({ title: 'Assigned', assignmentInfo: { surfaceType: 'DOCUMENT', linkToTask } });
    const { tasks } = await call('google_task_list');
    expect(tasks.map((task) => task.assignedFrom)).toEqual([undefined, linkToTask]);
  });

  test('a repeat is refused with the offer of a todo', async () => {
    const { fail, inbox } = await linkedUser();
    const refusal = await fail('google_task_create', { title: 'Stand-up', due: 'every Monday 09:00' });
    expect(refusal).toMatchObject({ code: 'google_cannot_repeat', text: expect.stringContaining('add_task') });
    expect(inbox.tasks).toEqual([]);
  });

  test('changing list keeps the id, and a repeating task stays untouched', async () => {
    const { call, fail, account, inbox } = await linkedUser();
    const work = account.addList('Work');
    const [plain, weekly] = [inbox.add({ title: 'Plain' }), inbox.add({ title: 'Weekly', repeats: true })];
    const { task } = await call('google_task_move', { id: plain.id, destinationTaskListId: 'Work' });
    expect(task).toMatchObject({ id: plain.id, taskListId: work.id });
    expect((await fail('google_task_move', { id: weekly.id, destinationTaskListId: 'Work' })).text).toContain(
      'repeating',
    );
    expect([inbox.tasks, work.tasks]).toEqual([[weekly], [plain]]);
  });

  test('a due day is removed by clear, and never by null', async () => {
    const { call, inbox } = await linkedUser();
    const { id } = inbox.add({ title: 'A', due: '2027-01-08', notes: 'Keep' });
    expect((await call('google_task_update', { id, title: 'B', due: null, notes: '' })).task).toMatchObject({
      due: '2027-01-08',
      notes: 'Keep',
    });
    await call('google_task_update', { id, clear: ['due', 'notes'] });
    const { task } = await call('google_task_get', { id });
    expect([task.due, task.notes]).toEqual([null, undefined]);
  });

  test('search finds a task completed long ago, deep in the list', async () => {
    const { call, inbox } = await linkedUser();
    for (let n = 1; n <= 250; n++) {
      inbox.add(
        n === 230 ? { title: 'Prüfung', hidden: true, updated: '2026-01-04T00:00:00.000Z' } : { title: `T${n}` },
      );
    }
    expect((await call('google_task_search', { query: 'prüfung' })).tasks).toMatchObject([{ status: 'completed' }]);
  });

  test('an hour later and after a restart, ten calls share one refresh', async () => {
    const { call, inbox } = await linkedUser();
    const { id } = inbox.add({ title: 'A' });
    for (const refreshes of [1, 2]) {
      await app.advance(61 * 60);
      await app.restart();
      await Promise.all(Array.from({ length: 10 }, () => call('google_task_get', { id })));
      expect(google.seen(/token/)).toHaveLength(refreshes);
    }
  });

  test('a dead grant gives a link and never an empty list', async () => {
    const { fail, account, id } = await linkedUser();
    google.grants.revoke(account);
    for (let round = 0; round < 2; round++) {
      const { code, text } = await fail('google_task_list');
      expect(code).toBe('google_grant_revoked');
      expect(text).toContain(`${app.url}/auth/google/link?for=${id}`);
    }
    expect(google.seen(/token/)).toHaveLength(1);
  });

  test('an outage during a refresh keeps the link', async () => {
    const { call, fail } = await linkedUser();
    await app.advance(3600);
    google.fail({ on: '/token', status: 503 });
    expect(await fail('google_task_list')).toMatchObject({
      code: 'google_unavailable',
      text: expect.stringContaining('Try again'),
    });
    google.reset();
    expect(titles(await call('google_task_list'))).toEqual([]);
  });

  test('thirteen tools are listed without dots and within their budget, and the dotted names work', async () => {
    const { client, call } = await linkedUser();
    const tools = (await client.listTools()).tools.filter(({ name }) => /google|\./.test(name));
    expect(tools).toHaveLength(13);
    expect(JSON.stringify(tools).length).toBeLessThan(14_500);
    for (const { name } of tools) {
      expect(name).toMatch(/^google_task(list)?_[a-z]+$/);
      expect(app.services.catalog.findOperation(name.replace(/google_(\w+)_/, '$1.'))?.name).toBe(name);
    }
    await call('task.create', { title: 'Dotted' });
    expect(titles(await call('task.list'))).toEqual(['Dotted']);
  });
});
