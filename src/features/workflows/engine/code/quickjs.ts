import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSWASMModule,
  RELEASE_SYNC,
} from 'quickjs-emscripten';
import { BudgetError, budgetErrorFor, megabytes } from '../budget.ts';
import { withTimeLimit } from '../language/time-limit.ts';
import type { TimeLimit } from '../step.ts';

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

/** Gives `task` a fresh context that has no bindings to the host. */
export async function inQuickJs<T>(limit: TimeLimit, task: (context: QuickJSContext) => T): Promise<T> {
  current ??= instantiate();
  const instance = await current;
  if (instance.retired) return inQuickJs(limit, task);
  const retire = (): void => {
    instance.retired = true;
    current = undefined;
  };
  try {
    return withTimeLimit(limit, () => {
      const context = instance.module.newContext();
      context.runtime.setMaxStackSize(STACK_BYTES);
      const result = task(context);
      // WebAssembly memory never shrinks, so a grown instance is dropped whole.
      if (instance.memory.buffer.byteLength > 4 * START_BYTES) retire();
      else context.dispose();
      return result;
    });
  } catch (error) {
    // The interpreter was stopped midway, and its state cannot be trusted.
    retire();
    if (error instanceof Error && error.name === 'RuntimeError') throw outOfMemory();
    throw budgetErrorFor(error) ?? error;
  }
}
