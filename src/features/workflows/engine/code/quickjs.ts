import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSWASMModule,
  RELEASE_SYNC,
} from 'quickjs-emscripten';
import { BudgetError, budgetErrorFor, megabytes } from '../budget.ts';
import { STOPPED, startBudget, stopAfter, type TimeLimit } from '../time-limit.ts';

declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer } };

const PAGE = 65_536;
const START_BYTES = 16 * 1024 * 1024;
const SANDBOX_BYTES = 256 * 1024 * 1024;
/** Small enough that QuickJS notices a runaway recursion before V8's own stack is full. */
const STACK_BYTES = 160 * 1024;

export const outOfMemory = (): BudgetError =>
  new BudgetError('memory', `code used more than ${megabytes(SANDBOX_BYTES)}`);

interface Instance {
  module: QuickJSWASMModule;
  memory: { buffer: ArrayBuffer };
  retired: boolean;
}
let current: Promise<Instance> | undefined;

async function instantiate(): Promise<Instance> {
  // QuickJS cannot measure its allocations under WebAssembly, so the memory's own maximum is the limit.
  const memory = new WebAssembly.Memory({ initial: START_BYTES / PAGE, maximum: SANDBOX_BYTES / PAGE });
  const variant = newVariant(RELEASE_SYNC, {
    wasmMemory: memory as never,
    emscriptenModule: { printErr: () => {} } as never,
  });
  return { module: await newQuickJSWASMModuleFromVariant(variant), memory, retired: false };
}

/** Gives `task` a fresh context that has no bindings to the host, and UTC as its local time. The task must be safe to repeat. */
export async function inQuickJs<T>(
  limit: TimeLimit,
  task: (context: QuickJSContext, isNearlyFull: () => boolean) => T,
): Promise<T> {
  for (let assertTimeLeft: (() => void) | undefined; ; ) {
    current ??= instantiate();
    const instance = await current;
    if (instance.retired) continue;
    assertTimeLeft ??= startBudget(limit);
    const result = runOnce(instance, limit, task);
    if (result !== STOPPED) return result;
    assertTimeLeft();
  }
}

function runOnce<T>(
  instance: Instance,
  limit: TimeLimit,
  task: (context: QuickJSContext, isNearlyFull: () => boolean) => T,
): T | typeof STOPPED {
  const { module, memory } = instance;
  // An interpreter that was stopped midway cannot be trusted, and WebAssembly memory never shrinks.
  let isReusable = false;
  // QuickJS has no setting for its time zone: its glue code asks this method. Nothing else runs until it is put back.
  const { getTimezoneOffset } = Date.prototype;
  Date.prototype.getTimezoneOffset = (): number => 0;
  try {
    return stopAfter(limit.ms, () => {
      const context = module.newContext();
      context.runtime.setMaxStackSize(STACK_BYTES);
      const result = task(context, () => memory.buffer.byteLength > SANDBOX_BYTES / 2);
      if (memory.buffer.byteLength > 4 * START_BYTES) return result;
      context.dispose();
      isReusable = true;
      return result;
    });
  } catch (error) {
    if (error instanceof Error && error.name === 'RuntimeError') throw outOfMemory();
    throw budgetErrorFor(error) ?? error;
  } finally {
    Date.prototype.getTimezoneOffset = getTimezoneOffset;
    instance.retired = !isReusable;
    if (instance.retired) current = undefined;
  }
}
