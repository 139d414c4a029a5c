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
import { wholePhrase } from '../../dates/rules.ts';
import {
  COUNT,
  count,
  DAY_NUMBER,
  MONTH,
  month,
  NTH,
  NTH_OR_LAST,
  readNth,
  relativeUnit,
  unitsAhead,
  WEEKDAY,
  WORKDAY,
  weekday,
} from './date-words.ts';

/** "day", "weeks", "business days" */
export const UNIT = `(day|week|month|year|${WORKDAY})s?`;
const START_OF = '(?:the )?(?:start|beginning|first|first day) of';
const END_OF = '(?:(?:the )?(?:end|last day) of|within)';
/** "July", "July 2027", "next month" */
const WHICH_MONTH = `(?:${relativeUnit('month')}|${MONTH}(?: (\\d{4}))?)`;

export function shift(day: Day, amount: number, unit = ''): Day {
  return /^(?:day|week|month|year)$/.test(unit) ? day.add({ [`${unit}s`]: amount }) : addWorkingDays(day, amount);
}

/** The day that `pick` gives in a `WHICH_MONTH`. In "July" or "the month", one that has passed gives way to the next. */
function inMonth(today: Day, [relative, name, year]: (string | undefined)[], pick: (month: Day) => Day): Day {
  if (year) return pick(exactDay(Number(year), month(name), 1));
  const months = name ? (month(name) - today.month + 12) % 12 : unitsAhead(relative);
  const day = pick(today.add({ months }));
  const hasPassed = months === 0 && relative !== 'this month' && day.day < today.day;
  return hasPassed ? pick(today.add({ months: name ? 12 : 1 })) : day;
}

/** Days that are counted from today. */
export const DAYS: DayRule[] = [
  [wholePhrase('today|eod|end of (?:the )?day'), (_, { today }) => today],
  [wholePhrase('tomorrow|tmrw?'), (_, { today }) => today.add({ days: 1 })],
  [wholePhrase('yesterday'), (_, { today }) => today.subtract({ days: 1 })],
  [
    wholePhrase(`(?:in |within )?${COUNT} ?${UNIT}(?:'? time| from now| later)?`),
    ([n, unit], { today }) => shift(today, count(n), unit),
  ],
  [wholePhrase(`${COUNT} ${UNIT} ago`), ([n, unit], { today }) => shift(today, -count(n), unit)],

  [
    wholePhrase(`(?:this |coming |this coming )?${WEEKDAY}`),
    ([name], { today }) => comingWeekday(today, weekday(name)),
  ],
  [wholePhrase(`${WEEKDAY} after today`), ([name], { today }) => comingWeekday(today.add({ days: 1 }), weekday(name))],
  [wholePhrase(`last ${WEEKDAY}`), ([name], { today }) => comingWeekday(today, weekday(name)).subtract({ weeks: 1 })],
  [wholePhrase(`next ${WEEKDAY}`), ([name], { today }) => dayOfWeek(today, 1, weekday(name))],
  [
    wholePhrase(`${relativeUnit('week')}(?: on)? ${WEEKDAY}`),
    ([week, name], { today }) => dayOfWeek(today, unitsAhead(week), weekday(name)),
  ],
  [
    wholePhrase(`${WEEKDAY} (?:of )?${relativeUnit('week')}`),
    ([name, week], { today }) => dayOfWeek(today, unitsAhead(week), weekday(name)),
  ],
  [
    wholePhrase(`${WEEKDAY} (\\d{1,2})`),
    ([name, date], { today }) => comingWeekdayAndDate(today, weekday(name), count(date)),
  ],

  [
    wholePhrase(`eow|this week|${END_OF} (?:week|${relativeUnit('week')})`),
    ([week], { today }) => endOfWeek(today, unitsAhead(week)),
  ],
  [
    wholePhrase(`(?:${START_OF} )?(?!th(?:is|e) week$)${relativeUnit('week')}`),
    ([week], { today }) => dayOfWeek(today, unitsAhead(week), 1),
  ],
  [
    wholePhrase(`weekend|${relativeUnit('weekend')}`),
    ([which], { today }) => dayOfWeek(today, unitsAhead(which), unitsAhead(which) ? 6 : Math.max(6, today.dayOfWeek)),
  ],

  [wholePhrase(`eom|this month|(?:${END_OF} month|month[ -]end)`), (_, { today }) => dayOfMonth(today, 0, 'last')],
  [
    wholePhrase(`${END_OF} ${WHICH_MONTH}`),
    (which, { today }) => inMonth(today, which, (day) => dayOfMonth(day, 0, 'last')),
  ],
  [
    wholePhrase(`(?!th(?:is|e) month$)${relativeUnit('month')}`),
    ([which], { today }) => dayOfMonth(today, unitsAhead(which), 1),
  ],
  [
    wholePhrase(`${START_OF} ${WHICH_MONTH}`),
    (which, { today }) => inMonth(today, which, (day) => dayOfMonth(day, 0, 1)),
  ],
  [
    wholePhrase(`(?:the )?(?=\\d|\\S+$(?<!^(?:first|second|third)))${NTH}`),
    ([date], { today }) => comingDayOfMonth(today, count(date)),
  ],
  [
    wholePhrase(`(?:the )?${DAY_NUMBER} (?:of )?(?!the month$)${relativeUnit('month')}`),
    ([date, which], { today }) => dayOfMonth(today, unitsAhead(which), count(date)),
  ],
  [
    wholePhrase(`(?:the )?${NTH_OR_LAST} (?:${WEEKDAY}|(${WORKDAY})s?|days?) (?:of |in )?${WHICH_MONTH}`),
    ([nth, name, workday, ...which], { today }) => {
      const weekdays = name ? [weekday(name)] : workday ? [1, 2, 3, 4, 5] : [1, 2, 3, 4, 5, 6, 7];
      return inMonth(today, which, (day) => nthInMonth(day, readNth(nth), weekdays));
    },
  ],

  [
    wholePhrase(`${END_OF} (?:quarter|${relativeUnit('quarter')})`),
    ([which], { today }) => dayOfMonth(today, ((12 - today.month) % 3) + 3 * unitsAhead(which), 'last'),
  ],
  [
    wholePhrase(`year[ -]end|${END_OF} (?:year|${relativeUnit('year')})`),
    ([which], { today }) => exactDay(today.year + unitsAhead(which), 12, 31),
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
