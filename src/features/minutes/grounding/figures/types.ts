import type { PartialDay } from '../../../../core/dates/index.ts';
import type { Span } from '../../../../core/spans.ts';

export type Day = PartialDay;

export interface DateValue {
  /** Every day that the words may mean, the likeliest first. */
  readings: Day[];
  /** 1 for Monday. */
  weekday?: number;
  /** A weekday with no "next" or "last". */
  anyWeek?: boolean;
  /** Counted from the meeting's day, as "tomorrow" is. */
  relative?: boolean;
  /** The first and last day of a stretch such as "next week". */
  period?: [string, string];
}

/** A number, date or time of day. One figure may be read in several ways: "twelve fifty" is 12.50, 1250 or 12:50. */
export interface Figure extends Span {
  kind: 'number' | 'date' | 'time';
  text: string;
  values: number[];
  /** A unit of measure, under one name for all its spellings. */
  unit?: string;
  /** What is counted, where that is no unit of measure. */
  noun?: string;
  /** All the parts of a number such as 5.3.1. Its value has only the first two. */
  version?: string;
  date?: DateValue;
  /** Minutes after midnight. */
  clock?: number[];
  /** Often no figure at all, like "one" or "second": it can back a claim but claims nothing. */
  weak?: boolean;
}
