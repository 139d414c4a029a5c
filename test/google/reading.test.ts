import { describe, expect, test } from 'vitest';
import type { Data } from '../support/client.ts';
import { oppositeQuirks } from './stand-in/index.ts';
import { titles, useGoogle } from './support.ts';

const numbered = (prefix: string, count: number) => Array.from({ length: count }, (_, n) => `${prefix}${n}`);

describe('reading Google tasks', () => {
  const { app, google, linkedUser } = useGoogle();

  test.each([{}, oppositeQuirks])('every page of every list is read once (%#)', async (quirks) => {
    Object.assign(google.quirks, quirks);
    const { call, account, inbox } = await linkedUser();
    account.addList('Empty');
    const work = account.addList('Work');
    for (const title of numbered('a', 250)) inbox.add({ title });
    for (const title of numbered('b', 150)) work.add({ title });
    const seen: Data[] = [];
    let cursor: string | null = null;
    do {
      const page: Data = await call('google_task_list', { cursor });
      seen.push(...page.tasks);
      cursor = page.next_cursor;
      await app.advance(40);
    } while (cursor);
    expect(titles({ tasks: seen })).toEqual([...numbered('a', 250), ...numbered('b', 150)]);
    expect([seen[249].taskListId, seen[250].taskListId]).toEqual([inbox.id, work.id]);
    expect(google.requests).toHaveLength(1 + 3 + 1 + 2);
  });

  test('deleting what one page showed skips nothing on the next', async () => {
    const { call, inbox } = await linkedUser();
    for (const title of numbered('t', 6)) inbox.add({ title });
    const first = await call('google_task_list', { limit: 3 });
    for (const { id } of first.tasks) await call('google_task_delete', { id });
    expect(titles(await call('google_task_list', { cursor: first.next_cursor }))).toEqual(['t3', 't4', 't5']);
  });

  test('a made-up cursor and an empty query are refused', async () => {
    const { fail } = await linkedUser();
    expect((await fail('google_task_list', { cursor: 'page-2' })).code).toBe('invalid_cursor');
    expect((await fail('google_task_search', { query: ' ' })).code).toBe('invalid_argument');
  });

  test('search covers notes, hidden and assigned tasks in all lists, and a repeat costs nothing', async () => {
    const { call, account, inbox } = await linkedUser();
    inbox.add({ title: 'Call', notes: 'about the BUDGET' });
    inbox.add({ title: 'Budget, deleted', deleted: true });
    const work = account.addList('Work');
    work.add({ title: 'Old budget', hidden: true });
    work.add({ title: '予算 budget', assignmentInfo: { surfaceType: 'SPACE', linkToTask: 'https://chat.example/1' } });
    expect(titles(await call('google_task_search', { query: 'budget' }))).toEqual([
      'Call',
      'Old budget',
      '予算 budget',
    ]);
    google.requests = [];
    expect(titles(await call('google_task_search', { query: '予算', taskListId: 'work' }))).toEqual(['予算 budget']);
    expect(titles(await call('google_task_list'))).toEqual(['Call', '予算 budget']);
    expect(google.requests).toEqual([]);
  });

  test('own writes show at once and reread one list; changes in Google’s apps show within 30 seconds', async () => {
    const { call, account, inbox } = await linkedUser();
    const work = account.addList('Work');
    const moved = work.add({ title: 'Moved' });
    await call('google_task_list');
    await call('google_task_create', { title: 'Mine' });
    google.requests = [];
    expect(titles(await call('google_task_list'))).toEqual(['Mine', 'Moved']);
    expect(google.requests).toHaveLength(1);
    work.remove(moved);
    inbox.place(moved);
    await app.advance(29);
    expect((await call('google_task_list')).tasks).toMatchObject([
      { title: 'Moved', taskListId: inbox.id },
      { title: 'Mine' },
    ]);
  });

  test('lists read before are asked for their tasks at once, and one deleted since is not missed', async () => {
    const { call, account, inbox } = await linkedUser();
    inbox.add({ title: 'Stays' });
    account.addList('Doomed').add({ title: 'Goes' });
    await call('google_task_list');
    await app.advance(30);
    account.lists.pop();
    google.requests = [];
    let release = () => {};
    google.fail({ on: /lists$/, until: new Promise<void>((resolve) => (release = resolve)) });
    const listing = call('google_task_list');
    await expect.poll(() => google.requests.length).toBe(3);
    release();
    expect(await listing).toEqual({ tasks: [expect.objectContaining({ title: 'Stays' })], next_cursor: null });
    expect(google.requests).toHaveLength(3);
  });

  test('many lists are read in parallel, within a bound that all of a user’s calls share', async () => {
    const { call, account } = await linkedUser();
    for (const title of numbered('List ', 40)) account.addList(title).add({ title });
    await call('google_tasklist_list');
    let release = () => {};
    google.fail({ on: /\/tasks$/, until: new Promise<void>((resolve) => (release = resolve)) });
    const calls = Promise.all([call('google_task_list'), call('google_task_search', { query: 'list' })]);
    await expect.poll(() => google.peakParallel).toBe(10);
    release();
    expect((await calls).map(titles)).toEqual([numbered('List ', 40), numbered('List ', 40)]);
    expect(google.peakParallel).toBe(10);
  });

  test('a list is named by id, by title in any case, or as the default', async () => {
    const { call, fail, account, inbox } = await linkedUser();
    await call('google_tasklist_list');
    const [work, ...twins] = ['Büro', 'Twin', 'Twin'].map((title) => account.addList(title));
    for (const id of [work.id, 'Büro', ' buro '])
      expect((await call('google_tasklist_get', { id })).taskList.id).toBe(work.id);
    for (const id of ['@default', 'default'])
      expect((await call('google_tasklist_get', { id })).taskList.id).toBe(inbox.id);
    expect((await fail('google_task_list', { taskListId: 'Twin' })).text).toContain(
      twins.map(({ id }) => id).join(', '),
    );
    expect((await fail('google_task_list', { taskListId: 'Home' })).text).toContain(`Büro (${work.id})`);
    expect(await call('google_tasklist_list', { maxResults: '2' })).toMatchObject({ taskLists: [{}, {}], total: 4 });
  });

  test('an id is found in whichever list holds it, even a brand-new one', async () => {
    const { call, fail, account, inbox } = await linkedUser();
    const task = inbox.add({ title: 'Wanderer' });
    const deleted = inbox.add({ title: 'Gone', deleted: true });
    await call('google_task_list');
    const added = account.addList('New');
    inbox.remove(task);
    added.place(task);
    expect((await call('google_task_get', { id: task.id })).task.taskListId).toBe(added.id);
    for (const id of [deleted.id, 'short', '..', 'a/b']) {
      expect((await fail('google_task_get', { id })).code).toBe('google_task_not_found');
    }
  });

  test('long notes are cut in a page, and whole in google_task_get', async () => {
    const { call, inbox } = await linkedUser();
    const { id, notes } = inbox.add({ title: 'Essay', notes: '😀'.repeat(2000) });
    const [listed] = (await call('google_task_list')).tasks;
    expect(listed).toMatchObject({ notesCut: true, notes: `${'😀'.repeat(499)}…` });
    expect((await call('google_task_get', { id })).task.notes).toBe(notes);
  });

  test('the six resources read and complete', async () => {
    const { client, account, inbox } = await linkedUser();
    inbox.add({ title: 'Home' });
    const work = account.addList('Work');
    const { id } = work.add({ title: 'Report' });
    const read = async (uri: string) => JSON.parse(((await client.readResource({ uri })).contents[0] as Data).text);
    expect((await read('gtasklists:///')).taskLists).toMatchObject([{ id: inbox.id }, { id: work.id }]);
    expect((await read(`gtasklists:///${work.id}`)).taskList.title).toBe('Work');
    expect(titles(await read('gtasks:///'))).toEqual(['Home', 'Report']);
    expect(titles(await read('gtasks:///default'))).toEqual(['Home']);
    expect((await read(`gtasks:///${id}`)).task.title).toBe('Report');
    expect((await read(`gtasks:///${work.id}/tasks/${id}`)).task.title).toBe('Report');
    await expect(read(`gtasks:///${inbox.id}/tasks/${id}`)).rejects.toThrow('holds no task');
    const ref = { type: 'ref/resource', uri: 'gtasks:///{taskId}' } as const;
    expect((await client.complete({ ref, argument: { name: 'taskId', value: 'report' } })).completion.values).toEqual([
      id,
    ]);
  });
});
