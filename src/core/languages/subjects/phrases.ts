import type { Language } from '../codes.ts';
import { phrases as de } from '../de/phrases.ts';
import { phrases as es } from '../es/phrases.ts';
import { phrases as fr } from '../fr/phrases.ts';
import { phrases as ja } from '../ja/phrases.ts';
import { phrases as ko } from '../ko/phrases.ts';
import { phrases as pt } from '../pt/phrases.ts';
import { phrases as zh } from '../zh/phrases.ts';

/**
 * Patterns in lower case, each with its English: `'{day} de {month}': '{day} {month}'`.
 * A `{part}` is one of the book's `words` or `numerals`, or a common one from `dates/phrasebook/parts.ts`.
 * To use a part twice, number it: `{n}` and `{n2}`. Brackets only group, and accents may be left out by the writer.
 */
export type Phrases = Record<string, string>;

/** A piece of a phrase that has many values, such as a number or a month. */
export interface Part {
  pattern: string;
  /** Undefined for what the pattern should not have matched. */
  english(written: string): string | undefined;
  /** Its English where it is optional and left out. */
  absent?: string;
}

/** There is one grammar of dates, in `en/`. Every other language says how its phrases are put in English. */
export interface Phrasebook {
  /** Parts, each as English words with the pattern for them. */
  words: Record<string, Record<string, string>>;
  numerals?: Record<string, Part>;
  /** Dates of the calendar. These and the next two are also looked for in running text, so they must be unmistakable. */
  dates: Phrases;
  /** Days that are counted from today. */
  days: Phrases;
  times: Phrases;
  /** What is read only in a phrase that is known to be a date, a reminder or a repeat. */
  typed: Phrases;
  repeats: Phrases;
  /** Phrases that running text also uses otherwise, such as a month that is a first name. */
  doubtful?: string;
  /** Words that mean something else in another language, and are read only for those who chose this one. */
  falseFriends?: string;
}

export type Translated = Exclude<Language, 'en'>;
export const PHRASEBOOKS: Readonly<Record<Translated, Phrasebook>> = { ja, ko, zh, de, fr, es, pt };
