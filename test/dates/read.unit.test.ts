import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dayIn, describeWhen, isoIn, readWhen, tryReadWhen } from '../../src/core/dates/index.ts';

// A Monday, 21:00 in Tokyo.
const now = new Date('2027-01-04T12:00:00Z');
const tokyo = { now, timeZone: 'Asia/Tokyo' };
const cases = (table) =>
  Object.entries(table).flatMap(([iso, phrases]) => phrases.split('|').map((phrase) => [phrase, iso]));

describe('readWhen', () => {
  test.each(
    cases({
      '2027-01-03': 'yesterday|昨日|어제|昨天|last Sunday',
      '2027-01-04': 'today|Monday|今日中|오늘까지|今天|EOD',
      '2027-01-05': 'Tomorrow|明日|あしたまでに|내일|明天|by tomorrow.',
      '2027-01-06': 'day after tomorrow|in 2 days|明後日|모레|后天|이틀 뒤|两天后|2日後',
      '2027-01-08':
        '2027-01-08|2027/1/8|2027. 1. 8.|08.01.2027|20270108|Jan 8|Jan. 8th, 2027|8-Jan-27|Fri 8 Jan|Friday, January 8, 2027|the 8th|friday|end of the week|Friday EOD|金曜日|１月８日(金)|令和9年1月8日|이번 주 금요일|1월 8일|周五前|本周五|一月八号|1月8日前',
      '2027-01-09': 'this weekend|週末|이번 주말|周末',
      '2027-01-11': 'next week|next Monday|in a week|来週|다음 주|下周|일주일 후',
      '2027-01-12': '다음 주 화요일|Tuesday next week|下个星期二',
      '2027-01-15': 'next Friday|来週金曜|来週の金曜日まで|下周五|下週五|15/1/2027|1/15/27',
      '2027-01-17': '下周日|下周天|来週日曜',
      '2027-01-22': '再来週金曜|다다음 주 금요일|下下周五',
      '2027-01-31': 'end of month|月末|月底|이번 달 말|1月末',
      '2027-02-28': 'end of February|来月末|下个月底|2월 말',
      '2027-12-10': '十二月十日|10 December',
      '2028-01-02': 'Jan 2',
      '2027-01-04T21:20:00+09:00': 'in 20 minutes|20分後|20분 후|二十分钟后|20 min from now',
      '2027-01-04T22:00:00+09:00': '10pm|tonight at 10|10 tonight|10pm tonight|in an hour|今夜10時|今晚十点|한 시간 뒤',
      '2027-01-05T00:00:00+09:00': 'midnight|今晚12点|오늘 밤 12시',
      '2027-01-05T09:00:00+09:00':
        '9am|tomorrow at 9|tomorrow morning|明日の朝9時|明早九点|2027-01-05T00:00:00.000Z|2027-01-04T19:00-05:00',
      '2027-01-05T15:00:00+09:00':
        'tomorrow 3pm|3 p.m. tomorrow|tomorrow at 15:00|明日15時|明日の午後3時に|내일 오후 세 시|明天下午三点|2027-01-05T15:00|tomorrow 6am UTC|tomorrow 7am Europe/Berlin',
      '2027-01-11T09:00:00+09:00': 'Monday 09:00',
      '2027-01-13T11:30:00+09:00': '下周三十一点半|来週水曜11時30分|다음 주 수요일 오전 11시 반',
    }),
  )('%s is %s', (phrase, iso) => {
    expect(readWhen(phrase, tokyo).iso).toBe(iso);
  });

  test.each(
    cases({
      invalid_date:
        '|soon|in|later|every Monday|tomorrow 3pm CST|tomorrow or Friday|a second option|2027-02-30|Thu 8 Jan|13am|tomorrow 10:75|来週のどこか|三四天后|3日前|5|0001-01-01|9am Mars/Base',
      ambiguous_date: '01/02/2027|tomorrow at 3|明日3時',
    }),
  )('%j is refused as %s', (phrase, code) => {
    expect(() => readWhen(phrase, tokyo)).toThrow(expect.objectContaining({ code }));
    expect(tryReadWhen(phrase, tokyo)).toBeUndefined();
  });

  test.each(
    cases({
      '2027-01-04': '오늘 중|오늘 안에|by close of business',
      '2027-01-05': '낼|明天下班前',
      '2027-01-08': 'this week|COB Friday|今週いっぱい|1/8(金)|이번주 금욜|이번 주 내로|in 4 business days',
      '2027-01-11': '週明け|start of next week|5営業日後|5个工作日内',
      '2027-01-15': 'a week from Friday|다음주 금',
      '2027-01-29': 'last Friday of the month',
      '2027-01-31': 'this month|last day of the month|今月中|今月いっぱい',
      '2027-02-01': 'first Monday of February|first day of next month',
      '2027-03-31': 'end of quarter',
      '2027-07-04': '半年後',
      '2028-02-29': 'Feb 29',
      '2026-01-09T15:00:00+09:00': 'Friday, January 9, 2026 3:00 PM',
      '2027-01-04T21:30:00+09:00': 'in thirty minutes|half past 9pm|21時半頃|오후 9시 반쯤|晚上9点半左右',
      '2027-01-04T22:30:00+09:00': 'in an hour and a half|in 1.5 hours|一个半小时后|1시간 반 후',
      '2027-01-05T00:00:00+09:00': 'midnight tonight|10am ET|7am PST|16:00 CET',
      '2027-01-05T09:00:00+09:00': '明日の午前中|明朝|내일 오전 중|tomorrow 9am JST|tomorrow 09:00 UTC+9',
      '2027-01-05T12:00:00+09:00': '明日の昼|明日のお昼|tomorrow lunchtime',
    }),
  )('in other words, %s is %s', (phrase, iso) => {
    expect(readWhen(phrase, tokyo).iso).toBe(iso);
  });

  test('a time in a zone that is still in yesterday is its next one', () => {
    const morning = { now: new Date('2027-01-06T01:00:00Z'), timeZone: 'Asia/Tokyo' };
    expect(readWhen('6pm PT', morning).iso).toBe('2027-01-06T11:00:00+09:00');
  });

  test('1/8 has the month first for those who read Japanese, Korean or Chinese', () => {
    expect(readWhen('1/8', { ...tokyo, language: 'ko' }).iso).toBe('2027-01-08');
    expect(tryReadWhen('1/8', { ...tokyo, language: 'en' })).toBeUndefined();
    expect(tryReadWhen('01/08/2027', { ...tokyo, language: 'ja' })).toBeUndefined();
  });

  test('"the 31st" passes over a month that has none', () => {
    expect(readWhen('the 31st', { now: '2027-02-10', timeZone: 'UTC' }).iso).toBe('2027-03-31');
  });

  test("counts from the user's day, or from a given day", () => {
    const lateEvening = { now: new Date('2027-01-05T02:00:00Z'), timeZone: 'America/Los_Angeles' };
    expect(readWhen('tomorrow', lateEvening).iso).toBe('2027-01-05');
    expect(readWhen('来週金曜', { now: '2026-12-06', timeZone: 'UTC' }).iso).toBe('2026-12-11');
    expect(readWhen('01/02/2027', { ...tokyo, order: 'dmy' }).iso).toBe('2027-02-01');
  });

  test('echoes the weekday and the offset', () => {
    expect(describeWhen(readWhen('tomorrow 3pm', tokyo))).toBe('Tuesday 5 January 2027 15:00 (UTC+09:00)');
    expect(describeWhen(readWhen('明日', tokyo), 'ja')).toBe('2027年1月5日火曜日');
  });

  test('reads back every time that it writes', () => {
    const zones = fc.constantFrom('UTC', 'America/St_Johns', 'Asia/Kathmandu', 'Europe/London', 'Pacific/Auckland');
    fc.assert(
      fc.property(fc.integer({ min: 1e9, max: 3e9 }), zones, (seconds, timeZone) => {
        const instant = new Date(seconds * 1000);
        expect(readWhen(isoIn(instant, timeZone), { now, timeZone })).toMatchObject({
          instant,
          day: dayIn(instant, timeZone),
        });
      }),
      { seed: 1 },
    );
  });

  test('any mix of date words is read or refused, never a crash', () => {
    const words = fc.constantFrom(
      ...'next|in|at|0|3|31|9999|pm|:|-|/|fri|feb|years|十|月|日|時|後|下周|시|z|+99| '.split('|'),
    );
    fc.assert(
      fc.property(fc.array(words, { maxLength: 6 }), (parts) => {
        expect(tryReadWhen(parts.join(''), tokyo)?.day ?? '2027-01-04').toMatch(/^\d{4}-\d\d-\d\d$/);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
