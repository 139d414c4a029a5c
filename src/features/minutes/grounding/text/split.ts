import { findCalendarDates } from '../../../../core/dates/index.ts';
import type { Language } from '../../../../core/languages/codes.ts';
import { oneOf } from '../../../../core/languages/cue.ts';
import { after, before, type Span, spanOf } from '../../../../core/spans.ts';
import { LIST_COMMA, WIDE_COMMA, WIDE_STOP } from './script.ts';

const SENTENCE_END = new RegExp(
  oneOf(/[.!?]+["')”]*(?:\s+|$)/, `${WIDE_STOP}+[\\p{Pe}”]*\\s*`, /[!?]+(?=[^\p{ASCII}])/u),
  'gu',
);
const TITLE_OR_INITIAL = /(?:\b(?:Mr|Mrs|Ms|Mx|Dr|Prof|St|vs|approx|e\.g|i\.e)|(?:^|[a-z] (?=[A-Z] ))[A-Z]|^[A-Z])$/;
const ABBREVIATION = /\b(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|No|[ap]\.m|\d+)$/;
/** Captions may have no punctuation at all, and a passage must stay short to mean anything. */
const LONGEST_SENTENCE = 400;

const DATE_REACH = 24;

/** The points in "15. März" and "12 de ago. de 2027" end no sentence. `ABBREVIATION` knows those of English. */
function isInsideDate(text: string, at: number, language: Language | undefined): boolean {
  const left = before(text, at, DATE_REACH);
  if (!language || language === 'en' || !/\d/.test(left)) return false;
  const dates = findCalendarDates(left + after(text, at, DATE_REACH), language);
  return dates.some(({ start, end }) => start < left.length && end > left.length + 1);
}

export function splitSentences(text: string, language: Language | undefined, longest = LONGEST_SENTENCE): Span[] {
  const spans: Span[] = [];
  let start = 0;
  const close = (end: number): void => {
    while (end - start > longest) {
      const piece = text.slice(start, start + longest);
      const pause = Math.max(...[', ', LIST_COMMA, WIDE_COMMA].map((comma) => piece.lastIndexOf(comma)));
      const cut = [pause, piece.lastIndexOf(' ')].find((at) => at > longest / 3) ?? longest - 1;
      spans.push({ start, end: start + cut + 1 });
      start += cut + 1;
    }
    if (end > start) spans.push({ start, end });
    start = end;
  };
  for (const match of text.matchAll(SENTENCE_END)) {
    const { end } = spanOf(match);
    const left = before(text, match.index, 12);
    const abbreviated = TITLE_OR_INITIAL.test(left) || (ABBREVIATION.test(left) && /[\da-z(]/.test(text[end] ?? ''));
    // Speech that trails off and goes on: "I can… likely merge it."
    if (match[0].startsWith('...') && /[a-z]/.test(text[end] ?? '')) continue;
    if (!(match[0].trim() === '.' && (abbreviated || isInsideDate(text, match.index, language)))) close(end);
  }
  close(text.length);
  return spans;
}

const PUNCTUATION = new RegExp(`[;|${LIST_COMMA}]|[,:](?!\\d)| [-–—] `, 'g');

/** Offsets at which a new clause starts. A break inside one of `whole`, such as "May 3, 2027", is none. */
export function clauseBreaks(text: string, whole: readonly Span[], clauseEnd = PUNCTUATION): number[] {
  return [...text.matchAll(clauseEnd)]
    .filter((match) => !whole.some((span) => span.start <= match.index && match.index < span.end))
    .map((match) => spanOf(match).end);
}

/** The items of "a, b and c". */
export function listItems(list: string, and: RegExp | undefined): string[] {
  const between = new RegExp(oneOf(`[,;${LIST_COMMA}${WIDE_COMMA}/&+]`, ...(and ? [and] : [])));
  return list
    .split(between)
    .map((item) => item.trim())
    .filter(Boolean);
}
