import { firstMatch, type Respelling, type Rule, wholePhrase } from '../../dates/rules.ts';
import {
  COUNT,
  count,
  MONTH,
  month,
  NTH,
  NTH_OR_LAST,
  readNth,
  WEEKDAY,
  WORKDAY,
  weekday,
  withoutGroups,
} from './date-words.ts';

const CODES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
const WORKDAYS = 'BYDAY=MO,TU,WE,TH,FR';
const FREQUENCIES: Record<string, string> = {
  hour: 'HOURLY',
  day: 'DAILY',
  week: 'WEEKLY',
  month: 'MONTHLY',
  year: 'YEARLY',
};

/** "every", "every 3" */
const EVERY = `every(?: ${COUNT})?`;
/** "monday, wednesday and friday" */
const WEEKDAY_LIST = `((?:${withoutGroups(WEEKDAY)}s?(?: and | ?[&/] ?| |$)){1,7})`;
/** "1st and the 15th" */
const DATE_LIST = `(${withoutGroups(NTH)}(?:(?: and)? (?:the )?${withoutGroups(NTH)}){0,9})`;

function every(unit = '', interval = '1', ...parts: (string | undefined)[]): string | undefined {
  if (parts.includes(undefined)) return undefined;
  return [
    `FREQ=${FREQUENCIES[unit]}`,
    ...(count(interval) === 1 ? [] : [`INTERVAL=${count(interval)}`]),
    ...parts,
  ].join(';');
}

const codeOf = (name?: string): string | undefined => CODES[weekday(name) - 1];
const each = (part: string, list = ''): string[] => list.match(new RegExp(part, 'g')) ?? [];

const DAYS_IN_WEEK: Rule<undefined, string>[] = [
  [wholePhrase(`${WORKDAY}s?`), () => WORKDAYS],
  [wholePhrase('weekends?'), () => 'BYDAY=SA'],
  [
    wholePhrase(`${WEEKDAY}(?: ?- ?| to | through )${WEEKDAY}`),
    ([from, to]) =>
      `BYDAY=${[...CODES, ...CODES].slice(weekday(from) - 1, weekday(to) + (weekday(to) < weekday(from) ? 7 : 0))}`,
  ],
  [wholePhrase(WEEKDAY_LIST), ([list]) => `BYDAY=${each(WEEKDAY, list).map(codeOf)}`],
];
const DAYS_IN_MONTH: Rule<undefined, string>[] = [
  [
    wholePhrase(`(?:day )?(\\d{1,2})|${DATE_LIST}`),
    ([date, list]) => `BYMONTHDAY=${date ? count(date) : each(NTH, list).map(count)}`,
  ],
  [wholePhrase(`${NTH} and (?:the )?last(?: day)?`), ([date]) => `BYMONTHDAY=${count(date)},-1`],
  [wholePhrase('end(?: of (?:the |this )?month)?'), () => 'BYMONTHDAY=-1'],
  [wholePhrase(`${NTH_OR_LAST}(?: days?)?`), ([nth]) => `BYMONTHDAY=${readNth(nth)}`],
  [wholePhrase(`${NTH_OR_LAST} ${WEEKDAY}`), ([nth, name]) => `BYDAY=${readNth(nth)}${codeOf(name)}`],
  [wholePhrase(`${NTH_OR_LAST} ${WORKDAY}s?`), ([nth]) => `${WORKDAYS};BYSETPOS=${readNth(nth)}`],
];
const inWeek = (days = ''): string | undefined => firstMatch(DAYS_IN_WEEK, days, undefined);
const inMonth = (days = ''): string | undefined => firstMatch(DAYS_IN_MONTH, days.replace(/^the /, ''), undefined);
const yearly = (interval?: string, name?: string, days?: string): string | undefined =>
  every('year', interval, `BYMONTH=${month(name)}`, inMonth(days));

/** "every", "every year on", "every 2 years on the" */
const EVERY_YEAR = `(?:${EVERY} years?(?: on| in)?|every)(?: the)?`;

/** Phrases and their RRULEs. */
export const REPEATS: Rule<undefined, string>[] = [
  [wholePhrase(`${EVERY} (hour|day|week|month|year)s?`), ([n, unit]) => every(unit, n)],
  // every 2 weeks on weekdays
  [wholePhrase(`${EVERY} weeks? (?:on )?(.+)`), ([n, days]) => every('week', n, inWeek(days))],
  // every 2 months on the last
  [wholePhrase(`${EVERY} months? (?:on )?(.+)`), ([n, days]) => every('month', n, inMonth(days))],
  // the last Friday of every month
  [
    wholePhrase(`(?:every |on )?(.+) (?:of|in) (?:the month|${EVERY} months?)`),
    ([days, n]) => every('month', n, inMonth(days)),
  ],
  // every March 8, every February on the last
  [wholePhrase(`${EVERY_YEAR} ${MONTH} (?:on )?(.+)`), ([n, name, days]) => yearly(n, name, days)],
  // every 8 March, every last weekday in March
  [wholePhrase(`${EVERY_YEAR} (.+?) (?:of |in )?${MONTH}`), ([n, days, name]) => yearly(n, name, days)],
  [wholePhrase(`(.+?) (?:of|in) every ${MONTH}`), ([days, name]) => yearly('1', name, days)],
  // every 1st and 15th, every last Friday, on the last
  [
    wholePhrase(`(?:every(?: the)?|(?=on the last$)on the) (${withoutGroups(NTH_OR_LAST)}\\b.*)`),
    ([days]) => every('month', '1', inMonth(days)),
  ],
  // every 2 Mondays, every weekday. "Every 2 weekdays" is not every other week.
  [wholePhrase(`(?!every \\S+ ${WORKDAY})${EVERY} (.+)`), ([n, days]) => every('week', n, inWeek(days))],
];

/** Other wordings, respelled as the rules know them. */
export const TYPED_REPEATS: Respelling[] = [
  [/\b(?:each|ev|once (?:an?|per|every))\b/, 'every'],
  [/\b(?:everyday|daily)\b/, 'every day'],
  [/\bnightly/, 'every night'],
  [/\b(?:fortnightly|every fortnight)/, 'every 2 weeks'],
  [/\b(?:quarterly|every quarter)/, 'every 3 months'],
  [/\bannually/, 'yearly'],
  [/\b(hour|week|month|year)ly/, 'every $1'],
  [/every (?:other|alternate)|^(?:on )?alternate/, 'every 2'],
  [/every (?:second|2nd) (?=(?:week|month|year)\b)/, 'every 2 '],
  [/every (?=morning|afternoon|evening|night)/, 'every day '],
  // "Mondays", "on weekdays", "Monday to Friday"
  [
    new RegExp(
      `^(?:on )?(?=(?:[a-z]+days|weekends)\\b|${withoutGroups(WEEKDAY)}(?: ?- ?| to | through )${withoutGroups(WEEKDAY)}\\b)`,
    ),
    'every ',
  ],
  // "Weekdays every other week"
  [/^every (.+) (every \S+ weeks?)/, '$2 on $1'],
];

/** What says that the next one is counted from the day of completion. */
export const FROM_COMPLETION = new RegExp(
  [
    '(?<=\\bev(?:ery)?) ?!', // every! 3 days
    " \\(?(?:when|once|after) (?:it is |it's |being )?(?:done|completed?)\\b\\)?", // when done
    ' \\(?(?:after|from|since|on) (?:the )?(?:last |each |previous )?completion(?: date)?\\)?', // after completion
  ].join('|'),
  'g',
);
