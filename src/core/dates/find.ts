/** Dates and times in running text. Each is read by the rules that read a typed phrase. */

import type { Language } from '../languages/codes.ts';
import { CALENDAR_DATES, MAY_HOLD_DATE } from '../languages/en/calendar-dates.ts';
import { weekday } from '../languages/en/date-words.ts';
import { DAY_MENTION } from '../languages/en/days.ts';
import { DIGITAL, MAY_HOLD_TIME, TIMES, writtenTime } from '../languages/en/times.ts';
import { languagesIn } from '../languages/letters.ts';
import { blank, matchesOf, spanOf } from '../spans.ts';
import type { PartialDay } from './calendar.ts';
import { numericDates } from './numeric-dates.ts';
import { type DoubtfulValue, findPhrases, type Topic } from './phrasebook/find-phrases.ts';
import { partsIn } from './phrasebook/parts.ts';
import { anywhere, findAll, type ValueInText } from './rules.ts';
import type { WrittenTime } from './written-time.ts';

type Finder<Value> = (text: string) => ValueInText<Value>[];

/** Has `english` read what each language's phrasebook finds, and the text itself where it may be English. */
function findIn<Value>(
  text: string,
  languages: readonly Language[],
  topic: Topic,
  english: Finder<Value>,
  translated = english,
): DoubtfulValue<Value>[] {
  const others = languages.filter((language) => language !== 'en');
  const found = findPhrases(text, others, topic).flatMap((phrase) =>
    translated(phrase.value)
      .slice(0, 1)
      .map(({ value }) => ({ ...phrase, value })),
  );
  return languages.includes('en') ? [...found, ...english(blank(text, found))] : found;
}

const englishDates: Finder<PartialDay[]> = (text) => (MAY_HOLD_DATE.test(text) ? findAll(CALENDAR_DATES, text) : []);
const canExist = ({ month = 1, day = 1 }: PartialDay): boolean => month >= 1 && month <= 12 && day >= 1 && day <= 31;

/** Dates of the calendar, each with every day that it may mean. `languages` are those whose words are looked for. */
export function findCalendarDates(
  text: string,
  language: Language,
  languages = languagesIn(text, language),
): DoubtfulValue<PartialDay[]>[] {
  const numeric = /\d/.test(text)
    ? findAll(numericDates(language), text).filter(({ value }) => value.every(canExist))
    : [];
  return [
    ...numeric,
    ...findIn(blank(text, numeric), languages, 'dates', englishDates).filter(({ value }) => value.every(canExist)),
  ];
}

/** Days that are counted from another, such as "nächsten Freitag", each as an English phrase for `readWhen`. */
export function findDayPhrases(text: string, language: Language): DoubtfulValue<string>[] {
  return findIn(
    text,
    languagesIn(text, language),
    'days',
    (english) => matchesOf(DAY_MENTION, english).map((match) => ({ ...spanOf(match), value: match[0].toLowerCase() })),
    (phrase) => [{ start: 0, end: phrase.length, value: phrase }],
  );
}

/** The weekday that a text starts with, as one letter in brackets. 1 is Monday. */
export function findBracketedWeekday(text: string, language: Language): ValueInText<number> | undefined {
  const [brackets, letter] = /^ ?\((\P{ASCII})\)/u.exec(text) ?? [];
  const name =
    letter &&
    languagesIn(letter, language)
      .map((each) => each !== 'en' && partsIn(each).shortWeekday?.english(letter))
      .find(Boolean);
  return brackets && name ? { start: 0, end: brackets.length, value: weekday(name) } : undefined;
}

const DIGITAL_TIMES = [[anywhere(DIGITAL), writtenTime]] as const;

export const findEnglishTimes: Finder<WrittenTime> = (text) =>
  findAll(MAY_HOLD_TIME.test(text) ? [...TIMES, ...DIGITAL_TIMES] : DIGITAL_TIMES, text);

export function findTimes(text: string, language: Language): ValueInText<WrittenTime>[] {
  const found = findIn(text, languagesIn(text, language), 'times', findEnglishTimes);
  return [...found, ...findAll(DIGITAL_TIMES, blank(text, found))];
}
