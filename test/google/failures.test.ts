import { describe, expect, test } from 'vitest';
import { titles, useGoogle } from './support.ts';

const insert = /^POST .*\/tasks$/;

describe('when Google fails', () => {
  const { app, google, linkedUser } = useGoogle();

  test.each([
    { status: 429 },
    { status: 403, reason: 'rateLimitExceeded' },
    { status: 403, reason: 'userRateLimitExceeded' },
    { status: 403, reason: 'quotaExceeded' },
    { status: 503, headers: { 'retry-after': '1' } },
    { drop: true },
  ])('a read is tried again after %j', async (fault) => {
    const { call, inbox } = await linkedUser();
    inbox.add({ title: 'A' });
    google.fail({ on: inbox.id, times: 1, ...fault });
    expect(titles(await call('google_task_list'))).toEqual(['A']);
  });

  test.each([
    [{ status: 403, reason: 'dailyLimitExceeded' }, 'google_daily_limit'],
    [{ status: 403, reason: 'accessNotConfigured' }, 'google_api_disabled'],
    [{ status: 403, reason: 'insufficientPermissions' }, 'google_permission_missing'],
    [{ status: 403, reason: 'forbidden' }, 'google_refused'],
    [{ status: 429, headers: { 'retry-after': '3600' } }, 'google_rate_limited'],
  ])('%j is reported at once, and leaves the link alone', async (fault, code) => {
    const { call, fail } = await linkedUser();
    google.fail({ times: 1, ...fault });
    expect((await fail('google_task_list')).code).toBe(code);
    expect(google.requests).toHaveLength(1);
    await call('google_task_list');
  });

  test.each([
    { body: '<html>Sign in to the hotel network</html>' },
    { body: {} },
    { body: { items: [{ title: 'No id' }] } },
    { body: { kind: 'tasks#tasks', nextPageToken: 'again' } },
    { status: 404, body: '<html>No such upstream</html>' },
  ])('nonsense is an error and never an empty list: %j', async (fault) => {
    const { fail, inbox } = await linkedUser();
    google.fail({ on: inbox.id, ...fault });
    expect((await fail('google_task_list')).code).toBe('google_unavailable');
  });

  test('the largest real page is read, and a larger answer is not', async () => {
    const { call, fail, inbox } = await linkedUser();
    for (let n = 0; n < 100; n++) inbox.add({ title: '題'.repeat(1024), notes: '文'.repeat(8192) });
    expect((await call('google_task_list')).tasks).toHaveLength(100);
    google.fail({ on: inbox.id, body: { kind: 'tasks#tasks', etag: 'x'.repeat(9_000_000) } });
    expect((await fail('google_task_search', { query: '文' })).code).toBe('google_unavailable');
  });

  test('one failing list is named, the rest are returned, and the failure is not remembered', async () => {
    const { call, fail, account, inbox } = await linkedUser();
    inbox.add({ title: 'A' });
    const work = account.addList('Work');
    const { id } = work.add({ title: 'B' });
    google.fail({ on: work.id, status: 500 });
    const partial = await call('google_task_list');
    expect(titles(partial)).toEqual(['A']);
    expect(partial.failures).toEqual([{ taskListId: work.id, title: 'Work', error: expect.stringContaining('500') }]);
    expect((await fail('google_task_get', { id })).code).toBe('google_unavailable');
    google.reset();
    expect(titles(await call('google_task_list'))).toEqual(['A', 'B']);
  });

  test('an access token that dies early is refreshed once for all lists', async () => {
    const { call, account } = await linkedUser();
    for (const title of 'abcde') account.addList(title).add({ title });
    await call('google_tasklist_list');
    google.grants.accessTokens.clear();
    expect(titles(await call('google_task_list'))).toEqual([...'abcde']);
    expect(google.seen(/token/)).toHaveLength(1);
  });

  test.each([
    [{ drop: true, applied: true }, 1],
    [{ status: 503, applied: true }, 1],
    [{ body: 'Oops', applied: true }, 1],
    [{ status: 503 }, 2],
    [{ status: 429 }, 2],
  ])('a create that meets %j makes exactly one task', async (fault, sent) => {
    const { call, inbox } = await linkedUser();
    google.fail({ on: insert, times: 1, ...fault });
    const { task } = await call('google_task_create', { title: 'Once', notes: 'n', due: '2030-01-01' });
    expect(inbox.tasks).toMatchObject([{ id: task.id }]);
    expect(google.seen(insert)).toHaveLength(sent);
  });

  test('an earlier task of the same title is not taken for the lost one', async () => {
    const { call, fail, inbox } = await linkedUser();
    const first = await call('google_task_create', { title: 'Milk' });
    google.fail({ on: insert, times: 1, status: 503 });
    expect((await call('google_task_create', { title: 'Milk' })).task.id).not.toBe(first.task.id);
    inbox.add({ title: 'Eggs', updated: '2020-01-01T00:00:00.000Z' });
    google.fail({ on: insert, times: 1, status: 503 });
    expect((await fail('google_task_create', { title: 'Eggs' })).code).toBe('google_create_unconfirmed');
  });

  test('a create is not resent when the search for it fails too', async () => {
    const { fail, inbox } = await linkedUser();
    google.fail({ on: inbox.id, drop: true, applied: true });
    expect((await fail('google_task_create', { title: 'Once' })).code).toBe('google_create_unconfirmed');
    expect(inbox.tasks).toHaveLength(1);
  });

  test('a new list and a move survive a lost answer', async () => {
    const { call, account, inbox } = await linkedUser();
    const { id } = inbox.add({ title: 'A' });
    for (const on of [/^POST .*\/lists$/, /move$/]) google.fail({ on, times: 1, drop: true, applied: true });
    await call('google_tasklist_create', { title: 'Work' });
    expect((await call('google_task_move', { id, destinationTaskListId: 'Work' })).task.taskListTitle).toBe('Work');
    expect(account.lists.map((list) => list.tasks.length)).toEqual([0, 1]);
  });

  test.each([
    { drop: true },
    { status: 401, body: { error: 'invalid_client' } },
    { body: { nonsense: true } },
    { status: 400, body: 'Bad gateway' },
  ])('a refresh that meets %j keeps the link', async (fault) => {
    const { call, fail } = await linkedUser();
    await app.advance(3600);
    google.fail({ on: '/token', ...fault });
    expect((await fail('google_tasklist_list')).code).toMatch(/google_(unavailable|client_rejected)/);
    google.reset();
    await call('google_tasklist_list');
  });

  test('a replaced OAuth client is put to the operator, with a link for the user', async () => {
    const { fail } = await linkedUser();
    await app.advance(3600);
    google.fail({ on: '/token', status: 401, body: { error: 'unauthorized_client' } });
    expect((await fail('google_task_list')).text).toMatch(/GOOGLE_CLIENT_ID.*auth\/google\/link/);
  });

  test('no token or secret is in the log or readable in the database', async () => {
    const { call } = await linkedUser();
    await call('google_task_list');
    const stored = JSON.stringify((await app.services.db.execute('select * from google_links')).rows);
    expect(stored).toContain('grant_encrypted');
    expect(stored + app.logs.join()).not.toMatch(/ya29\.|1\/\/|stand-in-secret/);
  });
});
