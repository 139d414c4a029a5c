import { expect, test } from 'vitest';
import { useApp } from '../support/app.ts';

// Still the evening of the 4th in Los Angeles.
const app = useApp({ now: '2027-01-05T02:00:00Z' });
const titles = (tasks) => tasks.map((task) => task.title);

test("today and overdue mean the user's day", async () => {
  const user = await app.newUser();
  await user.call('update_settings', { timezone: 'America/Los_Angeles' });
  const dues = [
    '2027-01-03',
    '2027-01-04',
    '2027-01-05',
    '2027-01-03 23:59',
    '2027-01-04 23:59',
    '2027-01-04 08:00',
    '2027-01-11 23:59',
    '2027-01-12',
  ];
  const add = [
    ...dues.map((due) => ({ title: due, due })),
    { title: 'Done', due: 'today' },
    { title: 'Deleted', due: 'today' },
    { title: 'Undated' },
  ];
  await user.call('batch_tasks', { add, update: [{ task_id: 9, status: 'done' }], delete: [10] });
  const agenda = await user.call('get_agenda');
  expect(agenda).toMatchObject({ date: '2027-01-04', cut_short: [] });
  expect(titles(agenda.overdue)).toEqual(['2027-01-03 23:59', '2027-01-03']);
  expect(titles(agenda.today)).toEqual(['2027-01-04 08:00', '2027-01-04 23:59', '2027-01-04']);
  expect(titles(agenda.upcoming)).toEqual(['2027-01-05', '2027-01-11 23:59']);
  expect((await user.call('get_agenda', { limit: 2 })).cut_short).toEqual(['today']);
});

test('a list that is cut short keeps the important tasks of a day', async () => {
  const user = await app.newUser();
  const add = ['low', 'medium', 'low', 'medium', 'high'].map((priority) => ({
    title: priority,
    priority,
    due: 'today',
  }));
  await user.call('batch_tasks', { add });
  expect(titles((await user.call('get_agenda', { limit: 2 })).today)).toEqual(['high', 'medium']);
});

test('running timers and meetings show only with their scope', async () => {
  const user = await app.newUser();
  await user.call('start-timer', { label: 'Build' });
  await user.call('add_note', { title: 'Budget meeting', text: 'Mina: The budget is fine.' });
  const [hit] = (await user.call('search', { query: 'budget' })).results;
  expect((await user.call('fetch', { id: hit.id })).text).toContain('The budget is fine');
  expect((await user.call('get_agenda')).timers).toMatchObject([{ label: 'Build' }]);

  const narrow = await app.newUser({ email: user.email, scopes: ['todos:read'] });
  expect((await narrow.call('get_agenda')).timers).toEqual([]);
  expect((await narrow.call('search', { query: 'budget' })).results).toEqual([]);
  expect((await narrow.fail('fetch', { id: hit.id })).code).toBe('document_not_found');
});

test('search and fetch answer in one JSON text, find done tasks and say when there is more', async () => {
  const user = await app.newUser();
  const notes = 'long '.repeat(400).trim();
  await user.call('batch_tasks', {
    add: [{ title: 'Prüfung', notes }, ...Array(25).fill({ title: 'Other' })],
    update: [{ task_id: 1, status: 'done' }],
  });
  const { text } = await user.attempt('search', { query: 'prüfung' });
  expect(JSON.parse(text)).toEqual({
    results: [{ id: 'task:1', title: 'Prüfung (done)', url: `${app.url}/tasks/1`, lines: [] }],
  });
  expect(JSON.parse((await user.attempt('fetch', { id: 'task:1' })).text)).toMatchObject({
    id: 'task:1',
    text: expect.stringContaining(notes),
  });
  expect((await user.call('list_tasks', { limit: 1 })).tasks[0].notes).toContain('cut short');
  expect((await user.call('search', { query: 'other' })).warnings).toEqual([
    expect.stringContaining('More than 20 todos'),
  ]);
});

test('the planning prompt carries the agenda and undated tasks', async () => {
  const user = await app.newUser();
  await user.call('batch_tasks', { add: [{ title: 'Late', due: 'yesterday' }, { title: 'Someday' }] });
  const { messages } = await user.client.getPrompt({ name: 'plan_the_day', arguments: { time_available: '2 hours' } });
  expect(messages[0].content.text).toMatch(/2 hours.*"overdue":\[\{"id":1,"title":"Late".*"some_undated":\[\{"id":2/s);
});
