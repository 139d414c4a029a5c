/** A stretch of a text, by its offsets. */
export interface Span {
  start: number;
  end: number;
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** As `matchAll`, which copies its pattern for each text: for a long pattern, that costs more than the search. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match?.[0]; match = pattern.exec(text)) matches.push(match);
  return matches;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function within(at: number, span: Span): boolean {
  return span.start <= at && at < span.end;
}

/** The few words before an offset. Bounded, so that a pattern ending in `$` costs the same in any text. */
export function before(text: string, at: number, length = 30): string {
  return text.slice(Math.max(0, at - length), at);
}

export function after(text: string, at: number, length = 40): string {
  return text.slice(at, at + length);
}

/** Blanks the spans and keeps every offset. */
export function blank(text: string, spans: readonly Span[]): string {
  return spans.reduce(
    (rest, { start, end }) => rest.slice(0, start) + '\0'.repeat(end - start) + rest.slice(end),
    text,
  );
}
