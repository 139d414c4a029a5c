import { Temporal } from 'temporal-polyfill';
import { AppError } from '../errors.ts';
import type { Language } from '../languages/codes.ts';
import type { Rule } from './rules.ts';

export type Day = Temporal.PlainDate;
/** How to read `01/02/2027`: month first or day first. */
export type DateOrder = 'mdy' | 'dmy';
export interface DayContext {
  today: Day;
  order?: DateOrder;
  /** The writer's language, which is tried first and gives the usual `order`. */
  language?: Language;
  /** A date without a year may lie in the last three months, and a time earlier today, where it would be the next. */
  recent?: boolean;
  /** Unlike in speech, "8 Jan" in an old list is as likely to be past as to come. */
  needsYear?: boolean;
  /** "Monday", said on a Monday, is the next one, as it is in a meeting. Otherwise it is today. */
  weekdayIsAhead?: boolean;
}

/** As much of a day as the words give. */
export interface PartialDay {
  year?: number;
  quarter?: number;
  month?: number;
  day?: number;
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
  if (year !== undefined) return exactDay(year, month, day);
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
  const sinceMonday = Math.min(today.dayOfWeek, days < 0 ? 6 : 5) - 1 + days;
  return days === 0 ? today : dayOfWeek(today, Math.floor(sinceMonday / 5), (((sinceMonday % 5) + 5) % 5) + 1);
}

/** Of the days in the month of `day` that fall on `weekdays`, the one at `place`: 1 is the first and -1 the last. */
export function nthInMonth(day: Day, place: number, weekdays: number[]): Day {
  const first = day.with({ day: 1 }).dayOfWeek;
  const dates = Array.from({ length: day.daysInMonth }, (_, index) => index + 1).filter((date) =>
    weekdays.includes(((first + date - 2) % 7) + 1),
  );
  return exactDay(day.year, day.month, (place === 0 ? undefined : dates.at(place < 0 ? place : place - 1)) ?? 0);
}

/** The next Friday the 13th, or the like. */
export function comingWeekdayAndDate(today: Day, weekday: number, date: number): Day {
  let day = comingDayOfMonth(today, date);
  while (day.dayOfWeek !== weekday) day = comingDayOfMonth(day.add({ days: 1 }), date);
  return day;
}
