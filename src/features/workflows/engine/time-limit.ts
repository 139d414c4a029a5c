import { type Context, createContext, Script } from 'node:vm';
import type { AppError } from '../../../core/errors.ts';
import { awakeNow } from './awake-clock.ts';
import { BudgetError } from './budget.ts';

/** How long one evaluation may take, and what to throw after that. */
export interface TimeLimit {
  ms: number;
  exceeded(): AppError;
}

export function evaluationLimit(ms: number, what: string): TimeLimit {
  return { ms, exceeded: () => new BudgetError('time', `${what} took more than ${ms / 1000} s`) };
}

export const STOPPED = Symbol('stopped');
let context: Context | undefined;
const callTask = new Script('task()');

/** Runs synchronous code that cannot check a deadline itself. `vm` serves only as a watchdog here, not as a sandbox. */
export function stopAfter<T>(ms: number, task: () => T): T | typeof STOPPED {
  context ??= createContext({});
  context.task = task;
  try {
    return callTask.runInContext(context, { timeout: Math.ceil(ms) });
  } catch (error) {
    if ((error as NodeJS.ErrnoException | null)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return STOPPED;
    throw error;
  } finally {
    context.task = undefined;
  }
}

/**
 * The watchdog goes by the wall clock, so work that it stops may have been paused, and then begins again.
 * The function that this returns throws once the work has really computed for about as long as it may.
 */
export function startBudget(limit: TimeLimit): () => void {
  const start = awakeNow();
  return () => {
    if (awakeNow() - start >= limit.ms * 0.8) throw limit.exceeded();
  };
}

/** The task must be safe to repeat. */
export function withTimeLimit<T>(limit: TimeLimit, task: () => T): T {
  for (const assertTimeLeft = startBudget(limit); ; assertTimeLeft()) {
    const result = stopAfter(limit.ms, task);
    if (result !== STOPPED) return result;
  }
}

const COMPILE_LIMIT = evaluationLimit(2000, 'compiling');

/** Only a long source can take long enough to be worth a watchdog. */
export function compileWithinLimit<T>(source: string, compile: () => T): T {
  return source.length > 2000 ? withTimeLimit(COMPILE_LIMIT, compile) : compile();
}
