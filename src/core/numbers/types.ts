import type { Span } from '../spans.ts';

export interface Numeral extends Span {
  /** What it may mean, the likeliest first. */
  values: number[];
  /** Often no number at all, like "one": it can back a claim but claims nothing. */
  weak?: boolean;
  unit?: string;
  /** The largest multiplier that was written, such as 1000 for "forty thousand". */
  scale?: number;
}

export interface NumberReader {
  /** A pattern for a count as dates and times have them: up to four digits, or words for less than a hundred. */
  count: string;
  /** The value of a `count`; NaN for numerals that make no number. */
  read(count: string): number;
  /** Every numeral in a text that has been through `fold`. */
  find(text: string): Numeral[];
}
