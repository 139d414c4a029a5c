import type { Language } from '../languages/codes.ts';
import { fold, languagesIn } from '../languages/letters.ts';
import { numbersIn } from '../languages/subjects/numbers.ts';
import { blank } from '../spans.ts';
import type { Numeral } from './types.ts';

export type { Numeral };

/** Every number in a sentence, in digits or in words, in order. */
export function findNumerals(text: string, language: Language): Numeral[] {
  const folded = fold(text);
  const numerals: Numeral[] = [];
  for (const each of languagesIn(text, language)) numerals.push(...numbersIn(each).find(blank(folded, numerals)));
  return numerals.sort((a, b) => a.start - b.start);
}
