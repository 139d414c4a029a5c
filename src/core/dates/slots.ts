/**
 * Steps through an RRULE (RFC 5545, with SKIP from RFC 7529) on a clock without daylight saving.
 * The libraries for this can spend half a second on one rule, and cannot be stopped meanwhile.
 */

import {
  DAY_MS,
  dayLister,
  firstDayOf,
  firstWeekOf,
  modulo,
  monthOf,
  numbersOf,
  type RuleParts,
  weekStart,
} from './rule-days.ts';

const HOUR_MS = 3_600_000;
/** About a millisecond of work, and more than the 28 years from one Monday 29 February to the next. */
const MOST_DAYS_EXAMINED = 12_000;
const LAST_DAY = Date.UTC(3000, 0) / DAY_MS;
const EVERY_HOUR = Array.from({ length: 24 }, (_, hour) => hour);

/** The days, weeks, months or years of a rule, numbered in a row. */
interface Periods {
  of(day: number): number;
  firstDay(period: number): number;
}

function periodsOf(parts: RuleParts): Periods {
  const someWeek = weekStart(0, parts);
  if (parts.FREQ === 'WEEKLY')
    return { of: (day) => Math.floor((day - someWeek) / 7), firstDay: (week) => someWeek + week * 7 };
  if (parts.FREQ === 'MONTHLY') return { of: monthOf, firstDay: firstDayOf };
  if (parts.FREQ !== 'YEARLY') return { of: (day) => day, firstDay: (day) => day };
  return {
    of: (day) => Math.floor(monthOf(day) / 12),
    firstDay: (year) => (parts.BYWEEKNO ? firstWeekOf(year, parts) : firstDayOf(year * 12)),
  };
}

/** The hours of a period that the rule falls on, counted from 1970. */
function hourLister(parts: RuleParts, startHour: number): (days: number[]) => number[] {
  const hourly = parts.FREQ === 'HOURLY';
  const hours = numbersOf(parts.BYHOUR) ?? (hourly ? EVERY_HOUR : [modulo(startHour, 24)]);
  const positions = numbersOf(parts.BYSETPOS);
  const interval = hourly ? Number(parts.INTERVAL ?? 1) : 1;
  // An hourly rule has sets of one.
  if (hourly && positions?.every((position) => Math.abs(position) > 1)) return () => [];
  return (days) => {
    const found: number[] = [];
    if (hourly || !positions) {
      for (const day of days)
        for (const hour of hours) if ((day * 24 + hour - startHour) % interval === 0) found.push(day * 24 + hour);
      return found;
    }
    for (const position of days.length > 0 ? positions : []) {
      const index = position > 0 ? position - 1 : days.length * hours.length + position;
      const day = days[Math.floor(index / hours.length)];
      if (day !== undefined) found.push(day * 24 + (hours[index % hours.length] as number));
    }
    return found.sort((a, b) => a - b);
  };
}

/**
 * The first time after `after` in a series that starts at `start`, all in milliseconds; undefined once it has ended.
 * Throws a RangeError for a rule that finds none in the days that it may look at. `rule` has been through `readRule`.
 */
export function firstSlotAfter(rule: string, start: number, after: number): number | undefined {
  const parts: RuleParts = Object.fromEntries(rule.split(';').map((part) => part.split('=')));
  const startDay = Math.floor(start / DAY_MS);
  const [periods, daysIn, hoursIn] = [
    periodsOf(parts),
    dayLister(parts, startDay),
    hourLister(parts, Math.floor(start / HOUR_MS)),
  ];
  const startDate = new Date(start);
  const pastHour =
    (Number(parts.BYMINUTE ?? startDate.getUTCMinutes()) * 60 + Number(parts.BYSECOND ?? startDate.getUTCSeconds())) *
    1000;
  const until = parts.UNTIL
    ? Date.parse(parts.UNTIL.replace(/^(....)(..)(..)T(..)(..)/, '$1-$2-$3T$4:$5:'))
    : LAST_DAY * DAY_MS;
  const step = parts.FREQ === 'HOURLY' ? 1 : Number(parts.INTERVAL ?? 1);
  // Only a rule with COUNT must be followed from its start. The period before may reach into this one.
  const skipped = parts.COUNT ? 0 : Math.max(0, periods.of(Math.floor(after / DAY_MS) - 7) - periods.of(startDay));
  let [left, budget, previous] = [Number(parts.COUNT ?? Number.POSITIVE_INFINITY), MOST_DAYS_EXAMINED, start - 1];
  for (let period = periods.of(startDay) + skipped - (skipped % step); budget > 0; period += step) {
    const first = periods.firstDay(period);
    if (!(first * DAY_MS <= until)) return undefined;
    const { days, examined } = daysIn(first, periods.firstDay(period + 1));
    budget -= examined;
    for (const hour of hoursIn(days)) {
      const slot = hour * HOUR_MS + pastHour;
      if (slot <= previous) continue;
      if (slot > until || left-- === 0) return undefined;
      if (slot > after) return slot;
      previous = slot;
    }
    if (left === 0) return undefined;
  }
  throw new RangeError('The rule has no occurrence within reach.');
}
