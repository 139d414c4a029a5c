import { expect, test } from 'vitest';
import { invoke } from '../../src/core/invoke.ts';
import { exportTasks, importTasks } from '../../src/features/todos/index.ts';
import { useApp } from '../support/app.ts';

const app = useApp({ now: '2027-01-04T12:00:00Z' });

async function inNewYork() {
  const user = await app.newUser();
  await user.call('update_settings', { timezone: 'America/New_York' });
  return user;
}

test('reminders count from the due date in everyday words', async () => {
  const user = await inNewYork();
  for (const [expected, phrases] of Object.entries({
    '01-07T15:00': 'the day before|前日|하루 전|前一天|提前一天|1 day in advance',
    '01-07T18:00': 'the day before at 6pm|6pm the day before|the evening before|前日の18時|전날 오후 6시',
    '01-07T20:00': 'the night before',
    '01-08T08:00': 'on the day at 8am|8am on the day|当日8時|当天早上8点',
    '01-08T14:30': '30分前に|30분 전|30 minutes early',
  })) {
    for (const remind of phrases.split('|')) {
      const { task } = await user.call('add_task', { title: 'Dentist', due: 'Friday 3pm', remind });
      expect([remind, task.remind_at]).toEqual([remind, `2027-${expected}:00-05:00`]);
    }
  }
});

test('a bare time on a repeating task is on each due day', async () => {
  const user = await inNewYork();
  const { task } = await user.call('add_task', { title: 'Bins', repeat: 'every Friday', remind: '8am' });
  expect(task.remind_at).toBe('2027-01-08T08:00:00-05:00');
  expect((await user.call('complete_task', { task_id: 1 })).next.remind_at).toBe('2027-01-15T08:00:00-05:00');
});

test('days before keep their hour across daylight saving', async () => {
  const user = await inNewYork();
  const { task } = await user.call('add_task', { title: 'Tax', due: '2027-03-15', remind: '2 days before' });
  expect(task.remind_at).toBe('2027-03-13T09:00:00-05:00');
});

test('refusals name the way out', async () => {
  const user = await inNewYork();
  const refusal = async (fields) => JSON.stringify(await user.fail('add_task', { title: 'A', ...fields }));
  expect(await refusal({ due: 'none' })).toContain('clear');
  expect(await refusal({ due: 'Friday', remind: '30 minutes' })).toContain('30 minutes before');
  expect(await refusal({ remind: 'today 6am' })).toContain('06:00 (UTC-05:00)');
});

test('a due range covers whole periods, reaches back, and says what it searched', async () => {
  const user = await app.newUser();
  const days = ['2027-01-02', '2027-01-11', '2027-01-17', '2027-01-18'];
  await user.call('batch_tasks', { add: days.map((due) => ({ title: due, due })) });
  for (const [from, to, range, ids] of [
    ['next week', 'next week', '2027-01-11 to 2027-01-17', [2, 3]],
    ['先週', '先週', '2026-12-28 to 2027-01-03', [1]],
    ['this month', 'this month', '2027-01-01 to 2027-01-31', [1, 2, 3, 4]],
    ['Jan 1', 'Dec 31', '2027-01-01 to 2027-12-31', [1, 2, 3, 4]],
    [undefined, 'Jan 3', 'any to 2027-01-03', [1]],
  ]) {
    const { tasks, due_range } = await user.call('list_tasks', { due_from: from, due_to: to });
    expect([due_range, tasks.map(({ id }) => id)]).toEqual([range, ids]);
  }
  expect((await user.fail('list_tasks', { due_from: days[1], due_to: days[0] })).code).toBe('invalid_date');
});

test('tags given as one text are several', async () => {
  const user = await app.newUser();
  expect((await user.call('add_task', { title: 'A', tags: 'home, #urgent' })).task.tags).toEqual(['home', 'urgent']);
});

test('a German user writes dates, repeats and reminders in German', async () => {
  const user = await app.newUser();
  await user.call('update_settings', { timezone: 'Europe/Berlin', language: 'de' });
  const fields = { title: 'Miete', due: '3/2 um 15 Uhr', repeat: 'jeden Monat', remind: '2 Stunden vorher' };
  expect((await user.call('add_task', fields)).task).toMatchObject({
    due: '2027-02-03T15:00:00+01:00',
    remind_at: '2027-02-03T13:00:00+01:00',
  });
});

test('a repeat from completion counts from the day it is done, also after an export and import', async () => {
  const [user, other] = [await inNewYork(), await inNewYork()];
  await user.call('add_task', {
    title: 'Descale',
    due: '2026-12-20',
    repeat: 'every! 3 weeks',
    remind: 'the day before',
  });
  const { text } = await invoke(exportTasks, {}, await user.webContext());
  await invoke(importTasks, { file: Buffer.from(text) }, await other.webContext());
  for (const each of [user, other]) {
    expect((await each.call('complete_task', { task_id: 1 })).next).toMatchObject({
      due: '2027-01-25',
      repeat: 'every! 3 weeks',
      remind_at: '2027-01-24T09:00:00-05:00',
    });
  }
});
