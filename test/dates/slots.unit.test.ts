import fc from 'fast-check';
import { RRuleTemporal } from 'rrule-temporal';
import { expect, test } from 'vitest';
import { firstSlotAfter } from '../../src/core/dates/slots.ts';

const some = (name, values) =>
  fc.option(
    fc.subarray(values, { minLength: 1 }).map((chosen) => `${name}=${chosen}`),
    { freq: 2 },
  );
const one = (...parts) => fc.constantFrom(null, ...parts);
const DAYS = ['MO', 'WE', 'FR', 'SU'];
const RULES = {
  HOURLY: [some('BYHOUR', [0, 9, 10, 11, 17]), some('BYDAY', DAYS), one('BYMINUTE=15')],
  DAILY: [some('BYDAY', DAYS), some('BYMONTH', [1, 2, 7]), some('BYHOUR', [9, 17])],
  WEEKLY: [some('BYDAY', DAYS), one('WKST=SU'), some('BYHOUR', [9, 17])],
  MONTHLY: [
    fc.oneof(some('BYDAY', ['1MO', '-1FR', '3WE', '-2SU']), some('BYMONTHDAY', [1, 15, 31, -1, -3])),
    some('BYHOUR', [9, 17]),
  ],
  YEARLY: [
    one(
      'BYMONTH=3;BYDAY=-1FR',
      'BYDAY=20MO',
      'BYYEARDAY=1,100,-1',
      'BYWEEKNO=2,20;BYDAY=MO,SU',
      'BYMONTH=2,8;BYMONTHDAY=29',
      'BYMONTH=3;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=2,-1',
      'RSCALE=GREGORIAN;SKIP=BACKWARD',
    ),
  ],
};
const rules = fc.oneof(
  ...Object.entries(RULES).map(([frequency, parts]) =>
    fc
      .tuple(one('INTERVAL=5'), one('COUNT=3', 'UNTIL=20280301T000000Z'), ...parts)
      .map((chosen) => [`FREQ=${frequency}`, ...chosen].filter(Boolean).join(';')),
  ),
);

function slots(rule, start, length) {
  const found = [];
  for (let slot = firstSlotAfter(rule, start, start - 1); slot && found.push(slot) < length; )
    slot = firstSlotAfter(rule, start, slot);
  return found;
}

test('steps through a rule as an independent library does', () => {
  fc.assert(
    fc.property(rules, fc.integer({ min: 0, max: 400 }), (rule, day) => {
      const start = Date.UTC(2027, 0, 1 + day, 9, 30);
      const stamp = new Date(start).toISOString().replace(/[-:]|\.000/g, '');
      const expected = new RRuleTemporal({ rruleString: `DTSTART:${stamp}\nRRULE:${rule}` }).all(
        (_, index) => index < 5,
      );
      expect(slots(rule, start, 5)).toEqual(expected.map((slot) => slot.epochMilliseconds));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  ['FREQ=MONTHLY;RSCALE=GREGORIAN;SKIP=FORWARD', '2027-01-31 2027-03-01 2027-03-31'],
  ['FREQ=MONTHLY;BYMONTHDAY=28,29,30;BYSETPOS=-1', '2027-02-28 2027-03-30 2027-04-30'],
  ['FREQ=YEARLY;BYWEEKNO=1;BYDAY=MO', '2028-01-03 2029-01-01 2029-12-31'],
  ['FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29;BYDAY=MO', '2044-02-29 2072-02-29 2112-02-29'],
])('%s falls on %s', (rule, days) => {
  expect(slots(rule, Date.UTC(2027, 0, 31), 3).map((slot) => new Date(slot).toISOString().slice(0, 10))).toEqual(
    days.split(' '),
  );
});

test.each([
  'FREQ=YEARLY;BYWEEKNO=1,2,3;BYDAY=MO,TU;BYMONTH=9',
  'FREQ=HOURLY;INTERVAL=2;BYHOUR=1',
  'FREQ=DAILY;BYSETPOS=2',
])('gives up on %s, which never matches', (rule) =>
  expect(() => firstSlotAfter(rule, Date.UTC(2027, 0), 0)).toThrow(RangeError),
);
