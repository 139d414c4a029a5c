/** The top-level keys of the data that an expression or a function can reach, as its syntax tree shows them. */
export type Reach = ReadonlySet<string> | 'any';

const includes = (reach: Reach | undefined, key: string): boolean => reach === 'any' || Boolean(reach?.has(key));

/** What one node may change beneath the top level of the data, where other paths through the run can see it. */
export class Writes {
  /** The node writes into the objects at these top-level keys. */
  readonly below = new Set<string>();
  /** The node uses these expressions' results without copying them, at `key` if they have one. */
  readonly aliases: { key?: string; expression?: { reach: Reach } }[] = [];
  /** For code that sees the live data. */
  inCode?: Reach;

  /** Whether the node may change the value at this key in place, or put it where another node can. */
  reaches(key: string): boolean {
    return (
      this.below.has(key) ||
      includes(this.inCode, key) ||
      this.aliases.some(({ expression }) => includes(expression?.reach, key))
    );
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
  const readsWritten = (reach: Reach = 'any'): boolean => reach === 'any' || [...reach].some((key) => written.has(key));
  // Either an array's item becomes writable under the key, or a writable object ends up inside an array.
  const crosses = nodes
    .flatMap(({ aliases }) => aliases)
    .some(({ key, expression }) => (key !== undefined && written.has(key)) || readsWritten(expression?.reach));
  return crosses ? 'nothing' : 'arrays';
}
