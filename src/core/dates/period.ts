import { Temporal } from 'temporal-polyfill';
import { type Day, dayOfMonth, dayOfWeek } from './calendar.ts';
import { months, weeks } from './days-cjk.ts';
import { ahead } from './days-english.ts';
import { dayWhen, type Reference, readWhen, type When } from './read.ts';
import { firstMatch, type Rule, tidy, whole } from './words.ts';
import { dayIn } from './zone.ts';

type Days = [first: Day, last: Day];

const week = (today: Day, distance: number, from = 1): Days => [
  dayOfWeek(today, distance, from),
  dayOfWeek(today, distance, 7),
];
const month = (today: Day, distance: number): Days => [
  dayOfMonth(today, distance, 1),
  dayOfMonth(today, distance, 'last'),
];

const PERIODS: Rule<Day, Days>[] = [
  [whole('(this|next|last) week'), ([which], today) => week(today, ahead(which))],
  [whole('(this|next|last) month'), ([which], today) => month(today, ahead(which))],
  [whole('(?:(this|next|last|the) )?weekend|[週周]末|주말'), ([which], today) => week(today, ahead(which), 6)],
  [whole(weeks.pattern), ([which], today) => week(today, weeks.value(which))],
  [whole(months.pattern), ([which], today) => month(today, months.value(which))],
];

/** One end of a range to search. "Next week" covers all of its days, and "Jan 1" may be in the past. */
export function readRangeEnd(phrase: string, end: 'first' | 'last', reference: Reference & { now: Date }): When {
  const days = firstMatch(PERIODS, tidy(phrase), Temporal.PlainDate.from(dayIn(reference.now, reference.timeZone)));
  if (days) return dayWhen(days[end === 'first' ? 0 : 1].toString());
  return readWhen(phrase, { recent: true, ...reference });
}
