import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cleanUp } from '../../src/core/clean-up.ts';
import { describeDuration } from '../../src/features/timers/duration.ts';
import { listTimers, setTimerSettings, stopTimer, timersFeature } from '../../src/features/timers/index.ts';
import { inboxOf, onPage, settled } from '../notifications/support.ts';
import { useApp } from '../support/app.ts';
import { ERAS } from '../support/client.ts';
import { exportedBy } from '../support/exported.ts';

const app = useApp({ env: { THRESHOLD: '3600', OVERDUE_COMMAND: 'say "done"' } });
const running = async (user) => (await onPage(user, listTimers)).timers;

describe.each(ERAS)('a %s client', (era) => {
  test('gets the answers of notify-completion-mcp-server, as JSON text too', async () => {
    const user = await app.newUser({ era });
    const started = await user.attempt('start-timer');
    expect(started.data).toEqual({ startTime: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/) });
    const early = await user.attempt('check-overdue', started.data);
    expect(early.data).toEqual({ elapsed: expect.stringMatching(/^\d+$/), units: 'seconds', overdue: false });
    expect(await inboxOf(user)).toEqual([]);
    await app.advance(3600);
    const late = await user.attempt('check-overdue', started.data);
    expect(late.data).toEqual({
      elapsed: expect.stringMatching(/^36\d\d$/),
      units: 'seconds',
      overdue: true,
      command: 'say "done"',
    });
    for (const { text, data } of [started, early, late]) expect(JSON.parse(text)).toEqual(data);
  });
});

test.each(['2020-02-29T12:00:00+09:00', '1969-12-31T23:59:59.123456Z', '0000-01-01T00:00:00Z'])(
  'the unstored start %s works, and notifies once however often it is checked',
  async (startTime) => {
    const user = await app.newUser();
    const checks = await Promise.all(Array.from({ length: 6 }, () => user.call('check-overdue', { startTime })));
    expect(checks.map(({ overdue }) => overdue)).toEqual(Array(6).fill(true));
    expect(await inboxOf(user)).toHaveLength(1);
  },
);

test.each(['yesterday', '2020-01-01', '2020-01-01T10:00:00', '2021-02-30T10:00:00Z', '2999-01-01T00:00:00Z'])(
  'the start %s is refused with the way out',
  async (startTime) => {
    const user = await app.newUser();
    const failure = await user.fail('check-overdue', { startTime });
    expect(failure).toEqual({ code: 'invalid_start_time', text: expect.stringContaining('start-timer returned') });
  },
);

test('timers started together stay apart, each with its label and summary', async () => {
  const user = await app.newUser();
  const labels = Array.from({ length: 20 }, (_, index) => `job ${index}`);
  const starts = await Promise.all(labels.map((label) => user.call('start-timer', { label, summary: 'planned' })));
  expect(new Set(starts.map(({ startTime }) => startTime)).size).toBe(20);
  await app.advance(3600);
  await user.call('check-overdue', starts[3]);
  await user.call('check-overdue', { ...starts[4], summary: 'all green' });
  expect(await inboxOf(user)).toMatchObject([
    { kind: 'done', title: expect.stringMatching(/^Ready for you after 1 hr.*: job 4$/), body: 'all green' },
    { title: expect.stringMatching(/job 3$/), body: 'planned' },
  ]);
  expect(await running(user)).toHaveLength(18);
});

test('the person hears of the agent that never reports back, and of no other', async () => {
  const user = await app.newUser();
  const start = (label) => user.call('start-timer', { label, expected_seconds: 600 });
  const silent = await start('silent');
  await user.call('check-overdue', await start('checked'));
  await user.call('notify', { ...(await start('announced')), status: 'failed', message: 'Disk full' });
  await start('stopped');
  await onPage(user, stopTimer, { timer_id: (await running(user))[0].id });
  await app.advance(600);
  await settled(app);
  expect(await inboxOf(user)).toMatchObject([
    { kind: 'failed', title: expect.stringMatching(/^No word from your agent after 10 min.*: silent$/) },
    { title: 'Failed: announced' },
  ]);
  await app.advance(3600);
  await user.call('check-overdue', silent);
  expect(await inboxOf(user)).toHaveLength(3);
});

test('a check after notify gives the command but no second message', async () => {
  const user = await app.newUser();
  const timer = await user.call('start-timer');
  await app.advance(3600);
  await user.call('notify', { ...timer, status: 'needs input', message: 'Which branch?' });
  expect(await user.call('check-overdue', timer)).toMatchObject({ command: 'say "done"' });
  expect(await inboxOf(user)).toMatchObject([{ kind: 'needs_input' }]);
});

test('timer.overdue is emitted once for silence and once for the check', async ({ onTestFinished }) => {
  const user = await app.newUser();
  const events = [];
  timersFeature.onEvent = async (event) => void (event.userId === user.id && events.push(event));
  onTestFinished(() => void delete timersFeature.onEvent);
  const timer = await user.call('start-timer', { label: 'build', expected_seconds: 60 });
  await app.advance(3600);
  await settled(app);
  await Promise.all([user.call('check-overdue', timer), user.call('check-overdue', timer)]);
  expect(events).toMatchObject(
    ['silent', 'checked'].map((reason) => ({ type: 'timer.overdue', data: { ...timer, label: 'build', reason } })),
  );
});

test("a person's own threshold and command are theirs alone, and no tool sets the command", async () => {
  const [user, other] = [await app.newUser(), await app.newUser()];
  await onPage(user, setTimerSettings, { threshold: 0, command: 'afplay ding.aiff' });
  expect(await user.call('check-overdue', await user.call('start-timer'))).toMatchObject({
    command: 'afplay ding.aiff',
  });
  expect(await other.call('check-overdue', await other.call('start-timer'))).toMatchObject({ overdue: false });
  await expect(user.call('set_timer_settings', { command: 'x' })).rejects.toThrow('no tool');
  await onPage(user, setTimerSettings, {});
  expect(await user.call('check-overdue', await user.call('start-timer'))).toMatchObject({ overdue: false });
});

test("alerts are in the person's language", async () => {
  const user = await app.newUser();
  await user.call('update_settings', { language: 'ja' });
  await user.call('notify', { status: 'done', title: 'ビルド', message: 'OK' });
  expect(await inboxOf(user)).toMatchObject([{ title: '完了: ビルド' }]);
});

test('an abandoned timer leaves the list after a day, and storage after 90', async () => {
  const user = await app.newUser();
  await user.call('start-timer', { label: 'abandoned' });
  await user.call('start-timer', { label: 'long', expected_seconds: 30 * 86_400 });
  await app.advance(86_401);
  expect(await running(user)).toMatchObject([{ label: 'long' }]);
  await app.advance(90 * 86_400);
  await cleanUp(app.services);
  expect((await exportedBy(timersFeature, await user.webContext())).timers).toMatchObject([{ label: 'long' }]);
});

test('the prompt is the recipe in the docs', async () => {
  const { client } = await app.newUser();
  const { messages } = await client.getPrompt({ name: 'call_me_back' });
  expect(readFileSync('docs/timers.md', 'utf8')).toContain(messages[0].content.text);
});

test.each([
  [0, '0 sec'],
  [59, '59 sec'],
  [3601, '1 hr'],
  [3900, '1 hr 5 min'],
  [180_000, '2 days 2 hr'],
])('%i seconds read as %s', (seconds, text) => expect(describeDuration(seconds)).toBe(text));
