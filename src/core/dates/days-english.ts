import {
  calendarDay,
  comingDayOfMonth,
  comingWeekday,
  type DayRule,
  dayOfMonth,
  dayOfWeek,
  endOfWeek,
  exactDay,
  numericDay,
} from './calendar.ts';
import { COUNT, count, MONTH, month, WEEKDAY, weekday, whole } from './words.ts';

const NTH = '(\\d{1,2})(?:st|nd|rd|th)?';
const AHEAD: Record<string, number> = { last: -1, next: 1 };
const ahead = (word = ''): number => AHEAD[word] ?? 0;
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
  [whole('next week'), (_, { today }) => dayOfWeek(today, 1, 1)],
  [whole('next month'), (_, { today }) => dayOfMonth(today, 1, 1)],
  [whole('(?:this |the )?weekend'), (_, { today }) => dayOfWeek(today, 0, Math.max(6, today.dayOfWeek))],
  [whole('next weekend'), (_, { today }) => dayOfWeek(today, 1, 6)],
  [whole('eow|(?:the )?end of (?:(the|this|next) )?week'), ([which], { today }) => endOfWeek(today, ahead(which))],
  [
    whole('eom|(?:the )?end of (?:(the|this|next) )?month'),
    ([which], { today }) => dayOfMonth(today, ahead(which), 'last'),
  ],
  [
    whole('(?:the )?end of (?:(the|this|next) )?year'),
    ([which], { today }) => exactDay(today.year + ahead(which), 12, 31),
  ],
  [
    whole(`(?:the )?end of ${MONTH}`),
    ([name], { today }) => dayOfMonth(today, (month(name) - today.month + 12) % 12, 'last'),
  ],
  [
    whole(`${MONTH}[ -](?:the )?${NTH}(?:[ -](\\d{4}))?`),
    ([name, d, y], { today }) => calendarDay(today, optional(y), month(name), Number(d)),
  ],
  [
    whole(`(?:the )?${NTH}(?: of |[ /-]|\\. )?${MONTH}(?:[ /-]?(\\d{4})|[/-](\\d\\d))?`),
    ([d, name, y, shortYear], { today }) => calendarDay(today, optional(y ?? shortYear), month(name), Number(d)),
  ],
  [whole('(?:the )?(\\d{1,2})(?:st|nd|rd|th)'), ([d], { today }) => comingDayOfMonth(today, Number(d))],
  [
    whole(`(?:the )?${NTH} (?:of )?(this|next) month`),
    ([d, which], { today }) => dayOfMonth(today, ahead(which), Number(d)),
  ],
];
