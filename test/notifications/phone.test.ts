import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { pauseStanding } from '../../src/core/standing.ts';
import { addChannel, channelsOf, removeChannel } from '../../src/features/notifications/index.ts';
import { calendarFeed, importTasks } from '../../src/features/todos/index.ts';
import { loopback } from '../outbound/loopback.ts';
import { useApp } from '../support/app.ts';
import { fieldsOf } from '../support/forms.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { addReceiver, eventually, inboxOf, LOOPBACK_ALLOWED, onPage, settled } from './support.ts';

const app = useApp({ env: LOOPBACK_ALLOWED, now: '2027-03-01T08:00:00Z' });
const tap = (url: string) => fetch(url, { method: 'POST' });

async function reminded() {
  const [user, phone] = [await app.newUser(), await loopback()];
  await onPage(user, addChannel, { type: 'ntfy', url: `${phone.url}/topic` });
  await onPage(user, addChannel, { type: 'slack', url: `${phone.url}/slack` });
  await user.call('add_task', { title: 'Pay the rent', remind: 'in 1 minute' });
  await app.advance(61);
  await eventually(() => expect(phone.requests).toHaveLength(2));
  const sentTo = (path: string) => JSON.parse(phone.requests.find(({ url }) => url === path).body);
  const [done, snooze] = sentTo('/').actions;
  expect(done).toMatchObject({ action: 'http', label: 'Done', clear: true });
  expect(sentTo('/slack').text).toContain(`Done: ${done.url}\nSnooze 1 hour: ${snooze.url}`);
  const status = async () => (await user.call('list_tasks', { status: 'all' })).tasks[0].status;
  return { user, done: done.url, snooze: snooze.url, status };
}

test('Done changes nothing when opened, completes when pressed, and does so once', async () => {
  const { user, done, snooze, status } = await reminded();
  expect(await (await fetch(done)).text()).toMatch(/<title>Reminder ·.*Pay the rent/);
  expect((await tap(snooze.replace('snooze.', 'done.'))).status).toBe(404);
  expect(await status()).toBe('pending');
  const answers = await Promise.all([tap(done), tap(done)]);
  expect(answers.map((each) => [each.status, each.headers.get('access-control-allow-origin')])).toEqual([
    [200, '*'],
    [200, '*'],
  ]);
  expect(await status()).toBe('done');
  await user.call('update_task', { task_id: 1, status: 'pending' });
  await tap(done);
  expect(await status()).toBe('pending');
  expect(app.logs.join()).not.toContain(done.split('.').at(-1));
});

test('Snooze twice reminds once more, and the inbox can answer that', async () => {
  const { user, snooze, status } = await reminded();
  await Promise.all([tap(snooze), tap(snooze)]);
  await app.advance(3601);
  await eventually(async () => expect(await inboxOf(user)).toMatchObject([{ read: false }, { read: true }]));
  const visitor = await signedInVisitor(app, user);
  await visitor.post('/inbox/answer', fieldsOf((await visitor.get('/inbox')).html, '/inbox/answer'));
  expect([await status(), (await inboxOf(user)).length]).toEqual(['done', 2]);
});

test.each([
  ['a week', () => app.advance(7 * 86_400)],
  ['a new password', (user) => pauseStanding(app.services, user.id)],
  [
    'removing their channel',
    async (user) => onPage(user, removeChannel, { channel_id: (await channelsOf(await user.webContext()))[0].id }),
  ],
])('the links end after %s', async (_name, end) => {
  const { user, done, status } = await reminded();
  await end(user);
  expect([(await tap(done)).status, await status()]).toEqual([404, 'pending']);
});

test('the inbox shows what a dead channel missed', async () => {
  const user = await app.newUser();
  const receiver = await addReceiver(user, (_request, response) => response.writeHead(410).end());
  for (const message of ['First', 'Second']) {
    await user.call('notify', { message });
    await settled(app);
  }
  expect((await inboxOf(user))[0].deliveries).toMatchObject([
    { status: 'failed', error: 'The channel is turned off.' },
  ]);
  expect(receiver.requests).toHaveLength(1);
});

test('tools list and cancel scheduled messages', async () => {
  const user = await app.newUser();
  await user.call('notify', { message: 'Stretch', at: 'in 2 hours' });
  const [{ id, body }] = (await user.call('list_scheduled_notifications')).notifications;
  await user.call('cancel_notification', { notification_id: id });
  expect([body, (await user.call('list_scheduled_notifications')).notifications]).toEqual(['Stretch', []]);
});

test('the calendar holds open, dated todos, follows a change, and ends when it is replaced', async () => {
  const user = await app.newUser();
  const title = `Rent; a, b \\ ${'会議😀'.repeat(40)}`;
  await user.call('update_settings', { timezone: 'Asia/Tokyo' });
  await user.call('batch_tasks', {
    add: [
      { title, due: '2028-01-31', notes: 'Private' },
      { title: 'Call', due: '2028-02-01 08:00' },
      { title: 'Undated' },
      { title: 'Done', due: '2028-01-01' },
    ],
  });
  await user.call('complete_task', { task_id: 4 });
  const visitor = await signedInVisitor(app, user);
  await visitor.get('/settings/calendar');
  const [url] = /http[^<]+\.ics/.exec((await visitor.post('/settings/calendar')).html);
  async function events() {
    const text = await (await fetch(url)).text();
    expect(text).not.toContain('Private');
    return new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent').map((each) => new ICAL.Event(each));
  }
  const [rent, call, ...others] = await events();
  expect([rent.summary, `${rent.startDate} ${rent.endDate}`, `${call.startDate}`, others]).toEqual([
    title,
    '2028-01-31 2028-02-01',
    '2028-01-31T23:00:00Z',
    [],
  ]);
  await user.call('update_task', { task_id: 1, due: '2028-03-01' });
  const [moved] = await events();
  expect([moved.uid, moved.sequence > rent.sequence]).toEqual([rent.uid, true]);
  await visitor.post('/settings/calendar');
  expect((await fetch(url)).status).toBe(404);
});

test('the site has a manifest whose icons load', async () => {
  const { icons, display } = await (await fetch(`${app.url}/manifest.webmanifest`)).json();
  const types = await Promise.all(
    icons.map(async ({ src }) => (await fetch(app.url + src)).headers.get('content-type')),
  );
  expect([display, types]).toEqual(['standalone', ['image/png', 'image/png']]);
});

test('a full calendar keeps the 2,000 todos nearest to now, past or coming, with a time or without', async () => {
  const user = await app.newUser();
  const distances = Array.from({ length: 1010 }, (_, index) => 1010 - index).flatMap((days) => [days, -days]);
  const rows = distances.map((days) => {
    const day = new Date(app.services.clock.now().getTime() + days * 86_400_000).toISOString().slice(0, 10);
    return `Day ${days},${day}${days % 2 ? ' 08:00' : ''}`;
  });
  await onPage(user, importTasks, { file: Buffer.from(['title,due', ...rows].join('\n')) });
  const { text } = await onPage(user, calendarFeed, {});
  const events = new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent');
  expect(events.map((event) => event.getFirstPropertyValue('summary'))).toEqual(
    distances.filter((days) => Math.abs(days) <= 1000).map((days) => `Day ${days}`),
  );
});
