import { expect, it } from 'vitest';
import { useApp } from '../support/app.ts';
import { ERAS } from '../support/client.ts';
import { signedInVisitor } from '../support/visitor.ts';

const app = useApp();

it.each(ERAS)('adds and lists a task (%s)', async (era) => {
  const user = await app.newUser({ era });
  await user.call('add_task', { title: 'Milk' });
  expect((await user.call('list_tasks')).tasks).toMatchObject([{ id: 1, title: 'Milk' }]);
  expect((await user.fail('add_task', { name: 'x' })).code).toBe('unknown_argument');
  const page = await (await signedInVisitor(app, user)).get('/nothing');
  expect(page.status).toBe(404);
  expect(page.html).toContain('Sign out');
});
