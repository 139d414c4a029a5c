import { Temporal } from 'temporal-polyfill';
import { relativeUnit, unitsAhead } from '../languages/en/date-words.ts';
import { type Day, dayOfMonth, dayOfWeek } from './calendar.ts';
import { readInAnyLanguage } from './phrasebook/translate.ts';
import { dayWhen, type Reference, readWhen, type When } from './read.ts';
import { firstMatch, type Rule, wholePhrase } from './rules.ts';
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
  [wholePhrase(relativeUnit('week')), ([which], today) => week(today, unitsAhead(which))],
  [wholePhrase(relativeUnit('month')), ([which], today) => month(today, unitsAhead(which))],
  [wholePhrase(`weekend|${relativeUnit('weekend')}`), ([which], today) => week(today, unitsAhead(which), 6)],
];

/** One end of a range to search. "Next week" covers all of its days, and "Jan 1" may be in the past. */
export function readRangeEnd(phrase: string, end: 'first' | 'last', reference: Reference & { now: Date }): When {
  const today = Temporal.PlainDate.from(dayIn(reference.now, reference.timeZone));
  const day = readInAnyLanguage(phrase, reference.language, (text) =>
    firstMatch(PERIODS, text, today)?.[end === 'first' ? 0 : 1].toString(),
  );
  return day ? dayWhen(day) : readWhen(phrase, { recent: true, ...reference });
}
