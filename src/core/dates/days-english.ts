import {
  addWorkingDays,
  calendarDay,
  comingDayOfMonth,
  comingWeekday,
  type Day,
  type DayRule,
  dayOfMonth,
  dayOfWeek,
  endOfWeek,
  exactDay,
  nthWeekday,
  numericDay,
} from './calendar.ts';
import { COUNT, count, MONTH, month, PLACE, place, WEEKDAY, weekday, whole } from './words.ts';

const NTH = '(\\d{1,2})(?:st|nd|rd|th)?';
const AHEAD: Record<string, number> = { last: -1, next: 1 };
export const ahead = (word = ''): number => AHEAD[word] ?? 0;
const optional = (digits?: string): number | undefined => (digits ? Number(digits) : undefined);

export const numericDays: DayRule[] = [
  [whole('(\\d{4})([-/.]) ?(\\d{1,2})\\2 ?(\\d{1,2})\\.?'), ([y, , m, d]) => exactDay(Number(y), Number(m), Number(d))],
  [whole('(\\d{4})(\\d\\d)(\\d\\d)'), ([y, m, d]) => exactDay(Number(y), Number(m), Number(d))],
  // No country writes the month first with dots.
  [
    whole('(\\d{1,2})\\. ?(\\d{1,2})\\. ?(\\d{4})'),
    ([d, m, y], { today }) => numericDay({ today, order: 'dmy' }, Number(d), Number(m), Number(y)),
  ],
  [
    whole('(\\d{1,2})([-/.])(\\d{1,2})\\2(\\d{4}|\\d\\d)'),
    ([a, , b, y], context) => numericDay(context, Number(a), Number(b), Number(y)),
  ],
  [whole('(\\d{1,2})/(\\d{1,2})'), ([a, b], context) => numericDay(context, Number(a), Number(b))],
];

export const englishDays: DayRule[] = [
  [whole('today|eod|end of (?:the )?day'), (_, { today }) => today],
  [whole('tomorrow|tmrw?'), (_, { today }) => today.add({ days: 1 })],
  [whole('(?:the )?day after tomorrow'), (_, { today }) => today.add({ days: 2 })],
  [whole('yesterday'), (_, { today }) => today.subtract({ days: 1 })],
  [whole('(?:the )?day before yesterday'), (_, { today }) => today.subtract({ days: 2 })],
  [
    whole(`(?:in |within )?${COUNT} ?(day|week|month|year)s?(?:'? time| from (?:now|today)| later)?`),
    ([n, unit], { today }) => today.add({ [`${unit}s`]: count(n) }),
  ],
  [
    whole(`(?:in |within )?${COUNT} (?:business|working|work) days?`),
    ([n], { today }) => addWorkingDays(today, count(n)),
  ],
  [whole(`${COUNT} weeks? (?:from|on) tomorrow`), ([n], { today }) => today.add({ weeks: count(n), days: 1 })],
  [
    whole(`${COUNT} weeks? (?:from|on) ${WEEKDAY}`),
    ([n, name], { today }) => comingWeekday(today, weekday(name)).add({ weeks: count(n) }),
  ],
  [whole(`${COUNT} (day|week|month|year)s? ago`), ([n, unit], { today }) => today.subtract({ [`${unit}s`]: count(n) })],
  [whole(`(?:this |coming |this coming )?${WEEKDAY}`), ([name], { today }) => comingWeekday(today, weekday(name))],
  [whole(`last ${WEEKDAY}`), ([name], { today }) => comingWeekday(today, weekday(name)).subtract({ weeks: 1 })],
  [
    whole(`(next|(?:this|next|last)(?= week))(?: week(?: on)?)? ${WEEKDAY}`),
    ([which, name], { today }) => dayOfWeek(today, ahead(which), weekday(name)),
  ],
  [
    whole(`${WEEKDAY} (?:of )?(this|next|last) week`),
    ([name, which], { today }) => dayOfWeek(today, ahead(which), weekday(name)),
  ],
  [whole('(?:(?:the )?(?:start|beginning) of )?next week'), (_, { today }) => dayOfWeek(today, 1, 1)],
  [whole('(?:(?:the )?(?:start|beginning|first|first day) of )?next month'), (_, { today }) => dayOfMonth(today, 1, 1)],
  [whole('(?:this |the )?weekend'), (_, { today }) => dayOfWeek(today, 0, Math.max(6, today.dayOfWeek))],
  [whole('next weekend'), (_, { today }) => dayOfWeek(today, 1, 6)],
  [
    whole('eow|this week|(?:the )?end of (?:(the|this|next) )?week'),
    ([which], { today }) => endOfWeek(today, ahead(which)),
  ],
  [
    whole('eom|this month|(?:the )?(?:end|last day) of (?:(the|this|next) )?month'),
    ([which], { today }) => dayOfMonth(today, ahead(which), 'last'),
  ],
  [
    whole('(?:the )?end of (?:(the|this|next) )?year'),
    ([which], { today }) => exactDay(today.year + ahead(which), 12, 31),
  ],
  [
    whole(`(?:the )?(?:end|last day) of ${MONTH}`),
    ([name], { today }) => dayOfMonth(today, (month(name) - today.month + 12) % 12, 'last'),
  ],
  [
    whole(`${MONTH}[ -](?:the )?${NTH}(?:[ -](\\d{4}))?`),
    ([name, d, y], context) => calendarDay(context, optional(y), month(name), Number(d)),
  ],
  [
    whole(`(?:the )?${NTH}(?: of |[ /-]|\\. )?${MONTH}(?:[ /-]?(\\d{4})|[/-](\\d\\d))?`),
    ([d, name, y, shortYear], context) => calendarDay(context, optional(y ?? shortYear), month(name), Number(d)),
  ],
  [
    whole('(?:the )?end of (?:(the|this|next) )?quarter'),
    ([which], { today }) => dayOfMonth(today, ((12 - today.month) % 3) + 3 * ahead(which), 'last'),
  ],
  [
    whole(`(?:the )?${PLACE} ${WEEKDAY} (?:of|in) (?:(the|this|next) month|${MONTH})`),
    ([nth, name, which, named], { today }) => {
      const after = (months: number): Day => nthWeekday(today.add({ months }), place(nth), weekday(name));
      const months = named ? (month(named) - today.month + 12) % 12 : ahead(which);
      const passed = months === 0 && which !== 'this' && after(0).day < today.day;
      return after(passed ? (named ? 12 : 1) : months);
    },
  ],
  [whole('(?:the )?(\\d{1,2})(?:st|nd|rd|th)'), ([d], { today }) => comingDayOfMonth(today, Number(d))],
  [
    whole(`(?:the )?${NTH} (?:of )?(this|next) month`),
    ([d, which], { today }) => dayOfMonth(today, ahead(which), Number(d)),
  ],
];
