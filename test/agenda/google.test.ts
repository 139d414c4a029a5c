import { expect, test } from 'vitest';
import { useGoogle } from '../google/support.ts';
import { signedInVisitor } from '../support/visitor.ts';

const { app, linkedUser } = useGoogle();

test('Google tasks join the agenda, search and the Today page', async () => {
  const user = await linkedUser();
  await user.call('google_task_create', { title: 'Water plants', due: 'today' });
  const due = async () => (await user.call('get_agenda')).google_tasks;
  const [{ id, taskListId }] = await due();
  const [hit] = (await user.call('search', { query: 'plants' })).results;
  expect((await user.call('fetch', { id: hit.id })).title).toBe('Water plants');

  const visitor = await signedInVisitor(app, user);
  expect((await visitor.get('/today')).html).toContain('Complete Water plants');
  expect((await visitor.post('/today/google', { id, taskListId, status: 'completed' })).html).toContain('Undo');
  expect(await due()).toEqual([]);
  await visitor.post('/today/google', { id, taskListId, status: 'needsAction' });
  await visitor.post('/today/google', { id, taskListId, day: 'Tomorrow' });
  const { date } = await user.call('get_agenda');
  expect(Date.parse((await due())[0].due) - Date.parse(date)).toBe(86_400_000);
});
