/** Ways for an expression to reach a key of the data without naming it. */
const REACHES_ANY_KEY = /\$(?!\w)|(^|[.,([{:;?=])\s*\*|\$(eval|spread|each|sift|lookup)\b/;

/**
 * Works out whether anything inside an array can change during a run. If not, snapshots and copies share their
 * arrays, and a loop's cost does not grow with the square of its length. In doubt the answer is that it can.
 */
export class Writes {
  private readonly writtenBelow = new Set<string>();
  private readonly aliases: { key?: string; expression: string }[] = [];
  private anywhere = false;

  /** A node writes into the object at this top-level key. */
  below(key: string): void {
    this.writtenBelow.add(key);
  }

  mayBeAnywhere(): void {
    this.anywhere = true;
  }

  /** A node uses an expression's result without copying it, at `key` if it has one. */
  alias(expression: string, key?: string): void {
    this.aliases.push({ key, expression });
  }

  get sharing(): Sharing {
    if (this.anywhere) return 'nothing';
    if (this.writtenBelow.size === 0) return 'everything';
    const isWritten = (key?: string): boolean => key !== undefined && this.writtenBelow.has(key);
    const hasOddKey = [...this.writtenBelow].some((key) => !/^\w+$/.test(key));
    // Either an array's item becomes writable under the key, or a writable object ends up inside an array.
    const crosses = this.aliases.some(
      ({ key, expression }) =>
        hasOddKey || isWritten(key) || REACHES_ANY_KEY.test(expression) || expression.split(/\W+/).some(isWritten),
    );
    return crosses ? 'nothing' : 'arrays';
  }
}

/** What a copy of a value may share with the original, because no node can change it. */
export type Sharing = 'everything' | 'arrays' | 'nothing';
