import {
  addWorkingDays,
  comingDayOfMonth,
  comingWeekday,
  comingWeekdayAndDate,
  type Day,
  type DayRule,
  dayOfMonth,
  dayOfWeek,
  endOfWeek,
  exactDay,
  nthInMonth,
} from '../../dates/calendar.ts';
import { whole } from '../../dates/rules.ts';
import {
  ahead,
  COUNT,
  count,
  DAY_NUMBER,
  MONTH,
  month,
  NTH,
  PLACE,
  place,
  some,
  WEEKDAY,
  WORKDAY,
  weekday,
} from './date-words.ts';

/** "day", "weeks", "business days" */
export const UNIT = `(day|week|month|year|${WORKDAY})s?`;
const START_OF = '(?:the )?(?:start|beginning|first|first day) of';
const END_OF = '(?:(?:the )?(?:end|last day) of|within)';
/** "July", "July 2027", "next month" */
const WHICH_MONTH = `(?:${some('month')}|${MONTH}(?: (\\d{4}))?)`;

export function shift(day: Day, amount: number, unit = ''): Day {
  return /^(?:day|week|month|year)$/.test(unit) ? day.add({ [`${unit}s`]: amount }) : addWorkingDays(day, amount);
}

/** The day that `pick` gives in a `WHICH_MONTH`. In "July" or "the month", one that has passed gives way to the next. */
function inMonth(today: Day, [relative, name, year]: (string | undefined)[], pick: (month: Day) => Day): Day {
  if (year) return pick(exactDay(Number(year), month(name), 1));
  const months = name ? (month(name) - today.month + 12) % 12 : ahead(relative);
  const day = pick(today.add({ months }));
  const hasPassed = months === 0 && relative !== 'this month' && day.day < today.day;
  return hasPassed ? pick(today.add({ months: name ? 12 : 1 })) : day;
}

/** Days that are counted from today. */
export const DAYS: DayRule[] = [
  [whole('today|eod|end of (?:the )?day'), (_, { today }) => today],
  [whole('tomorrow|tmrw?'), (_, { today }) => today.add({ days: 1 })],
  [whole('yesterday'), (_, { today }) => today.subtract({ days: 1 })],
  [
    whole(`(?:in |within )?${COUNT} ?${UNIT}(?:'? time| from now| later)?`),
    ([n, unit], { today }) => shift(today, count(n), unit),
  ],
  [whole(`${COUNT} ${UNIT} ago`), ([n, unit], { today }) => shift(today, -count(n), unit)],

  [whole(`(?:this |coming |this coming )?${WEEKDAY}`), ([name], { today }) => comingWeekday(today, weekday(name))],
  [whole(`${WEEKDAY} after today`), ([name], { today }) => comingWeekday(today.add({ days: 1 }), weekday(name))],
  [whole(`last ${WEEKDAY}`), ([name], { today }) => comingWeekday(today, weekday(name)).subtract({ weeks: 1 })],
  [whole(`next ${WEEKDAY}`), ([name], { today }) => dayOfWeek(today, 1, weekday(name))],
  [
    whole(`${some('week')}(?: on)? ${WEEKDAY}`),
    ([week, name], { today }) => dayOfWeek(today, ahead(week), weekday(name)),
  ],
  [
    whole(`${WEEKDAY} (?:of )?${some('week')}`),
    ([name, week], { today }) => dayOfWeek(today, ahead(week), weekday(name)),
  ],
  [
    whole(`${WEEKDAY} (\\d{1,2})`),
    ([name, date], { today }) => comingWeekdayAndDate(today, weekday(name), count(date)),
  ],

  [whole(`eow|this week|${END_OF} (?:week|${some('week')})`), ([week], { today }) => endOfWeek(today, ahead(week))],
  [
    whole(`(?:${START_OF} )?(?!th(?:is|e) week$)${some('week')}`),
    ([week], { today }) => dayOfWeek(today, ahead(week), 1),
  ],
  [
    whole(`weekend|${some('weekend')}`),
    ([which], { today }) => dayOfWeek(today, ahead(which), ahead(which) ? 6 : Math.max(6, today.dayOfWeek)),
  ],

  [whole(`eom|this month|(?:${END_OF} month|month[ -]end)`), (_, { today }) => dayOfMonth(today, 0, 'last')],
  [whole(`${END_OF} ${WHICH_MONTH}`), (which, { today }) => inMonth(today, which, (day) => dayOfMonth(day, 0, 'last'))],
  [whole(`(?!th(?:is|e) month$)${some('month')}`), ([which], { today }) => dayOfMonth(today, ahead(which), 1)],
  [whole(`${START_OF} ${WHICH_MONTH}`), (which, { today }) => inMonth(today, which, (day) => dayOfMonth(day, 0, 1))],
  [
    whole(`(?:the )?(?=\\d|\\S+$(?<!^(?:first|second|third)))${NTH}`),
    ([date], { today }) => comingDayOfMonth(today, count(date)),
  ],
  [
    whole(`(?:the )?${DAY_NUMBER} (?:of )?(?!the month$)${some('month')}`),
    ([date, which], { today }) => dayOfMonth(today, ahead(which), count(date)),
  ],
  [
    whole(`(?:the )?${PLACE} (?:${WEEKDAY}|(${WORKDAY})s?|days?) (?:of |in )?${WHICH_MONTH}`),
    ([nth, name, workday, ...which], { today }) => {
      const weekdays = name ? [weekday(name)] : workday ? [1, 2, 3, 4, 5] : [1, 2, 3, 4, 5, 6, 7];
      return inMonth(today, which, (day) => nthInMonth(day, place(nth), weekdays));
    },
  ],

  [
    whole(`${END_OF} (?:quarter|${some('quarter')})`),
    ([which], { today }) => dayOfMonth(today, ((12 - today.month) % 3) + 3 * ahead(which), 'last'),
  ],
  [
    whole(`year[ -]end|${END_OF} (?:year|${some('year')})`),
    ([which], { today }) => exactDay(today.year + ahead(which), 12, 31),
  ],
];

const DAY_NAME = '(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:mon|tues?|weds?|thu(?:rs?)?|fri)\\b)';
const WHICH = '(?:this|next|last)';

/** What is worth reading as one of `DAYS` in running text. */
export const DAY_MENTION = new RegExp(
  `\\b(?:${[
    `${WHICH} week,? (?:on )?${DAY_NAME}`, // next week on Friday
    `${DAY_NAME},? (?:of )?${WHICH} week`, // Friday of next week
    `(?:(?:this coming|coming|${WHICH}) )?${DAY_NAME}s?`, // last Friday
    'week after next|day (?:after tomorrow|before yesterday)|tomorrow|yesterday',
    'today|tonight|this (?:morning|afternoon|evening)',
    'end of (?:the |this |next )?(?:day|week|month|year)|eo[dwm]|(?:month|year)[ -]end',
    `${WHICH} (?:week|wk|month|year|yr)`,
  ].join('|')})\\b`,
  'gi',
);
