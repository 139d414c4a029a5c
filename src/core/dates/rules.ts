import { after, before, blank, matchesOf, type Span, spanOf } from '../spans.ts';

export type MatchGroups = (string | undefined)[];

/** A whole-phrase pattern and what its groups mean. */
export type Rule<Context, Result> = readonly [RegExp, (groups: MatchGroups, context: Context) => Result | undefined];

export function wholePhrase(pattern: string): RegExp {
  return new RegExp(`^(?:${pattern})$`);
}

export function firstMatch<Context, Result>(
  rules: readonly Rule<Context, Result>[],
  text: string,
  context: Context,
): Result | undefined {
  for (const [pattern, read] of rules) {
    const match = pattern.exec(text);
    if (match) return read(match.slice(1), context);
  }
  return undefined;
}

/** The words on either side of a match. */
export interface Surroundings {
  left: string;
  right: string;
}
export type ValueInText<Value> = Span & { value: Value };

export function anywhere(pattern: string): RegExp {
  return new RegExp(pattern, 'gi');
}

/** What rules made with `anywhere` find in a text. An earlier rule keeps the words that it has read. */
export function findAll<Value>(rules: readonly Rule<Surroundings, Value>[], text: string): ValueInText<Value>[] {
  const found: ValueInText<Value>[] = [];
  let rest = text;
  for (const [pattern, read] of rules) {
    const earlier = found.length;
    for (const match of matchesOf(pattern, rest)) {
      const span = spanOf(match);
      const value = read(match.slice(1), { left: before(rest, span.start), right: after(rest, span.end) });
      if (value !== undefined) found.push({ ...span, value });
    }
    if (found.length > earlier) rest = blank(rest, found.slice(earlier));
  }
  return found;
}

/** The value that was found, if it took up the whole text. */
export function fillingAll<Value>(text: string, found: ValueInText<Value>[]): Value | undefined {
  return found.find(({ start, end }) => start === 0 && end === text.length)?.value;
}

/** Another wording, and how the rules know it. */
export type Respelling = [RegExp, string];

export function respell(text: string, respellings: readonly Respelling[]): string {
  return respellings.reduce((result, [from, to]) => result.replace(from, to), text);
}

/** Lower case, plain digits and punctuation, and single spaces in place of commas. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[‘’]/g, "'")
    .replace(/(?<![a-z])([ap])\.m\b\.?/g, '$1m')
    .replace(/(?<=[a-z])\.(?=[ ,]|$)|[,\u3001\s]+|[\u3002!]$/g, ' ')
    .replace(/ +/g, ' ')
    .trim();
}

/** Every way to cut a phrase in two at a space. */
export function* halves(text: string): Generator<[string, string]> {
  for (const { index } of text.matchAll(/ /g)) yield [text.slice(0, index), text.slice(index + 1)];
}
