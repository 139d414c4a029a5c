import { expect, test } from 'vitest';
import { signedInVisitor } from '../support/visitor.ts';
import { useGoogle } from './support.ts';

const { app, google, linkedUser } = useGoogle({ now: '2027-01-04T12:00:00Z' });

test('undoing a tick reopens the subtasks that it completed, and no others', async () => {
  const user = await linkedUser();
  const { id } = user.inbox.add({ title: 'Trip', due: '2027-01-04T00:00:00.000Z' });
  const subtasks = [
    user.inbox.add({ title: 'Pack', parent: id }),
    user.inbox.add({ title: 'Book', parent: id, status: 'completed' }),
  ];
  await app.advance(5);
  const visitor = await signedInVisitor(app, user);
  await visitor.get('/today');
  const target = { id, taskListId: user.inbox.id };
  await visitor.post('/today/google', { ...target, status: 'completed' });
  expect(subtasks.map(({ status }) => status)).toEqual(['completed', 'completed']);
  await visitor.post('/today/google', { ...target, status: 'needsAction', undoing: 'true' });
  expect(subtasks.map(({ status }) => status)).toEqual(['needsAction', 'completed']);
});

test('undated tasks are a click away, name their parent, and can be moved and moved back', async () => {
  const user = await linkedUser();
  const task = user.inbox.add({ title: 'Pack', parent: user.inbox.add({ title: 'Trip' }).id });
  const visitor = await signedInVisitor(app, user);
  for (const path of ['/today', '/tasks']) expect((await visitor.get(path)).html).toContain('href="/google-tasks"');
  expect((await visitor.get('/google-tasks')).html).toContain('Subtask of Trip');
  const target = { id: task.id, taskListId: user.inbox.id };
  const refused = await visitor.post('/today/google', { ...target, due: 'every day' });
  expect([refused.html.includes('Give one day'), refused.html.includes('add_task')]).toEqual([true, false]);
  const moved = await visitor.post('/today/google', { ...target, was_due: '', day: 'Tomorrow' });
  expect([task.due, moved.html.includes('name="clear" value="due"')]).toEqual(['2027-01-05T00:00:00.000Z', true]);
  await visitor.post('/today/google', { ...target, clear: 'due', undoing: 'true' });
  expect(task.due).toBeUndefined();
});

test("a spent daily quota is not retried, and says when it ends on the user's clock", async () => {
  const user = await linkedUser();
  await user.call('update_settings', { timezone: 'Europe/Berlin' });
  const message = "Quota exceeded for quota metric 'Queries' and limit 'Queries per day' of service 'tasks'";
  google.fail({ status: 429, reason: 'rateLimitExceeded', message });
  expect(await user.fail('google_task_list')).toMatchObject({
    code: 'google_daily_limit',
    text: expect.stringContaining('until Tuesday 5 January 2027 09:00 (UTC+01:00)'),
  });
  expect(google.requests).toHaveLength(1);
});
