import { before, type Span, spanOf } from './patterns.ts';

const SENTENCE_END = /[.!?]+["')”]*(?:\s+|$)|[。]+[」』”)]*\s*|[!?]+(?=[^\p{ASCII}])/gu;
const TITLE_OR_INITIAL = /(?:\b(?:Mr|Mrs|Ms|Mx|Dr|Prof|St|vs|approx|e\.g|i\.e)|(?:^|[a-z] (?=[A-Z] ))[A-Z]|^[A-Z])$/;
const ABBREVIATION = /\b(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|No|[ap]\.m|\d+)$/;
/** Captions may have no punctuation at all, and a passage must stay short to mean anything. */
const LONGEST_SENTENCE = 400;

export function splitSentences(text: string, longest = LONGEST_SENTENCE): Span[] {
  const spans: Span[] = [];
  let start = 0;
  const close = (end: number): void => {
    while (end - start > longest) {
      const piece = text.slice(start, start + longest);
      const pause = Math.max(piece.lastIndexOf(', '), piece.lastIndexOf('、'), piece.lastIndexOf('，'));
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
    if (!(match[0].trim() === '.' && abbreviated)) close(end);
  }
  close(text.length);
  return spans;
}

const CLAUSE_END = /[;、|]|[,:](?!\d)| (?:and|but|while|whereas|versus|vs\.?|with|against|so) | [-–—] |(?<=[고며데]) /g;

/** Offsets at which a new clause starts. A break inside one of `whole`, such as "May 3, 2027", is none. */
export function clauseBreaks(text: string, whole: readonly Span[]): number[] {
  return [...text.matchAll(CLAUSE_END)]
    .filter((match) => !whole.some((span) => span.start <= match.index && match.index < span.end))
    .map((match) => spanOf(match).end);
}

export function clauseAt(breaks: readonly number[], offset: number): number {
  const next = breaks.findIndex((at) => at > offset);
  return next < 0 ? breaks.length : next;
}
