import type { PartialDay } from '../../dates/calendar.ts';
import { type DateRule, NEAR_YEAR, yearOf } from '../../dates/numeric-dates.ts';
import { anywhere, type Surroundings } from '../../dates/rules.ts';
import { count, DAY_NUMBER, MONTH, month, NTH } from './date-words.ts';
import { ORDINAL, SMALL_NUMBER } from './numbers.ts';

/** Unlike `\b`, it also holds after the underscore of a file's name. */
const START = '(?<![a-z\\d])';
/** The 5 of "in March 5 people left" is no day. */
const NOT_QUANTITY =
  '(?![\\da-z%]|[.:]\\d|,\\d{3}\\b| ?(?:[ap]m|percent|people|euros?|dollars?|days?|weeks?|thousand|million)\\b)';
/** The 27 of "8 Jan 27" and "8-Jan-99", but not the 20 of "8 Jan 20:00". */
const SHORT_YEAR = '([23]\\d(?![:.]\\d| ?[a-z%])|(?<=[-/])\\d\\d$)';
/** The "Jan 27" of "8 Jan 27" is no date of its own. */
const NOT_AFTER_DAY = '(?<!\\b\\d\\d?[ -](?=\\w+[ -]\\d\\d\\b))';
const BEFORE_NTH = '(?:(?<=^|\\b(?:the|by|on|until|before|due) )|(?<=[a-z]day )(?=\\d))';
/** "The 8th" is a day where no noun follows it. */
const AFTER_NTH = `(?= ?(?:[,.?!;)|]|$)| (?:at|and|or|then|is|works|instead|so|if|to|for|please|in|as|we|I|it|but|would|will|should|because|when|latest)\\b)`;
const INTRODUCES_MONTH =
  /\b(?:in|by|of|until|till|since|from|for|to|before|after|early|late|mid|next|last|this|during)[ -]$/i;
const FOLLOWS_NAME = /^ (?:will|said|to [a-z]|can|has|I\b|we\b|be\b)|^'s/;

const named = (name?: string, day?: string, year?: string): PartialDay[] => [
  { year: yearOf(year), month: month(name), day: count(day) },
];

/** "May" and "March" are also verbs and names. */
function isMonth(name: string, { left, right }: Surroundings): boolean {
  if (left + right === '' || !/^(?:march|april|august|(?!july)\w{3,4}\.?)$/i.test(name)) return true;
  if (FOLLOWS_NAME.test(right) && !/\b(?:in|from) $/i.test(left)) return false;
  const introduced = INTRODUCES_MONTH.test(left);
  return /^[A-Z]/.test(name)
    ? introduced || (name.length > 3 && left.trim() !== '') || !/\w/.test(right)
    : introduced && name.length > 3;
}

export const CALENDAR_DATES: DateRule[] = [
  // January 8th, 2027
  [
    anywhere(
      `${NOT_AFTER_DAY}${START}${MONTH}[ -](?:the )?${DAY_NUMBER}${NOT_QUANTITY}(?:(?:,? |[-,])${NEAR_YEAR}(?!\\d))?`,
    ),
    ([name, day = '', year], around) =>
      name === 'may' && !isMonth('march', around) && !/\d[a-z]/.test(day) ? undefined : named(name, day, year),
  ],
  // 8th of January 2027, 8-Jan-27, 8jan2027
  [
    anywhere(
      `${START}${DAY_NUMBER}(?: of |[ /-]|(?<=^\\d+)|\\. (?=\\S+ \\d{4})|(?<=^\\d+)\\. )${MONTH}(?![a-z])(?:,?[ /-]?${NEAR_YEAR}(?!\\d)|,?[ /-]${SHORT_YEAR}\\b)?`,
    ),
    ([day = '', name, year, shortYear], { right }) =>
      name === 'may' && /^ [a-z]/.test(right) && !/\d[a-z]/.test(day) ? undefined : named(name, day, year ?? shortYear),
  ],
  // June twenty-one
  [
    anywhere(`\\b(?!may)${MONTH} (${SMALL_NUMBER})\\b(?! (?:twenty|hundred))${NOT_QUANTITY}`),
    ([name, day]) => named(name, day),
  ],
  // August, end of August 2027
  [
    anywhere(`\\b(end of )?${MONTH}(?![a-z\\d])(?:,? (?:of )?${NEAR_YEAR}\\b)?`),
    ([end, name = '', year], around) => {
      const day = end ? new Date(Date.UTC(yearOf(year) ?? 2001, month(name), 0)).getUTCDate() : undefined;
      return end || year || isMonth(name, around) ? [{ year: yearOf(year), month: month(name), day }] : undefined;
    },
  ],
  // Q3, third quarter of 2027
  [
    anywhere(`\\b(?:q([1-4])(?:st|nd|rd|th)?\\b|(first|second|third|fourth) quarter)(?: (?:of )?${NEAR_YEAR})?`),
    ([digit, nth, year]) => [{ year: yearOf(year), quarter: count(digit ?? nth) }],
  ],
  [anywhere(`^the year ${NEAR_YEAR}$`), ([year]) => [{ year: yearOf(year) }]],
  // by the 8th
  [
    anywhere(`${BEFORE_NTH}${NTH}${AFTER_NTH}`),
    ([day = ''], { left }) =>
      /^(?:first|second|third)$/i.test(day) && !/\b(?:on|by|until|before|day),? the $/i.test(left)
        ? undefined
        : [{ day: count(day) }],
  ],
];

/** Every rule above needs one of these, and most sentences have none. */
export const MAY_HOLD_DATE = new RegExp(
  `\\d(?:st|nd|rd|th)|q\\d|the year|(?<![a-z])(?:${MONTH}|quarter|${ORDINAL})`,
  'i',
);
