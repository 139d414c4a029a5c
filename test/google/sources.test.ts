import { describe, expect, test } from 'vitest';
import { createGoogleTask, googleTaskStatuses } from '../../src/features/google/index.ts';
import type { Data } from '../support/client.ts';
import { useGoogle } from './support.ts';

const titlesOf = (items: Data[]) => items.map(({ title }) => title);

describe('Google tasks beside everything else', () => {
  const { app, google, linkedUser } = useGoogle({ now: '2027-01-04T12:00:00Z' });

  test('they are in the agenda, search and fetch', async () => {
    const { call, account, inbox } = await linkedUser();
    const task = inbox.add({ title: 'Renew passport', due: '2027-01-04', notes: 'Bring photos' });
    inbox.add({ title: 'Done', due: '2027-01-04', status: 'completed' });
    inbox.add({ title: 'Far off', due: '2028-01-01' });
    inbox.add({ title: 'Undated' });
    // Fills the cache, so that a busy machine cannot make Google count as slow.
    await call('google_task_search', { query: 'photos' });
    expect(titlesOf((await call('get_agenda')).google_tasks)).toEqual(['Renew passport']);
    const [hit] = (await call('search', { query: 'photos' })).results;
    inbox.remove(task);
    account.addList('Travel').place(task);
    expect((await call('fetch', { id: hit.id })).text).toMatch(/Travel.*2027-01-04.*Bring photos/s);
  });

  test('a list that never answers is named, and holds up neither the others nor the todos', async () => {
    const { call, account, inbox } = await linkedUser();
    await call('add_task', { title: 'Todo', due: 'today' });
    inbox.add({ title: 'Quick', due: '2027-01-04' });
    const slow = account.addList('Slow');
    await call('google_task_list', { taskListId: inbox.id });
    google.fail({ on: slow.id, until: new Promise(() => {}) });
    const agenda = await call('get_agenda');
    expect([titlesOf(agenda.today), titlesOf(agenda.google_tasks)]).toEqual([['Todo'], ['Quick']]);
    expect(agenda.warnings).toEqual([expect.stringContaining('"Slow" is left out')]);
  });

  test('a broken link is a warning with its remedy, and no link is no warning', async () => {
    const { call, fail, account } = await linkedUser();
    google.grants.revoke(account);
    await fail('google_task_list');
    expect((await call('search', { query: 'x' })).warnings).toEqual([expect.stringContaining('/auth/google/link')]);
    expect((await (await app.newUser()).call('get_agenda')).warnings).toEqual([]);
  });

  test('another feature creates tasks and follows them', async () => {
    const { call, webContext, account, inbox } = await linkedUser();
    const ctx = await webContext();
    const made = [];
    for (const title of ['x'.repeat(2000), 'Moved', 'Gone']) made.push(await createGoogleTask(ctx, { title }));
    const [moved, gone] = made.slice(1).map(({ id }) => inbox.find(id));
    inbox.remove(moved);
    account.addList('Archive').tasks.push({ ...moved, status: 'completed', hidden: true });
    inbox.delete(gone);
    await call('google_task_search', { query: 'x' });
    const statuses = await googleTaskStatuses(ctx, made);
    expect(made.map(({ id }) => statuses.get(id))).toEqual(['pending', 'done', 'deleted']);
  });
});
