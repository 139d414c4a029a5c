import { Temporal } from 'temporal-polyfill';
import { AppError } from '../errors.ts';
import type { Rule } from './words.ts';

export type Day = Temporal.PlainDate;
/** How to read `01/02/2027`: month first or day first. */
export type DateOrder = 'mdy' | 'dmy';
export interface DayContext {
  today: Day;
  order?: DateOrder;
}
export type DayRule = Rule<DayContext, Day>;

/** Throws a RangeError for a day that no calendar has. */
export function exactDay(year: number, month: number, day: number): Day {
  return Temporal.PlainDate.from({ year, month, day }, { overflow: 'reject' });
}

/** Without a year, the next such day, today included. */
export function calendarDay(today: Day, year: number | undefined, month: number, day: number): Day {
  if (year !== undefined) return exactDay(year < 100 ? 2000 + year : year, month, day);
  const passed = month < today.month || (month === today.month && day < today.day);
  return exactDay(today.year + (passed ? 1 : 0), month, day);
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
  return dayOfMonth(today, day < today.day ? 1 : 0, day);
}

/** The working week ends on Friday; at the weekend, what is left of the week ends on Sunday. */
export function endOfWeek(today: Day, weeksAhead: number): Day {
  return dayOfWeek(today, weeksAhead, weeksAhead === 0 && today.dayOfWeek > 5 ? 7 : 5);
}

export const DAY_OR_MONTH_FIRST = 'could have the day or the month first.';

export function numericDay({ today, order }: DayContext, first: number, second: number, year?: number): Day {
  if (!order && first !== second && first <= 12 && second <= 12) {
    throw new AppError('ambiguous_date', DAY_OR_MONTH_FIRST, {
      fix: 'Write it as YYYY-MM-DD, or name the month.',
    });
  }
  const dayFirst = first > 12 || (second <= 12 && order === 'dmy');
  return dayFirst ? calendarDay(today, year, second, first) : calendarDay(today, year, first, second);
}
