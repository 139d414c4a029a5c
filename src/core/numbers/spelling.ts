import { foldPattern } from '../languages/letters.ts';
import type { Piece } from './add-up.ts';
import type { Digits } from './digits.ts';

/** Words and their values. `|` parts the spellings of one word, and a space stands for a hyphen too. */
export type WordValues = Record<string, number>;

/** How a language in Latin letters spells numbers. */
export interface Spelling {
  digits: Digits;
  values: WordValues;
  scales: WordValues;
  /** Multipliers only after a number, such as "grand". */
  shortScales: WordValues;
  /** Multipliers only when joined to digits, such as the "m" of "5m". */
  suffixes?: WordValues;
  and: string;
  /** "And" also stands between tens and ones. */
  andAfterTens?: boolean;
  /** The words of a number are written as one. */
  compounds?: boolean;
  point: string;
  /** Zero among decimals, where it has a word of its own. */
  zero?: string;
  andAHalf: string;
  /** As in "half a million". */
  halfA: string;
  /** Numbers that are more often another word, such as an article. */
  weak: string;
}

/** The words of a list, parted by commas, with the values `first`, `first + step` and so on. */
export function counting(first: number, step: number, list: string): WordValues {
  return Object.fromEntries(list.split(/,\s*/).map((word, index) => [word, first + index * step]));
}

/** One key for "fünf", "fuenf" and "funf", once folded. */
export const spellingKey = (word: string): string =>
  word
    .replace(/([aou])e/g, '$1')
    .replace(/ß/g, 'ss')
    .replaceAll('-', ' ');

export function anyOf(words: string[]): string {
  const longestFirst = words.flatMap((word) => word.split('|')).sort((a, b) => b.length - a.length);
  return `(?:${foldPattern(longestFirst.join('|')).replaceAll(' ', '[ -]')})`;
}

export function meaningsOf(spelling: Spelling): Map<string, Pick<Piece, 'role' | 'value'>> {
  const { values, scales, shortScales, suffixes, and, point, zero, andAHalf, halfA } = spelling;
  const tables: [Piece['role'], WordValues][] = [
    ['value', values],
    ['scale', { ...scales, ...shortScales, ...suffixes }],
    ['half', { [andAHalf]: 0.5, [halfA]: 0.5 }],
    ['point', { [point]: 0 }],
    ['and', { [and]: 0 }],
    ['zero', zero ? { [zero]: 0 } : {}],
  ];
  return new Map(
    tables.flatMap(([role, table]) =>
      Object.entries(table).flatMap(([words, value]) =>
        words.split('|').map((word) => [word, { role, value }] as const),
      ),
    ),
  );
}
