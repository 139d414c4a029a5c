import { describe, expect, test } from 'vitest';
import { ERAS } from '../support/client.ts';
import { titles, useGoogle } from './support.ts';

const assignmentInfo = { surfaceType: 'DOCUMENT', linkToTask: 'https://docs.example/d/1' } as const;

describe('changing Google tasks', () => {
  const { google, linkedUser } = useGoogle();

  test('subtasks land in their parent’s list, in the order they were created', async () => {
    const { call, account } = await linkedUser();
    const work = account.addList('Work');
    const parent = work.add({ title: 'Trip' }).id;
    for (const title of ['Book', 'Pack']) await call('google_task_create', { title, parent });
    await call('google_task_create', { title: 'After', previous: parent, status: 'completed' });
    expect((await call('google_task_list', { taskListId: work.id })).tasks).toMatchObject([
      { title: 'Trip', parent: null },
      { title: 'Book', parent },
      { title: 'Pack', parent },
      { title: 'After', parent: null, status: 'completed' },
    ]);
  });

  test('reordering a subtask keeps it nested, and update nests and lifts', async () => {
    const { call, inbox } = await linkedUser();
    const parent = inbox.add({ title: 'P' }).id;
    const [a, b] = ['a', 'b'].map((title) => inbox.add({ title, parent }).id);
    const loose = inbox.add({ title: 'c' }).id;
    expect((await call('google_task_move', { id: a, previous: b })).task.parent).toBe(parent);
    expect((await call('google_task_update', { id: loose, parent, title: 'C' })).task).toMatchObject({
      parent,
      title: 'C',
    });
    expect((await call('google_task_update', { id: b, clear: ['parent'] })).task.parent).toBeNull();
    expect(titles(await call('google_task_list'))).toEqual(['b', 'P', 'C', 'a']);
  });

  test.each([true, false])('subtasks come along to another list, whether Google brings them (%s)', async (follow) => {
    google.quirks.childrenFollowToAnotherList = follow;
    const { call, account, inbox } = await linkedUser();
    const work = account.addList('Work');
    const parent = inbox.add({ title: 'P' }).id;
    for (const title of ['a', 'b']) inbox.add({ title, parent });
    inbox.add({ title: 'done', parent, hidden: true });
    await call('google_task_move', { id: parent, destinationTaskListId: work.id });
    expect(inbox.tasks).toEqual([]);
    expect((await call('google_task_list')).tasks).toMatchObject([
      { id: parent },
      { title: 'a', parent },
      { title: 'b', parent },
    ]);
  });

  test('what Google cannot do is explained before anything is written', async () => {
    const { fail, inbox } = await linkedUser();
    const [top, other] = ['Top', 'Other'].map((title) => inbox.add({ title }).id);
    const child = inbox.add({ title: 'Child', parent: top }).id;
    const hidden = inbox.add({ title: 'Hidden', hidden: true }).id;
    const assigned = inbox.add({ title: 'Assigned', assignmentInfo }).id;
    const refusals: [string, object, string][] = [
      ['create', { title: 'x', parent: child }, 'one level'],
      ['create', { title: 'x', parent: hidden }, 'hidden'],
      ['create', { title: 'x', parent: assigned }, 'cannot have subtasks'],
      ['create', { title: 'x'.repeat(1025) }, '1024'],
      ['create', { title: 'x', notes: 'x'.repeat(8193) }, '8192'],
      ['create', { title: 'x', due: 'whenever' }, 'not understood'],
      ['move', { id: top, parent: other }, 'has subtasks'],
      ['move', { id: top, previous: top }, 'itself'],
      ['move', { id: hidden, previous: top }, 'Reopen'],
      ['move', { id: assigned, parent: top }, 'cannot be a subtask'],
      ['move', { id: child, parent: top, previous: other }, 'not a subtask of'],
      ['update', { id: assigned, notes: 'x' }, 'cannot have notes'],
      ['update', { id: top, due: 'today', clear: ['due'] }, 'both'],
      ['update', { id: top, due: null }, 'name it in clear'],
    ];
    for (const [verb, args, cause] of refusals) expect((await fail(`google_task_${verb}`, args)).text).toContain(cause);
    expect(google.seen(/^(?!GET)/)).toEqual([]);
  });

  test.each([
    ['2027-01-08T00:00:00+09:00', '2027-01-08', '00:00'],
    ['2027-01-08T21:30-08:00', '2027-01-08', '21:30'],
    ['2027-01-08T20:00:00Z', '2027-01-08', '21:00'],
    ['2027-01-08T23:30:00Z', '2027-01-09', '00:30'],
  ])('in Berlin, %s is due on %s', async (due, day, dropped) => {
    const { call } = await linkedUser();
    await call('update_settings', { timezone: 'Europe/Berlin' });
    expect(await call('google_task_create', { title: 'A', due })).toMatchObject({
      task: { due: day },
      note: expect.stringContaining(`${dropped} was dropped`),
    });
  });

  test('a hidden task is reopened and nested in one call', async () => {
    const { call, inbox } = await linkedUser();
    const [parent, id] = [inbox.add({ title: 'P' }).id, inbox.add({ title: 'Old', hidden: true }).id];
    expect((await call('google_task_update', { id, parent, status: 'needsAction' })).task).toMatchObject({
      parent,
      status: 'needsAction',
    });
  });

  test('clear hides completed tasks and deletes none', async () => {
    const { call, inbox } = await linkedUser();
    inbox.add({ title: 'Open' });
    inbox.add({ title: 'Done', status: 'completed' });
    expect((await call('google_task_clear')).tasksHidden).toBe(1);
    expect(titles(await call('google_task_list'))).toEqual(['Open']);
    expect(titles(await call('google_task_search', { query: 'done' }))).toEqual(['Done']);
  });

  test('lists are created and renamed, and deleted only once confirmed', async () => {
    const { call, fail, account } = await linkedUser();
    const { id } = (await call('google_tasklist_create', { title: 'Trip' })).taskList;
    await call('google_tasklist_update', { id: 'trip', title: 'Voyage' });
    account.list(id).add({ title: 'Review', assignmentInfo });
    const asked = await fail('google_tasklist_delete', { id: 'Voyage' });
    expect(asked.code).toBe('confirmation_required');
    expect(asked.text).toMatch(/"Voyage" and its 1 task .*originals/);
    expect(account.lists).toHaveLength(2);
    await call('google_tasklist_delete', { id, confirm: true });
    expect((await call('google_tasklist_list')).total).toBe(1);
    expect((await fail('google_tasklist_delete', { id: 'My Tasks', confirm: true })).code).toBe('google_default_list');
  });

  test.each(ERAS)('a %s client asks the person before an assigned task goes, and only then', async (era) => {
    const answers = ['decline', 'accept'] as const;
    const questions: string[] = [];
    const { call, fail, inbox } = await linkedUser({
      era,
      elicit: (question) => answers[questions.push(question) - 1],
    });
    const [own, assigned] = [inbox.add({ title: 'Own' }), inbox.add({ title: 'Review', assignmentInfo })];
    await call('google_task_delete', { id: own.id });
    expect((await fail('google_task_delete', { id: assigned.id, confirm: true })).code).toBe('confirmation_declined');
    expect(inbox.live).toEqual([assigned]);
    await call('google_task_delete', { id: assigned.id });
    expect(inbox.live).toEqual([]);
    expect(questions).toEqual(Array(2).fill(expect.stringContaining('Google Docs')));
  });
});
