import { getHeapStatistics } from 'node:v8';
import { AppError } from '../../../core/errors.ts';
import { awakeNow } from './awake-clock.ts';
import type { Budgets } from './contract.ts';

const MB = 1024 * 1024;

export const DEFAULT_BUDGETS: Budgets = {
  steps: 1_000_000,
  depth: 100_000,
  timeMs: 120_000,
  evaluationMs: 10_000,
  memoryBytes: 1024 * MB,
  dataBytes: 64 * MB,
};

/** Ends the run: neither `retry` nor `on_error` applies. */
export class BudgetError extends AppError {
  constructor(budget: 'step' | 'depth' | 'time' | 'memory' | 'data-size', detail: string) {
    super(
      `${budget === 'data-size' ? 'data_size' : budget}_budget`,
      `The run exceeded its ${budget} budget: ${detail}.`,
    );
  }
}

export const megabytes = (bytes: number): string => `${Number((bytes / MB).toPrecision(3))} MB`;

/** V8 reports a full stack and an overlong string or array alike, as a RangeError. */
export function budgetErrorFor(error: unknown): BudgetError | undefined {
  if (error instanceof BudgetError) return error;
  if (!(error instanceof RangeError)) return undefined;
  if (/call stack/.test(error.message)) return new BudgetError('depth', 'something is nested or recurses too deeply');
  if (/Invalid (string|array) length/.test(error.message)) return new BudgetError('data-size', 'a value is too large');
  return undefined;
}

/** Counts what one run has used. Time counts only while at least one of its branches is computing. */
export class Meter {
  private steps = 0;
  private computing = 1;
  private spentMs = 0;
  private since = awakeNow();
  private heapCeiling?: number;

  constructor(readonly budgets: Budgets) {}

  countStep(depth: number): void {
    const { steps, depth: maxDepth } = this.budgets;
    if (++this.steps > steps) throw new BudgetError('step', `more than ${steps} node visits`);
    if (depth > maxDepth) throw new BudgetError('depth', `more than ${maxDepth} nodes open at once; does a cycle end?`);
  }

  pause(): void {
    if (--this.computing === 0) this.spentMs += awakeNow() - this.since;
  }

  resume(): void {
    if (this.computing++ === 0) this.since = awakeNow();
  }

  async waitFor<T>(promise: Promise<T>): Promise<T> {
    this.pause();
    try {
      return await promise;
    } finally {
      this.resume();
    }
  }

  checkTimeAndMemory(): void {
    const { timeMs, memoryBytes } = this.budgets;
    if (this.spentMs + awakeNow() - this.since > timeMs) {
      throw new BudgetError('time', `more than ${timeMs / 1000} s of computing`);
    }
    const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
    // Stopping short of V8's own limit turns a crash of the process into a failed run.
    this.heapCeiling ??= Math.min(used + memoryBytes, limit * 0.75);
    if (used > this.heapCeiling) throw new BudgetError('memory', `the heap grew to ${megabytes(used)}`);
  }
}
