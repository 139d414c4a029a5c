import type { NameSpan } from '../../../../core/languages/name-shapes.ts';
import { ENGLISH_NAMES } from '../../../../core/languages/subjects/names.ts';
import { after, before, spanOf } from '../../../../core/spans.ts';
import { LATIN } from '../text/script.ts';
import { isNameLike, isUsuallyWord } from './lexicon.ts';

export const LATIN_WORD = new RegExp(`[${LATIN}]+(?:'[A-Z][a-z]+)?|\\d+`, 'g');
const CAPITALISED = /(?<![\p{sc=Latin}\d])\p{Lu}(?:'\p{Lu})?\p{Ll}[\p{Ll}\p{Lu}]*(?![\p{sc=Latin}\d])/gu;
const HONORIFIC = new RegExp(`^(?:${ENGLISH_NAMES.honorific})$`);
const HONORIFIC_BEFORE = new RegExp(`\\b(?:${ENGLISH_NAMES.honorific})\\.? $`);

export const opensQuestion = (text: string, at: number): boolean => at === 0 && ENGLISH_NAMES.opensQuestion.test(text);
const isTitled = (text: string, at: number): boolean => HONORIFIC_BEFORE.test(before(text, at, 6));

/** Runs of capitalised words that are no ordinary English, such as "Daniel Reyes" but not "Budget Review". */
export function findLatinNames(text: string): NameSpan[] {
  const names: NameSpan[] = [];
  for (const match of text.matchAll(CAPITALISED)) {
    const { start, end } = spanOf(match);
    const right = after(text, end);
    if (/^'[tm]|^'[rv]e/.test(right) || opensQuestion(text, start)) continue;
    const titled = isTitled(text, start);
    if (!titled && (!isNameLike(match[0]) || HONORIFIC.test(match[0]))) continue;
    const last = names.at(-1);
    if (last && /^[ -]$/.test(text.slice(last.end, start))) [last.end, last.name] = [end, text.slice(last.start, end)];
    else if (titled || !isUsuallyWord(match[0]) || ENGLISH_NAMES.acts.test(right))
      names.push({ start, end, name: match[0] });
  }
  return names;
}
