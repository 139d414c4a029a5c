import { randomUUID } from 'node:crypto';
import { type QuickJSContext, type QuickJSHandle, Scope } from 'quickjs-emscripten';
import { AppError } from '../../../../core/errors.ts';
import { BudgetError } from '../budget.ts';
import { isObject, type Json, type JsonObject, parseJson } from '../json.ts';
import type { Step } from '../step.ts';
import { evaluationLimit } from '../time-limit.ts';
import { JsonSizer, MAX_NESTING, tooDeep } from '../values.ts';
import type { PreparedCode } from './prepared.ts';
import { inQuickJs, outOfMemory } from './quickjs.ts';
import { HARNESS } from './script-harness.ts';

/** No script can see it, so nothing that one returns can be taken for a value that it left unread. */
const MARK = randomUUID();
const NEEDS_CLOCK = Symbol('needs the clock');

interface Call {
  code: string;
  nodeText: string;
  data: JsonObject;
  /** The top-level keys that hold an array or an object, which the script is handed only when it reads them. */
  lazyKeys: string[];
  now?: number;
  random(): number;
}

export async function prepareScript(source: string, node: JsonObject): Promise<PreparedCode> {
  // `data` belongs to an outer function, so that assigning to it counts as modifying it.
  const code = `(function (data, __node) { 'use strict'; return (function () { ${source}\n})() || data })`;
  const mistake = await findMistake(code);
  const nodeText = JSON.stringify(node);
  const execute: PreparedCode['execute'] = async (step, data) => {
    if (mistake) throw new AppError('script_error', mistake);
    const lazyKeys = Object.keys(data).filter((key) => typeof data[key] === 'object' && data[key] !== null);
    // A script has no effects, so one that turns out to read the clock simply runs again.
    for (let now: number | undefined; ; now = await step.now()) {
      const text = await inQuickJs(step.timeLimit('a script'), (context, isNearlyFull) =>
        call(context, isNearlyFull, { code, nodeText, data, lazyKeys, now, random: step.randomSequence() }),
      );
      if (text instanceof AppError) throw text;
      if (text !== NEEDS_CLOCK)
        return readOutput(
          step,
          text,
          lazyKeys.map((key) => data[key] ?? null),
        );
    }
  };
  return { execute, mistake };
}

/** Puts the values that the script left unread back in their places. */
function readOutput({ run, branch }: Step, text: string, unread: Json[]): Json {
  const restored = new JsonSizer(run.meter.budgets.dataBytes);
  const restore = (value: Json, depth: number): Json => {
    if (typeof value !== 'object' || value === null) return value;
    if (depth > MAX_NESTING) throw tooDeep();
    const children = value as JsonObject;
    for (const key of Object.keys(children)) children[key] = restore(children[key] ?? null, depth + 1);
    if (!isObject(value) || !(MARK in value)) return value;
    const [original = null, pushed] = [unread[Number(value[MARK])], value.pushed as Json[]];
    const whole = Array.isArray(original) && pushed.length > 0 ? original.concat(pushed) : original;
    return branch.copyValue(restored.visit(whole, depth, original));
  };
  return run.admit(restore(parseJson(text, "The script's output"), 0));
}

function findMistake(code: string): Promise<string | undefined> {
  return inQuickJs(evaluationLimit(5000, 'compiling a script'), (context) => {
    const result = context.evalCode(code, 'script', { compileOnly: true });
    const error: { message?: string; lineNumber?: number } | undefined = result.error && context.dump(result.error);
    result.dispose();
    return error && `SyntaxError: ${error.message} (line ${error.lineNumber ?? 1}).`;
  }).catch((error) => {
    if (error instanceof BudgetError) return 'The script is too large or too deeply nested to compile.';
    throw error;
  });
}

function call(
  context: QuickJSContext,
  isNearlyFull: () => boolean,
  { code, nodeText, data, lazyKeys, now, random }: Call,
): string | AppError | typeof NEEDS_CLOCK {
  return Scope.withScope((scope) => {
    const failed = (handle: QuickJSHandle): AppError => {
      const thrown = context.dump(handle);
      return failure(String(Array.isArray(thrown) ? thrown[0] : (thrown?.message ?? 'null')), isNearlyFull());
    };
    const harness = scope.manage(context.evalCode(HARNESS, 'harness')).unwrap();
    const body = scope.manage(context.evalCode(code, 'script'));
    if (body.error) return failed(body.error);
    let needsClock = false;
    const scalars = { ...data, ...Object.fromEntries(lazyKeys.map((key) => [key, null])) };
    const lengths = lazyKeys.map((key) => [key, Array.isArray(data[key]) ? data[key].length : -1]);
    const args = [
      ...[JSON.stringify(scalars), JSON.stringify(lengths), nodeText, MARK].map((text) => context.newString(text)),
      context.newFunction('now', () => {
        if (now !== undefined) return context.newNumber(now);
        needsClock = true;
        context.runtime.setInterruptHandler(() => true);
        throw new Error('The clock has not been read');
      }),
      context.newFunction('random', () => context.newNumber(random())),
      context.newFunction('fetch', (index) =>
        context.newString(JSON.stringify(data[lazyKeys[context.getNumber(index)] as string])),
      ),
    ];
    const result = scope.manage(
      context.callFunction(harness, context.undefined, body.value, ...args.map((arg) => scope.manage(arg))),
    );
    if (needsClock) return NEEDS_CLOCK;
    if (result.error) return failed(result.error);
    return context.typeof(result.value) === 'string' ? context.getString(result.value) : failed(result.value);
  });
}

function failure(reason: string, isNearlyFull: boolean): AppError {
  // With no memory left for an error object, QuickJS throws null.
  if ((reason === 'null' && isNearlyFull) || /^(InternalError: )?out of memory/.test(reason)) return outOfMemory();
  if (/^InternalError: string too long/.test(reason)) return new BudgetError('data-size', 'a string is too long');
  if (/^InternalError: stack overflow/.test(reason)) return new BudgetError('depth', 'a script recurses too deeply');
  return new AppError('script_error', `The script threw ${reason}.`);
}
