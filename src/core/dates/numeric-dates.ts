import { type Language, onFirstUse } from '../languages/codes.ts';
import type { DateOrder, PartialDay } from './calendar.ts';
import { anywhere, type MatchGroups, type Rule, type Surroundings } from './rules.ts';

/** A date's rule gives every day that the words may mean, the likeliest first. */
export type DateRule = Rule<Surroundings, PartialDay[]>;

const YEAR = '((?:19|2\\d)\\d\\d)';
/** In running text, a number from 2100 on is hardly a year. */
export const NEAR_YEAR = '((?:19|20)\\d\\d|2\\d{3}$)';
const TWO_DIGITS = '(\\d{1,2})';

export const yearOf = (digits?: string): number | undefined =>
  digits ? Number(digits) + (digits.length < 3 ? 2000 : 0) : undefined;

const firstPartIn = onFirstUse((language: Language) => new Intl.DateTimeFormat(language).formatToParts(0)[0]?.type);

/** English has no one order. Those who write the year first write 1/8 month first, and 1/8/2027 not at all. */
function usualOrder(language: Language, hasYear: boolean): DateOrder | undefined {
  if (language === 'en') return undefined;
  return firstPartIn(language) === 'day' ? 'dmy' : hasYear ? undefined : 'mdy';
}

function inOrder(order: DateOrder | undefined, first?: string, second?: string, year?: string): PartialDay[] {
  const monthFirst = { year: yearOf(year), month: Number(first), day: Number(second) };
  const dayFirst = { year: yearOf(year), month: Number(second), day: Number(first) };
  if (monthFirst.month > 12 || first === second) return [dayFirst];
  if (dayFirst.month > 12 || monthFirst.month === monthFirst.day) return [monthFirst];
  return order ? [order === 'dmy' ? dayFirst : monthFirst] : [monthFirst, dayFirst];
}

const yearFirst = ([year, month, day]: MatchGroups): PartialDay[] => [
  { year: Number(year), month: Number(month), day: day ? Number(day) : undefined },
];

const rulesFor = onFirstUse((key: `${Language} ${DateOrder | ''}`): DateRule[] => {
  const [language, given] = key.split(' ') as [Language, DateOrder | ''];
  const read = ([first, , second, year]: MatchGroups): PartialDay[] =>
    inOrder(given || usualOrder(language, Boolean(year)), first, second, year);
  return [
    // 2027-01-08, 2027. 1. 8.
    [
      anywhere(`(?<!\\d)${YEAR}([-/.]) ?${TWO_DIGITS}\\2 ?${TWO_DIGITS}(?!\\d)(?:T(?=\\d))?`),
      ([y, , m, d]) => yearFirst([y, m, d]),
    ],
    // 20270108, alone or in the stamp of a file's name.
    [anywhere(`(?<!\\d)${YEAR}(\\d\\d)(\\d\\d)(?=_|-\\d{6}|(?<=^.{8})$)`), yearFirst],
    // 8.1.2027. No country writes the month first with dots.
    [
      anywhere(`(?<![\\d.])${TWO_DIGITS}\\. ?${TWO_DIGITS}\\. ?${NEAR_YEAR}(?!\\d)`),
      ([d, m, y]) => inOrder('dmy', d, m, y),
    ],
    // 1/8/2027, 1-8-2027, 1/8/27. In running text, 1.8.27 is a version.
    [anywhere(`(?<![\\d.])${TWO_DIGITS}([-/])${TWO_DIGITS}\\2(${NEAR_YEAR.slice(1, -1)}|(?<=/)\\d\\d)(?!\\d)`), read],
    [anywhere(`^${TWO_DIGITS}([-.])${TWO_DIGITS}\\2(\\d\\d)$`), read],
    // 2027-01
    [anywhere(`(?<!\\d)((?:19|20)\\d\\d)[-/](\\d\\d)(?!\\d)`), yearFirst],
    // 1/8, but not "open 24/7" or "1/8 of it".
    [anywhere(`(?<![\\d/])(?!24/7(?<!^....(?=$)))${TWO_DIGITS}(/)${TWO_DIGITS}(?![\\d/]| of)`), read],
  ];
});

/** The rules for dates in digits alone, in the `order` given or else the language's own. */
export function numericDates(language: Language, order?: DateOrder): DateRule[] {
  return rulesFor(`${language} ${order ?? ''}`);
}
