import { holdsTerm, searchable } from './terms.ts';

const MOST_LINES = 3;
const EXCERPT = /.{1,280}$|.{60,280}(?:[.!?] |[。！？])|.{60,280}\s|.{1,280}/gsu;

/** A line in pieces short enough to show in a result, cut after a sentence where possible. */
export const excerpts = (line: string): string[] => line.match(EXCERPT) ?? [];

/**
 * What makes a line worth showing: the terms; their words, since a phrase may run over two lines; and neighbouring
 * terms together, so that "EIP 4844" is preferred to a line that has both somewhere. The longer counts for more.
 */
export function signsOf(terms: readonly string[]): string[] {
  const together = terms.slice(1).map((term, at) => searchable(`${terms[at]} ${term}`));
  return [...new Set([...terms, ...terms.flatMap((term) => term.split(' ')), ...together])];
}

const weight = (signs: Iterable<string>): number => [...signs].join('').length;

/** The few lines that show the most of a query between them, in their own order. */
export function bestLines<Line>(
  lines: readonly Line[],
  terms: readonly string[],
  textOf: (line: Line) => string = String,
): Line[] {
  const signs = signsOf(terms);
  const unseen = new Set(signs);
  const candidates = lines.flatMap((line, at) => {
    const text = searchable(textOf(line));
    const held = signs.filter((sign) => holdsTerm(text, sign));
    return held.length > 0 ? { at, held, isWhole: terms.every((term) => held.includes(term)) } : [];
  });
  const news = ({ held }: { held: string[] }): number => weight(held.filter((sign) => unseen.has(sign)));
  const chosen = new Set<number>();
  while (chosen.size < MOST_LINES) {
    const best = candidates.sort((a, b) => news(b) - news(a) || weight(b.held) - weight(a.held)).shift();
    if (!best || (news(best) === 0 && !best.isWhole)) break;
    chosen.add(best.at);
    for (const sign of best.held) unseen.delete(sign);
  }
  return lines.filter((_, at) => chosen.has(at));
}
