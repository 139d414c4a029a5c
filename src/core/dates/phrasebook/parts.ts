import { onFirstUse } from '../../languages/codes.ts';
import { MONTHS, WEEKDAYS } from '../../languages/en/date-words.ts';
import { foldPattern, hasOwnScript } from '../../languages/letters.ts';
import { numbersIn } from '../../languages/subjects/numbers.ts';
import { type Part, PHRASEBOOKS, type Translated } from '../../languages/subjects/phrases.ts';
import { wholePhrase } from '../rules.ts';

/** A phrasebook's pattern as a regular expression for folded text. A space is also a hyphen, or in some scripts nothing. */
export function toSource(pattern: string, language: Translated): string {
  return foldPattern(pattern)
    .replace(/(?<!\\)\((?!\?)/g, '(?:')
    .replaceAll(' ', hasOwnScript(language) ? ' ?' : '[ -]');
}

function vocabulary(words: Record<string, string>, language: Translated): Part {
  const entries = Object.entries(words).map(([english, pattern]) => ({ english, source: toSource(pattern, language) }));
  const tests = entries.map(({ source }) => wholePhrase(source));
  return {
    pattern: entries.map(({ source }) => source).join('|'),
    english: (written) => entries[tests.findIndex((test) => test.test(written))]?.english,
  };
}

/** The names that Intl has for the months or weekdays. The first of January 2024 was a Monday. */
function calendarNames(
  language: Translated,
  field: 'month' | 'weekday',
  width: 'long' | 'short',
): Record<string, string> {
  const format = new Intl.DateTimeFormat(language, { [field]: width, timeZone: 'UTC' });
  const name = (index: number): string =>
    format.format(field === 'month' ? Date.UTC(2024, index) : Date.UTC(2024, 0, index + 1));
  const pattern = (index: number): string =>
    name(index)
      .toLowerCase()
      .replace('-', ' ')
      .replace(/\.?$/, width === 'short' ? '[.]?' : '');
  return Object.fromEntries((field === 'month' ? MONTHS : WEEKDAYS).map((english, index) => [english, pattern(index)]));
}

function numerals(language: Translated): Record<string, Part> {
  const { count, read } = numbersIn(language);
  const within = (least: number, most: number, write: (value: number) => string | undefined = String): Part => ({
    pattern: count,
    english: (written) => (read(written) >= least && read(written) <= most ? write(read(written)) : undefined),
  });
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  const asWritten = (pattern: string): Part => ({ pattern, english: (written) => written });
  return {
    n: within(0, 9999),
    digits: asWritten('\\d{1,2}'),
    year: asWritten('(?:19|20)\\d\\d'),
    monthNumber: within(1, 12, (value) => MONTHS[value - 1]),
    day: within(1, 31),
    // The zero of 03:00 tells the morning.
    hour: { pattern: count, english: (written) => (/^0\d$/.test(written) ? written : within(0, 29).english(written)) },
    minute: { ...within(0, 59, twoDigits), absent: '00' },
    // "Ten to three" is {hourBefore}:{minutesTo}.
    hourBefore: within(1, 24, (value) => String(value - 1 || 12)),
    minutesTo: within(1, 30, (value) => twoDigits(60 - value)),
  };
}

/** The parts that every phrasebook has, and the book's own. Its `month` or `weekday` adds to the names from Intl. */
export const partsIn = onFirstUse((language: Translated): Record<string, Part> => {
  const book = PHRASEBOOKS[language];
  const words: Record<string, Record<string, string>> = {
    month: calendarNames(language, 'month', 'long'),
    shortMonth: calendarNames(language, 'month', 'short'),
    weekday: calendarNames(language, 'weekday', 'long'),
    shortWeekday: calendarNames(language, 'weekday', 'short'),
  };
  for (const [name, own] of Object.entries(book.words)) {
    const all = { ...words[name] };
    for (const [english, pattern] of Object.entries(own))
      all[english] = all[english] ? `${all[english]}|${pattern}` : pattern;
    words[name] = all;
  }
  const vocabularies = Object.entries(words).map(([name, each]) => [name, vocabulary(each, language)]);
  return { ...numerals(language), ...Object.fromEntries(vocabularies), ...book.numerals };
});
