import { expect, test } from 'vitest';
import { linkAccount, useGoogle } from './support.ts';

const { app, google, linkedUser } = useGoogle({
  now: '2027-01-04T12:00:00Z',
  env: { GOOGLE_DAILY_REQUESTS_PER_USER: '60' },
});

test('one user’s share ends exactly, outlasts a restart and a new link, and renews at Pacific midnight', async () => {
  const [greedy, other] = [await linkedUser(), await linkedUser()];
  const { id } = greedy.inbox.add({ title: 'A' });
  await Promise.all(Array.from({ length: 80 }, () => greedy.attempt('google_task_get', { id })));
  expect(google.seen(/tasks\/v1/)).toHaveLength(60);
  await other.call('google_task_list');

  await app.restart();
  await linkAccount(app, google, greedy.email);
  await app.advance(19 * 3600);
  expect(await greedy.fail('google_task_list')).toMatchObject({
    code: 'google_share_spent',
    text: expect.stringContaining('midnight Pacific'),
  });
  await app.advance(3600);
  await greedy.call('google_task_list');
});
