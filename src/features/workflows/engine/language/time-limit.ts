import { type Context, createContext, Script } from 'node:vm';
import { evaluationLimit, type TimeLimit } from '../step.ts';

let context: Context | undefined;
const callTask = new Script('task()');

/** Runs synchronous code that cannot check a deadline itself. `vm` serves only as a watchdog here, not as a sandbox. */
export function withTimeLimit<T>(limit: TimeLimit, task: () => T): T {
  context ??= createContext({});
  context.task = task;
  try {
    return callTask.runInContext(context, { timeout: Math.ceil(limit.ms) });
  } catch (error) {
    throw (error as NodeJS.ErrnoException | null)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? limit.exceeded() : error;
  } finally {
    context.task = undefined;
  }
}

const COMPILE_LIMIT = evaluationLimit(2000, 'compiling');

/** Only a long source can take long enough to be worth a watchdog. */
export function compileWithinLimit<T>(source: string, compile: () => T): T {
  return source.length > 2000 ? withTimeLimit(COMPILE_LIMIT, compile) : compile();
}
