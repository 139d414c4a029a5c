import { ORDINAL, smallValue } from '../../../../core/languages/en/numbers.ts';
import { matchesOf, spanOf } from '../../../../core/spans.ts';
import type { Sentence } from './cues.ts';
import type { Figure } from './types.ts';

/** "A third" is a fraction. */
const ORDINALS = new RegExp(`\\b(?!(?<=\\ba )third)${ORDINAL}\\b`, 'g');

/** Quantities said without a numeral. */
export function findIdioms({ text, folded, cues }: Sentence): Figure[] {
  const figure = (match: RegExpExecArray, values: number[] = [], unit?: string): Figure => {
    const { start, end } = spanOf(match);
    return { kind: 'number', start, end, text: text.slice(start, end), values: [...values], unit, weak: true };
  };
  return [
    ...matchesOf(cues.idiom.pattern, folded).map((match) => figure(match, ...(cues.idiom.meaningOf(match) ?? [[]]))),
    ...matchesOf(ORDINALS, folded).map((match) => figure(match, [smallValue(match[0])])),
  ];
}
