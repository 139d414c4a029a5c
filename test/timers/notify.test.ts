import { expect, test } from 'vitest';
import { cancelNotification, listScheduled } from '../../src/features/notifications/index.ts';
import { addReceiver, inboxOf, LOOPBACK_ALLOWED, onPage, settled } from '../notifications/support.ts';
import { useApp } from '../support/app.ts';

const app = useApp({ env: LOOPBACK_ALLOWED, now: '2027-03-01T00:00:00Z' });

test("a message waits for its time in the user's zone, and goes to the channels they have then", async () => {
  const user = await app.newUser();
  await user.call('update_settings', { timezone: 'Asia/Tokyo' });
  const request = { message: 'Stand up', status: 'reminder', at: 'tomorrow 9am', idempotency_key: 'a' };
  expect(await user.call('notify', request)).toMatchObject({ state: 'scheduled', at: '2027-03-02T09:00:00+09:00' });
  await user.call('notify', { message: 'Cancelled', at: '2027-03-01T20:00:00+09:00' });
  const [soonest] = (await onPage(user, listScheduled)).notifications;
  await onPage(user, cancelNotification, { notification_id: soonest.id });
  const receiver = await addReceiver(user);
  await app.advance(23 * 3600);
  await settled(app);
  expect(await inboxOf(user)).toEqual([]);
  await app.advance(2 * 3600);
  expect(await user.call('notify', { ...request, at: '2027-03-02T09:00:00+09:00' })).toMatchObject({
    state: 'duplicate',
  });
  await settled(app);
  expect(receiver.messages()).toMatchObject([{ kind: 'reminder', title: 'Reminder', body: 'Stand up' }]);
});

test('without a channel, the answer says where to add one, and the inbox resource has the message', async () => {
  const user = await app.newUser();
  expect(await user.call('notify', { status: 'Needs input', message: 'Which branch?', at: 'now' })).toMatchObject({
    state: 'sent',
    channels: ['inbox'],
    warning: expect.stringContaining(`${app.url}/settings/channels`),
  });
  const { contents } = await user.client.readResource({ uri: 'minutehand://inbox' });
  expect(JSON.parse(contents[0].text).notifications).toMatchObject([{ title: 'Needs input', body: 'Which branch?' }]);
});

test('a key reused for other news loses nothing', async () => {
  const user = await app.newUser();
  for (const message of ['One', 'One', 'Two']) await user.call('notify', { message, idempotency_key: 'k' });
  expect((await inboxOf(user)).map(({ body }) => body).sort()).toEqual(['One', 'Two']);
});

test.each([
  [{ at: 'tomorrow' }, 'Add a time'],
  [{ at: '2020-01-01T10:00:00Z' }, 'has passed'],
  [{ at: 'tomorrow 9am or so' }, 'not understood'],
  [{ status: 'finished' }, 'needs_input'],
  [{ message: ' ' }, 'message'],
  [{ message: 'x'.repeat(4001) }, '4000'],
  [{ url: 'https://example.com' }, 'no argument "url"'],
])('%j is refused, and nothing is sent', async (args, cause) => {
  const user = await app.newUser();
  expect((await user.fail('notify', { message: 'Hello', ...args })).text).toContain(cause);
  expect(await inboxOf(user)).toEqual([]);
});

test('a Japanese user writes the month first, as in add_task', async () => {
  const user = await app.newUser();
  await user.call('update_settings', { language: 'ja' });
  expect((await user.call('notify', { message: '会議', at: '4/8 9:00' })).at).toMatch(/^2027-04-08T09:00/);
});
