import { Temporal } from 'temporal-polyfill';
import { AppError } from '../errors.ts';
import type { Rule } from './words.ts';

export type Day = Temporal.PlainDate;
/** How to read `01/02/2027`: month first or day first. */
export type DateOrder = 'mdy' | 'dmy';
export interface DayContext {
  today: Day;
  order?: DateOrder;
  /** The reader's language. Japanese, Korean and Chinese always write 1/8 with the month first. */
  language?: string;
  /** A date without a year may lie in the last three months, and a time earlier today, where it would be the next. */
  recent?: boolean;
  /** Unlike in speech, "8 Jan" in an old list is as likely to be past as to come. */
  needsYear?: boolean;
  /** "Monday", said on a Monday, is the next one, as it is in a meeting. Otherwise it is today. */
  weekdayIsAhead?: boolean;
}
export type DayRule = Rule<DayContext, Day>;

/** Throws a RangeError for a day that no calendar has. */
export function exactDay(year: number, month: number, day: number): Day {
  return Temporal.PlainDate.from({ year, month, day }, { overflow: 'reject' });
}

/** Without a year, the next such day, today included. */
export function calendarDay(
  { today, recent, needsYear }: DayContext,
  year: number | undefined,
  month: number,
  day: number,
): Day {
  if (year !== undefined) return exactDay(year < 100 ? 2000 + year : year, month, day);
  if (needsYear) throw new AppError('ambiguous_date', 'has no year.', { fix: 'Write it as YYYY-MM-DD.' });
  const from = recent ? today.subtract({ months: 3 }) : today;
  let coming = from.year + Number(month < from.month || (month === from.month && day < from.day));
  while (month === 2 && day === 29 && !exactDay(coming, 1, 1).inLeapYear) coming++;
  return exactDay(coming, month, day);
}

/** Weeks start on Monday, so "next Friday" is the Friday of next week on any day of this one. */
export function dayOfWeek(today: Day, weeksAhead: number, weekday: number): Day {
  return today.add({ days: weeksAhead * 7 + weekday - today.dayOfWeek });
}

/** The next such weekday, today included. */
export function comingWeekday(today: Day, weekday: number): Day {
  return today.add({ days: (weekday - today.dayOfWeek + 7) % 7 });
}

export function dayOfMonth(today: Day, monthsAhead: number, day: number | 'last'): Day {
  const month = today.add({ months: monthsAhead });
  return exactDay(month.year, month.month, day === 'last' ? month.daysInMonth : day);
}

export function comingDayOfMonth(today: Day, day: number): Day {
  const monthsAhead = Number(day < today.day);
  return dayOfMonth(today, monthsAhead + Number(day > today.add({ months: monthsAhead }).daysInMonth), day);
}

/** The working week ends on Friday; at the weekend, what is left of the week ends on Sunday. */
export function endOfWeek(today: Day, weeksAhead: number): Day {
  return dayOfWeek(today, weeksAhead, weeksAhead === 0 && today.dayOfWeek > 5 ? 7 : 5);
}

/** Counts Monday to Friday. Public holidays are not known. */
export function addWorkingDays(today: Day, days: number): Day {
  const sinceMonday = Math.min(today.dayOfWeek, 5) - 1 + days;
  return days === 0 ? today : dayOfWeek(today, Math.floor(sinceMonday / 5), (sinceMonday % 5) + 1);
}

/** The first to fourth such weekday of the month that `day` is in, or with -1 its last. */
export function nthWeekday(day: Day, place: number, weekday: number): Day {
  return comingWeekday(day.with({ day: place < 0 ? day.daysInMonth - 6 : place * 7 - 6 }), weekday);
}

export const DAY_OR_MONTH_FIRST = 'could have the day or the month first.';

export function numericDay(context: DayContext, first: number, second: number, year?: number): Day {
  const { language = 'en' } = context;
  const order = context.order ?? (year === undefined && language !== 'en' ? 'mdy' : undefined);
  if (!order && (year || !context.needsYear) && first !== second && first <= 12 && second <= 12) {
    throw new AppError('ambiguous_date', DAY_OR_MONTH_FIRST, {
      fix: 'Write it as YYYY-MM-DD, or name the month.',
    });
  }
  const dayFirst = first > 12 || (second <= 12 && order === 'dmy');
  return dayFirst ? calendarDay(context, year, second, first) : calendarDay(context, year, first, second);
}
