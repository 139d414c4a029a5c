/** Word lists and cues are written as text, so that they read as lists. */

export interface Span {
  start: number;
  end: number;
}

export function words(list: string): string[] {
  return list.trim().split(/\s+/);
}

/** Regex alternatives written over several lines. A line break, or a `|` with a space on each side, parts them. */
export function either(list: string): string {
  return `(?:${list.trim().replace(/ \| |\s*\n\s*/g, '|')})`;
}

/** A cue that is matched as whole words in English and anywhere in Japanese, Korean and Chinese. */
export function cue(english: string, cjk: string): RegExp {
  return new RegExp(`\\b${either(english)}(?![\\w'])|${either(cjk)}`, 'i');
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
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

export function maxBy<Item>(items: Iterable<Item>, score: (item: Item) => number): [Item | undefined, number] {
  let best: [Item | undefined, number] = [undefined, 0];
  for (const item of items) {
    const value = score(item);
    if (value > best[1] || !best[0]) best = [item, value];
  }
  return best;
}

export function append<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}
