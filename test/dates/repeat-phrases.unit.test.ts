import { expect, test } from 'vitest';
import { nextOccurrence, startRecurrence } from '../../src/core/dates/index.ts';

// A Wednesday, 10:00 in Tokyo.
const present = { now: new Date('2027-01-06T01:00:00Z'), timeZone: 'Asia/Tokyo' };

async function firstThree(phrase) {
  const dues = [];
  let occurrence = await startRecurrence(phrase, undefined, present);
  while (occurrence && dues.push(occurrence.due.iso.slice(5, 16)) < 3)
    occurrence = await nextOccurrence(occurrence.recurrence, occurrence.due, present);
  return dues.join(' ');
}

test.each(
  Object.entries({
    '01-06 01-07 01-08': 'everyday|ev day|once a day|every mon-fri|Monday to Friday|每周一到周五',
    '01-06 01-08 01-10': '隔日|1日おき|격일|이틀마다|每隔一天',
    '01-06 01-13': 'every week 2 times',
    '01-06T22:00 01-07T22:00 01-08T22:00': '10pm every day|nightly at 10|每晚10点',
    '01-08 01-22 02-05': 'every two weeks on Friday|每两周的周五|every 2 weeks starting Friday',
    '01-11 01-18 01-25': '월요일마다|every Monday from next week',
    '01-11 01-25 02-08': 'every other Monday starting Dec 28|every 2 weeks starting 2026-12-14',
    '01-12 02-09 03-09': '毎月第2火曜|第二火曜日|매달 둘째 주 화요일|每月第二个周二',
    '01-15 02-01 02-15': 'every 1st and 15th|on the 1st and 15th of every month|毎月1日と15日',
    '01-18 01-25': 'every Monday starting Jan 18 until Jan 31',
    '01-29 02-26 03-26': '毎月最終金曜日|매월 마지막 금요일|每月最后一个周五',
    '01-29 02-26 03-31': 'last business day of the month|every last workday|毎月最終営業日',
    '02-01 03-01 04-01': 'first of every month|first day of every month|every month on the first',
  }).flatMap(([dues, phrases]) => phrases.split('|').map((phrase) => [phrase, dues])),
)('%s falls on %s', async (phrase, dues) => {
  expect(await firstThree(phrase)).toBe(dues);
});

test.each(['biweekly', 'twice a week', 'every! 3 days', 'every day starting soon', 'every day at 9am and 5pm'])(
  '%s is refused',
  async (phrase) => {
    await expect(firstThree(phrase)).rejects.toMatchObject({ code: 'invalid_repeat' });
  },
);
