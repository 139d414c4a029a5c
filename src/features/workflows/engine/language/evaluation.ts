import type jsonata from 'jsonata';
import { awakeNow } from '../awake-clock.ts';
import { holdsEnvironment, outermostBinding } from '../jsonata-internals.ts';
import type { Step } from '../step.ts';
import type { TimeLimit } from '../time-limit.ts';
import { knownSize, MAX_NESTING, offsetOf, tooDeep, tooLarge } from '../values.ts';

const CHECK_EVERY = 64;
const BINDING = '__evaluation';
/** Expressions can read any binding, so they get only an empty token that stands for the evaluation. */
const byToken = new WeakMap<object, Evaluation>();

/** One evaluation of an expression that could run long, build something huge, or read the clock. */
export class Evaluation {
  readonly bindings = { [BINDING]: Object.freeze({}) };
  private readonly limit: TimeLimit;
  private readonly deadline: number;
  private readonly maxSize: number;
  private readonly weights = new WeakMap<object, number>();
  private operations = 0;
  /** The longest array weighed so far, which `$append` and its like tend to extend. */
  private longest = { items: [] as unknown[], size: 0 };

  constructor(
    readonly step: Step,
    readonly now: number,
  ) {
    this.limit = step.timeLimit('an expression');
    this.deadline = awakeNow() + this.limit.ms;
    this.maxSize = step.run.meter.budgets.dataBytes;
    byToken.set(this.bindings[BINDING], this);
  }

  static of(environment: jsonata.Environment): Evaluation {
    const evaluation = byToken.get(outermostBinding(environment, BINDING));
    if (!evaluation) throw new Error(`$${BINDING} is a reserved name`);
    return evaluation;
  }

  /** Called after each operation. One that makes a value may have been slow, so it always checks the time. */
  tick(made?: unknown): void {
    if (made !== undefined) this.weigh(made, 0);
    if (++this.operations % CHECK_EVERY === 0) this.check();
    else if (made !== undefined && awakeNow() > this.deadline) throw this.limit.exceeded();
  }

  check(): void {
    if (awakeNow() > this.deadline) throw this.limit.exceeded();
    this.step.run.meter.checkTimeAndMemory();
  }

  /**
   * Size as JSON text, counting a shared part each time it occurs. Built-in functions cannot be interrupted, so
   * they must never be handed a value that is small in memory but enormous to traverse.
   */
  private weigh(value: unknown, depth: number): number {
    let size = typeof value === 'string' ? value.length + 3 : 5;
    if (typeof value === 'object' && value !== null && !holdsEnvironment(value)) {
      size = this.weights.get(value) ?? knownSize(value) ?? this.weighChildren(value, depth);
      if (Array.isArray(value) && value.length > this.longest.items.length) this.longest = { items: value, size };
    }
    if (size > this.maxSize) throw tooLarge(this.maxSize);
    return size;
  }

  private weighChildren(value: object, depth: number): number {
    if (depth > MAX_NESTING) throw tooDeep();
    let children = Array.isArray(value) ? value : Object.values(value);
    let size = 5;
    const { items, size: sizeOfItems } = this.longest;
    const offset = items.length > 0 ? offsetOf(items, children) : undefined;
    if (offset !== undefined) {
      size = sizeOfItems;
      children = offset === 0 ? children.slice(items.length) : children.slice(0, offset);
    }
    for (const child of children) {
      size += this.weigh(child, depth + 1);
      if (size > this.maxSize) break;
    }
    if (size > 256) this.weights.set(value, size);
    return size;
  }
}
