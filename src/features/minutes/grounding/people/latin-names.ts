import { after, before, type Span, spanOf } from '../text/patterns.ts';
import { LATIN } from '../text/script.ts';
import { isNameLike, isUsuallyWord } from './lexicon.ts';

/** Words that look like somebody's or something's name. `name` is without its honorific. */
export interface NameSpan extends Span {
  name: string;
}

export const LATIN_WORD = new RegExp(`[${LATIN}]+(?:'[A-Z][a-z]+)?|\\d+`, 'g');
const CAPITALISED = /(?<![\p{sc=Latin}\d])\p{Lu}(?:'\p{Lu})?\p{Ll}[\p{Ll}\p{Lu}]*(?![\p{sc=Latin}\d])/gu;
export const HONORIFIC_BEFORE = /\b(?:Mr|Mrs|Ms|Mx|Miss|Dr|Prof)\.? $/;
const ACTS = /^(?: [A-Z]\w+)?(?: (?:will|to|would|is|was|has|can|and|said|\w+ed)\b|[,:]|'s| ?$|\))/;

/** The "Will" of "Will customers be refunded?" is nobody. */
export function opensQuestion(text: string, at: number): boolean {
  return at === 0 && /^(?:Will|May) (?!(?:can|could|would|will|do|are|please)\b)\w.*\?/.test(text);
}

/** Runs of capitalised words that are no ordinary English, such as "Daniel Reyes" but not "Budget Review". */
export function findLatinNames(text: string): NameSpan[] {
  const names: NameSpan[] = [];
  for (const match of text.matchAll(CAPITALISED)) {
    const { start, end } = spanOf(match);
    const right = after(text, end);
    if (/^'[tm]|^'[rv]e/.test(right) || opensQuestion(text, start)) continue;
    const titled = HONORIFIC_BEFORE.test(before(text, start, 6));
    if (!titled && (!isNameLike(match[0]) || /^(?:Mrs?|Ms|Mx|Dr|Prof)$/.test(match[0]))) continue;
    const last = names.at(-1);
    if (last && /^[ -]$/.test(text.slice(last.end, start))) [last.end, last.name] = [end, text.slice(last.start, end)];
    else if (titled || !isUsuallyWord(match[0]) || ACTS.test(right)) names.push({ start, end, name: match[0] });
  }
  return names;
}
