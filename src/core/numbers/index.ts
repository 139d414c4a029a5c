import type { Language } from '../languages/codes.ts';
import { fold, languagesIn } from '../languages/letters.ts';
import { numbersIn } from '../languages/subjects/numbers.ts';
import { blank } from '../spans.ts';
import type { Numeral } from './types.ts';

export type { Numeral };

/** Every number in a sentence, in digits or in words, in order. */
export function findNumerals(text: string, language: Language): Numeral[] {
  const folded = fold(text);
  const firm: Numeral[] = [];
  const weak = new Map<number, Numeral>();
  // What is doubtful in one language may be plain in the next, so only firm numerals are taken out.
  for (const each of languagesIn(text, language)) {
    for (const numeral of numbersIn(each).find(blank(folded, firm))) {
      if (!numeral.weak) firm.push(numeral);
      else if (!weak.has(numeral.start)) weak.set(numeral.start, numeral);
    }
  }
  for (const { start, end } of firm) for (let at = start; at < end && weak.size > 0; at++) weak.delete(at);
  return [...firm, ...weak.values()].sort((a, b) => a.start - b.start);
}
