/** The parts that English days, times and repeats are built from. Each pattern is one group. */

import { ORDINAL, SMALL_NUMBER, smallValue } from './numbers.ts';

export const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
export const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

const position = (names: string[], word = ''): number =>
  names.findIndex((name) => name.startsWith(word.slice(0, 3).toLowerCase())) + 1;

/** Leaves the groups of a part out of a rule's result. */
export const withoutGroups = (pattern: string): string => pattern.replace(/\((?!\?)/g, '(?:');

/** "3", "three", "a" */
export const COUNT = `(\\d{1,4}|an?|${SMALL_NUMBER})`;
export const count = smallValue;

/** "8", "8th", "eighth" */
export const DAY_NUMBER = `(\\d{1,2}(?:st|nd|rd|th)?|${ORDINAL})`;
/** "8th", "eighth" */
export const NTH = `(\\d{1,2}(?:st|nd|rd|th)|${ORDINAL})`;

/** "friday", "fri" */
export const WEEKDAY = `(${WEEKDAYS.join('|')}|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)`;
/** 1 for Monday to 7 for Sunday. */
export const weekday = (word?: string): number => position(WEEKDAYS, word);
/** Any of Monday to Friday. */
export const WORKDAY = '(?:week|work ?|working |business )day';

/** "january", "jan." */
export const MONTH = `(${MONTHS.join('|')}|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)(?![a-z])\\.?)`;
export const month = (word?: string): number => position(MONTHS, word);

/** "second", "last", "2nd to last", "penultimate" */
export const NTH_OR_LAST = `(${withoutGroups(NTH)}(?:(?:[ -](?:to|from))?[ -]last)?|last(?: but one)?|penultimate|next[ -]to[ -]last)`;
/** From 1 for the first, and from -1 for the last. */
export function readNth(words = ''): number {
  if (/but one|penultimate|next/.test(words)) return -2;
  const [nth = '', fromEnd] = words.split(/(?:[ -](?:to|from))?[ -]?(last)/);
  return fromEnd ? -count(nth || '1') : count(nth);
}

/** "next week", "the month after next" */
export const relativeUnit = (unit: string): string => `((?:this|the|next|last) ${unit}|(?:the )?${unit} after next)`;
/** How many weeks, months or years from this one `relativeUnit` means. */
export function unitsAhead(words = ''): number {
  if (words.endsWith('after next')) return 2;
  return words.startsWith('next') ? 1 : words.startsWith('last') ? -1 : 0;
}

/** For a phrasebook: a pattern for each weekday, from its letter in `letters`, which begin with Monday's. */
export function weekdaysFrom(
  letters: Iterable<string>,
  pattern = (letter: string): string => letter,
): Record<string, string> {
  return Object.fromEntries([...letters].map((letter, index) => [WEEKDAYS[index], pattern(letter)]));
}
