import type { InEveryLanguage } from '../codes.ts';
import { figures as de } from '../de/figures.ts';
import { figures as en } from '../en/figures.ts';
import { figures as es } from '../es/figures.ts';
import { figures as fr } from '../fr/figures.ts';
import { figures as ja } from '../ja/figures.ts';
import { figures as ko } from '../ko/figures.ts';
import { figures as pt } from '../pt/figures.ts';
import { figures as zh } from '../zh/figures.ts';

type Currency = 'USD' | 'EUR' | 'GBP' | 'JPY' | 'KRW' | 'CNY' | 'CHF' | 'BRL';
export type Unit =
  Currency | 'percent' | 'second' | 'minute' | 'hour' | 'day' | 'week' | 'month' | 'year' | 'GB' | 'MB' | 'TB';

/** The words around a number that say what it is. Each is a pattern in lower case; the examples are English. */
export interface FigureCues {
  /** Between a number and its unit: "two *more* days". */
  beforeUnit?: string;
  /** A unit of ten percent. */
  tenths?: string;
  /** After or inside a unit: "two hours *and a half*". */
  andAHalf?: string;
  /** "twelve euros fifty *cents*" */
  cents?: string;
  /** "two hours *and* ten minutes" */
  and?: string;
  /** "tomorrow*'s* release" */
  possessive?: string;
  /** "forty *to* fifty" */
  range: string;
  /** "one *in* four" */
  outOf?: string;
  /** "*in* two weeks" */
  beforeDelay?: string;
  /** "two weeks *from now*" */
  afterDelay?: string;
  /** "*since* 2019" */
  beforeYear?: string;
  /** "*at* three" */
  beforeHour?: string;
  /** A unit or counter that also tells the time, as French "heures" does. */
  hourMark?: string;
  /** A unit that also marks a year of the calendar. */
  yearMark?: string;
  /** What marks a day of the month after its number: "8*th*". */
  dayMark?: string;
  /** What follows a `dayMark` only when it is a date. */
  afterDay?: string;
  /** Signs that a sentence looks back, and that it looks ahead. Without them, "Tuesday" may be either one. */
  past?: string;
  future?: string;
}

export interface FigureWords extends FigureCues {
  units: Partial<Record<Unit, string>>;
  /** Counting words, under the English word for what they count. */
  counters?: Record<'people' | 'times' | 'things', string>;
  /** Quantities said without a numeral, with their values and unit. */
  idioms: Record<string, [values: number[], unit?: Unit]>;
}

export const FIGURE_WORDS: InEveryLanguage<FigureWords> = { en, ja, ko, zh, de, fr, es, pt };
