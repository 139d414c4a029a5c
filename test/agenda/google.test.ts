import { expect, test, vi } from 'vitest';
import { useGoogle } from '../google/support.ts';
import { signedInVisitor } from '../support/visitor.ts';

const { app, linkedUser } = useGoogle();

test('Google tasks join the agenda, search and the Today page', async () => {
  const user = await linkedUser();
  await user.call('google_task_create', { title: 'Water plants', due: 'today' });
  // On a busy machine Google's part may be given up on, which the answer then says.
  const whole = (tool, args = {}) =>
    vi.waitFor(
      async () => {
        const answer = await user.call(tool, args);
        expect(answer.warnings ?? []).toEqual([]);
        return answer;
      },
      { timeout: 60_000 },
    );
  const due = async () => (await whole('get_agenda')).google_tasks;
  const [{ id, taskListId }] = await due();
  const [hit] = (await whole('search', { query: 'plants' })).results;
  expect((await user.call('fetch', { id: hit.id })).title).toBe('Water plants');

  const visitor = await signedInVisitor(app, user);
  await expect.poll(async () => (await visitor.get('/today')).html).toContain('Complete Water plants');
  expect((await visitor.post('/today/google', { id, taskListId, status: 'completed' })).html).toContain('Undo');
  expect(await due()).toEqual([]);
  await visitor.post('/today/google', { id, taskListId, status: 'needsAction' });
  await visitor.post('/today/google', { id, taskListId, day: 'Tomorrow' });
  const { date } = await user.call('get_agenda');
  expect(Date.parse((await due())[0].due) - Date.parse(date)).toBe(86_400_000);
});
