import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { inTransaction } from '../../src/core/services.ts';
import { SENDS_PER_MINUTE } from '../../src/features/notifications/deliver.ts';
import {
  addChannel,
  listChannels,
  notificationsFeature,
  notifyUser,
  removeChannel,
  testChannel,
} from '../../src/features/notifications/index.ts';
import { countHits } from '../../src/platform/rate-limit.ts';
import { loopback } from '../outbound/loopback.ts';
import { useApp } from '../support/app.ts';
import { exportedBy } from '../support/exported.ts';
import { addReceiver, eventually, inboxOf, LOOPBACK_ALLOWED, onPage, settled } from './support.ts';

const app = useApp({ env: LOOPBACK_ALLOWED });
const latestDelivery = async (user) => (await inboxOf(user))[0].deliveries[0];

async function pass(seconds) {
  await settled(app);
  await app.advance(seconds);
  await settled(app);
}

test('a notification commits with its cause, and its key makes a repeat harmless', async () => {
  const user = await app.newUser();
  const receiver = await addReceiver(user);
  const reminder = { scopes: [], userId: user.id, key: 'k', kind: 'reminder', title: 'Call\r\nAda', path: '/tasks/1' };
  const undone = inTransaction(app.services, async (services) => {
    await notifyUser(services, { ...reminder, title: 'Rolled back' });
    throw new Error('the cause failed');
  });
  await expect(undone).rejects.toThrow('the cause failed');
  const results = await Promise.all([1, 2, 3].map(() => notifyUser(app.services, reminder)));
  expect(results.filter(({ created }) => created)).toHaveLength(1);
  await settled(app);
  expect(receiver.messages()).toMatchObject([{ title: 'Call Ada', url: `${app.url}/tasks/1` }]);
  expect(await inboxOf(user)).toMatchObject([{ deliveries: [{ channel: 'Webhook', status: 'sent' }] }]);
});

test('a failure is visible, and retried under the same id no sooner than Retry-After', async () => {
  const user = await app.newUser();
  let status = 429;
  const receiver = await addReceiver(user, (_, response) => response.writeHead(status, { 'retry-after': 3600 }).end());
  await user.call('notify', { message: 'Hello' });
  await pass(3000);
  expect(receiver.requests).toHaveLength(1);
  expect(await latestDelivery(user)).toMatchObject({ status: 'pending', error: expect.stringContaining('429') });
  expect((await user.call('notify', { message: 'Later', at: '2099-01-01 09:00' })).warning).toContain('Webhook failed');
  status = 200;
  await pass(600);
  const [first, second] = receiver.requests.map(({ headers }) => headers['webhook-id']);
  expect(second).toBe(first);
  expect(await latestDelivery(user)).toMatchObject({ status: 'sent', error: null });
  expect((await onPage(user, listChannels)).channels).toMatchObject([{ last_error: null }]);
});

test('the waits grow, and the ninth failure is final', async () => {
  const user = await app.newUser();
  const receiver = await addReceiver(user, (_, response) => response.writeHead(500).end());
  await user.call('notify', { message: 'Hello' });
  await eventually(async () => {
    const { status, retry_at } = await latestDelivery(user);
    if (retry_at) await pass(Math.max(0, Date.parse(retry_at) - app.clock.now().getTime()) / 1000);
    expect(status).toBe('failed');
  });
  expect(receiver.requests).toHaveLength(9);
  const hours = (app.clock.now().getTime() - Date.parse((await inboxOf(user))[0].at)) / 3_600_000;
  expect(hours).toBeGreaterThan(23);
});

test('a destination that is gone is left alone until a test passes', async () => {
  const user = await app.newUser();
  let status = 410;
  const receiver = await addReceiver(user, (_, response) => response.writeHead(status).end());
  await user.call('notify', { message: 'One' });
  await settled(app);
  expect((await user.call('notify', { message: 'Two' })).channels).toEqual(['inbox']);
  status = 200;
  await onPage(user, testChannel, { channel_id: receiver.channel_id });
  await user.call('notify', { message: 'Three' });
  await settled(app);
  expect(receiver.messages().map(({ body }) => body)).toEqual(['One', expect.stringContaining('works'), 'Three']);
});

test('a slow destination holds up no other, and gets each message once', async () => {
  const [slow, quick] = [await app.newUser(), await app.newUser()];
  const held = [];
  const hanging = await addReceiver(slow, (_, response) => held.push(response));
  const receiver = await addReceiver(quick);
  // One more than there are workers, each fetched by itself.
  for (const count of [1, 2, 3]) {
    await slow.call('notify', { message: 'Slow' });
    await eventually(() => expect(held).toHaveLength(count));
  }
  await quick.call('notify', { message: 'Quick' });
  await eventually(() => expect(receiver.requests).toHaveLength(1));
  expect(await inboxOf(slow)).toMatchObject(Array(3).fill({ deliveries: [{ status: 'pending', error: null }] }));
  for (const response of held) response.end();
  await pass(60);
  expect(hanging.requests).toHaveLength(3);
});

test('removing a channel ends its retries', async () => {
  const user = await app.newUser();
  const receiver = await addReceiver(user, (_, response) => response.writeHead(503, { 'retry-after': 600 }).end());
  await user.call('notify', { message: 'Hello' });
  await settled(app);
  await onPage(user, removeChannel, { channel_id: receiver.channel_id });
  await pass(601);
  expect(receiver.requests).toHaveLength(1);
});

test('a token for timers alone does not read reminders in the inbox', async () => {
  const user = await app.newUser({ scopes: ['timers:read', 'timers:write'] });
  await notifyUser(app.services, {
    userId: user.id,
    key: 'k',
    kind: 'reminder',
    title: 'A task',
    scopes: ['todos:read'],
    path: '/tasks/1',
  });
  await user.call('notify', { message: 'Mine' });
  const { contents } = await user.client.readResource({ uri: 'minutehand://inbox' });
  expect(JSON.parse(contents[0].text).notifications).toMatchObject([{ body: 'Mine' }]);
});

test('a private destination that the operator has not named is never contacted', async () => {
  const user = await app.newUser();
  const server = await loopback();
  await onPage(user, addChannel, { type: 'slack', url: `http://localhost:${server.port}/hook` });
  await user.call('notify', { message: 'Hello' });
  await settled(app);
  expect(await latestDelivery(user)).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('OUTBOUND_ALLOW'),
  });
  expect(server.connections()).toBe(0);
});

test('what is over the sending limit waits, and is not lost', async () => {
  const user = await app.newUser();
  const receiver = await addReceiver(user);
  await countHits(app.services, `notifications:${user.id}`, 3600, SENDS_PER_MINUTE);
  await user.call('notify', { message: 'Hello' });
  await settled(app);
  expect(receiver.requests).toEqual([]);
  await pass(3601);
  expect(receiver.requests).toHaveLength(1);
});

test('URLs and secrets are in no table, job, log or export', async () => {
  const user = await app.newUser();
  const receiver = await addReceiver(user, ({ url }, response) => response.writeHead(404).end(url));
  await user.call('notify', { message: 'Private words' });
  await settled(app);
  const dump = async (table) => (await app.services.db.execute(sql.raw(`select * from ${table}`))).rows;
  const stored = await Promise.all(['notification_channels', 'notification_deliveries', 'pgboss.job'].map(dump));
  const exported = await exportedBy(notificationsFeature, await user.webContext());
  const everything = JSON.stringify([stored, exported, app.logs]);
  expect(everything).toContain('404');
  expect(everything).not.toContain('/hush');
  expect(everything).not.toContain(receiver.signing_secret);
  expect(JSON.stringify([stored, app.logs])).not.toContain('Private words');
});
