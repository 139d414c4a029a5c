/** Ways for an expression to reach a key of the data without naming it. */
const REACHES_ANY_KEY = /\$(?!\w)|(^|[.,([{:;?=])\s*\*|\$(eval|spread|each|sift|lookup)\b/;

/** Tells whether an expression may read one of these top-level keys. */
function readsOneOf(keys: Set<string>): (expression: string) => boolean {
  const hasOddKey = [...keys].some((key) => !/^\w+$/.test(key));
  return (expression) =>
    hasOddKey || REACHES_ANY_KEY.test(expression) || expression.split(/\W+/).some((word) => keys.has(word));
}

/** What one node may change beneath the top level of the data, where other paths through the run can see it. */
export class Writes {
  /** The node writes into the objects at these top-level keys. */
  readonly below = new Set<string>();
  /** The node uses these expressions' results without copying them, at `key` if they have one. */
  readonly aliases: { key?: string; expression: string }[] = [];
  /** For code that sees the live data: whether it may reach the value at a key. */
  inCode?: (key: string) => boolean;

  /** Whether the node may change the value at this key in place, or put it where another node can. */
  reaches(key: string): boolean {
    const mayRead = readsOneOf(new Set([key]));
    return this.below.has(key) || this.inCode?.(key) || this.aliases.some(({ expression }) => mayRead(expression));
  }
}

/** What a copy of a value may share with the original, because no node can change it. */
export type Sharing = 'everything' | 'arrays' | 'nothing';

/**
 * Works out whether anything inside an array can change during a run. If not, snapshots and copies share their
 * arrays, and a loop's cost does not grow with the square of its length. In doubt the answer is that it can.
 */
export function sharingAmong(nodes: Writes[]): Sharing {
  if (nodes.some(({ inCode }) => inCode)) return 'nothing';
  const written = new Set(nodes.flatMap(({ below }) => [...below]));
  if (written.size === 0) return 'everything';
  const mayRead = readsOneOf(written);
  // Either an array's item becomes writable under the key, or a writable object ends up inside an array.
  const crosses = nodes
    .flatMap(({ aliases }) => aliases)
    .some(({ key, expression }) => (key !== undefined && written.has(key)) || mayRead(expression));
  return crosses ? 'nothing' : 'arrays';
}
