import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextOccurrence, readWhen, startRecurrence } from '../../src/core/dates/index.ts';

// A Monday.
const now = new Date('2027-01-04T12:00:00Z');

async function series(repeat, due, length, timeZone = 'UTC') {
  const present = { now, timeZone };
  const dues = [];
  let occurrence = await startRecurrence(repeat, due ? readWhen(due, present) : undefined, present);
  while (occurrence && dues.length < length) {
    dues.push(occurrence.due.iso);
    occurrence = await nextOccurrence(occurrence.recurrence, occurrence.due, present);
  }
  return dues;
}

test.each([
  ['every day|daily|毎日|매일|每天|RRULE:FREQ=DAILY', '01-04 01-05 01-06'],
  ['every 3 days|3日ごと|3일마다|每三天', '01-04 01-07 01-10'],
  ['every month|毎月|매달|每个月', '01-04 02-04 03-04'],
  ['every Tue, Thu|every tuesday and thursday|毎週火曜と木曜|매주 화, 목|每周二和周四', '01-05 01-07 01-12'],
  ['every other Friday|every 2 weeks on Friday|隔週金曜日|격주 금요일', '01-08 01-22 02-05'],
  ['every Sunday|Sundays|毎週日曜日|매주 일요일|每周日', '01-10 01-17 01-24'],
  [
    'monthly on the 31st|every 31st|毎月31日|每月底|last day of every month|FREQ=MONTHLY;BYMONTHDAY=31',
    '01-31 02-28 03-31',
  ],
  ['every last Friday|the last Friday of the month', '01-29 02-26 03-26'],
  [
    'every Monday 09:00|every mon at 9am|毎週月曜9時|매주 월요일 오전 9시|每周一上午九点|FREQ=WEEKLY;BYDAY=MO;BYHOUR=9',
    '01-11T09 01-18T09 01-25T09',
  ],
  ['every weekday at 5pm', '01-04T17 01-05T17 01-06T17'],
  ['every 2 days at 9am', '01-05T09 01-07T09 01-09T09'],
  ['every 8 hours', '01-04T16 01-05T00 01-05T08'],
  ['every day until Jan 5|FREQ=DAILY;COUNT=2|FREQ=DAILY;UNTIL=20270105', '01-04 01-05'],
  ['FREQ=DAILY;BYHOUR=9;COUNT=2', '01-05T09 01-06T09'],
])('%s', async (phrases, expected) => {
  for (const phrase of phrases.split('|')) {
    expect((await series(phrase, undefined, 3)).map((due) => due.slice(5, 13)).join(' '), phrase).toBe(expected);
  }
});

test('short months and leap days do not move the series', async () => {
  expect(await series('every month', '2027-01-31', 4)).toEqual([
    '2027-01-31',
    '2027-02-28',
    '2027-03-31',
    '2027-04-30',
  ]);
  expect((await series('every year', '2028-02-29', 5)).slice(3)).toEqual(['2031-02-28', '2032-02-29']);
});

test('the time of day holds across daylight saving, even one that the change skips', async () => {
  expect(await series('every day', '2027-03-13 02:30', 3, 'America/New_York')).toEqual([
    '2027-03-13T02:30:00-05:00',
    '2027-03-14T03:30:00-04:00',
    '2027-03-15T02:30:00-04:00',
  ]);
});

test('missed occurrences are passed over, however many', async () => {
  expect(await series('every day', '1990-01-01', 2)).toEqual(['1990-01-01', '2027-01-04']);
  expect((await series('every hour', '2020-01-01 10:30', 2))[1]).toBe('2027-01-04T12:30:00+00:00');
});

test.each([
  'sometimes',
  `every ${'tues '.repeat(38)}x`,
  `毎週${'月曜日'.repeat(60)}x`,
  'every Monday except holidays',
  'every 0 days',
  'every day at 3',
  'monthly on the 32nd',
  'FREQ=SECONDLY',
  'FREQ=YEARLY;BYYEARDAY=999',
  'FREQ=DAILY;BYDAYS=MO',
  'FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30',
  'FREQ=DAILY;UNTIL=20200101',
])('%s is refused', async (repeat) => {
  await expect(series(repeat, undefined, 1)).rejects.toMatchObject({ code: 'invalid_repeat' });
});

test('a monthly series visits every month once, on its day or the last one', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 31 }), async (day) => {
      const expected = Array.from({ length: 13 }, (_, month) => {
        const last = new Date(Date.UTC(2027, 3 + month, 0)).getUTCDate();
        return new Date(Date.UTC(2027, 2 + month, Math.min(day, last))).toISOString().slice(0, 10);
      });
      expect(await series('every month', expected[0], 13, 'Pacific/Auckland')).toEqual(expected);
    }),
    { seed: 1, numRuns: 20 },
  );
});
