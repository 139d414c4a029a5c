import type jsonata from 'jsonata';
import { isObject, type Json, parseJson } from '../json.ts';
import { markedLike } from '../jsonata-internals.ts';
import { Evaluation } from './evaluation.ts';
import { SEARCH_FUNCTIONS } from './text-search.ts';

type Implementation = (this: jsonata.Focus, ...args: never[]) => unknown;
type Functions = Record<string, [signature: string, implementation: Implementation]>;

function random(this: jsonata.Focus): number {
  return Evaluation.of(this.environment).step.random();
}

function shuffle(this: jsonata.Focus, items?: Json[]): Json[] | undefined {
  const ranked = items?.map((item) => ({ item, rank: random.call(this) }));
  return ranked?.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

/** JSONata's own compares every pair of items, and cannot be interrupted. */
function distinct(items?: Json): Json | undefined {
  if (!Array.isArray(items)) return items;
  const sortKeys = (_: string, value: unknown): unknown =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  const seen = new Set<string>();
  const unique = items.filter((item) => seen.size < seen.add(JSON.stringify(item, sortKeys)).size);
  return markedLike(items, unique);
}

const BASIC: Functions = {
  parse: ['<s:x>', (text?: string) => (text === undefined ? undefined : parseJson(text, 'The argument of $parse'))],
  random: ['<:n>', random],
  shuffle: ['<a:a>', shuffle],
  distinct: ['<x:x>', distinct],
};

async function timeFunctions(): Promise<Functions> {
  const { formatUtc, parseUtc, toZone } = await import('./instants.ts');
  function nowUtc(this: jsonata.Focus): string {
    return formatUtc(Evaluation.of(this.environment).now);
  }
  return {
    parse_utc: ['<s:s>', (text?: string) => (text === undefined ? undefined : parseUtc(text))],
    to_tz: [
      '<ss:s>',
      (text: string | undefined, zone: string) => (text === undefined ? undefined : toZone(text, zone)),
    ],
    now_utc: ['<:s>', nowUtc],
  };
}

/** Adds the format's functions, and replaces the built-in ones that are unbounded or could not be replayed. */
export async function addFunctions(expression: jsonata.Expression, variables: ReadonlySet<string>): Promise<void> {
  const functions = {
    ...BASIC,
    ...SEARCH_FUNCTIONS,
    ...(['parse_utc', 'to_tz', 'now_utc', 'eval'].some((name) => variables.has(name)) ? await timeFunctions() : {}),
  };
  for (const [name, [signature, implementation]] of Object.entries(functions)) {
    expression.registerFunction(name, implementation as () => unknown, signature);
  }
}
