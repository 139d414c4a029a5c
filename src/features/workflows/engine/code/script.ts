import { type QuickJSContext, type QuickJSHandle, Scope } from 'quickjs-emscripten';
import { AppError } from '../../../../core/errors.ts';
import { BudgetError } from '../budget.ts';
import { type JsonObject, parseJson } from '../json.ts';
import { evaluationLimit, type Step } from '../step.ts';
import type { PreparedCode } from './prepared.ts';
import { inQuickJs, outOfMemory } from './quickjs.ts';
import { accessOf, restore, withhold } from './withheld.ts';

/** Stops the clock at the step's time. */
const FIXED_DATE = `{
  const Real = Date;
  const fixed = new Proxy(Real, {
    construct: (_, args, target) => Reflect.construct(Real, args.length ? args : [now], target),
    apply: () => new Real(now).toString(),
  });
  Real.now = () => now;
  globalThis.Date = Real.prototype.constructor = fixed;
}`;

/** Returns JSON text, or an array holding the reason for a failure. */
const HARNESS = `(body, dataText, nodeText, now, random) => {
  const { parse, stringify } = JSON;
  Math.random = random;
  ${FIXED_DATE}
  try {
    const output = body(parse(dataText), parse(nodeText));
    if (output instanceof Promise) throw new TypeError('a script must be synchronous, but it returned a promise');
    return stringify(output) ?? 'null';
  } catch (error) {
    const line = /script:(\\d+)/.exec(error?.stack)?.[1];
    const reason = error instanceof Error || typeof error !== 'object' ? String(error) : stringify(error);
    return [reason.slice(0, 2000) + (line ? ' (line ' + line + ')' : '')];
  }
}`;

export async function prepareScript(source: string, node: JsonObject): Promise<PreparedCode> {
  // `data` belongs to an outer function, so that assigning to it counts as modifying it.
  const code = `(function (data, __node) { 'use strict'; return (function () { ${source}\n})() || data })`;
  const mistake = await findMistake(code);
  const nodeText = JSON.stringify(node);
  const access = accessOf(source);
  const readsClock = /\bDate\b/.test(source);
  const execute: PreparedCode['execute'] = async (step, data) => {
    if (mistake) throw new AppError('script_error', mistake);
    const now = readsClock ? await step.now() : 0;
    const dataText = JSON.stringify(withhold(data, access));
    const text = await inQuickJs(step.timeLimit('a script'), (context) =>
      call(context, code, [dataText, nodeText], now, step),
    );
    if (typeof text !== 'string') throw failure(text.reason, source);
    const output = step.run.admit(parseJson(text, "The script's output"));
    restore(output, data, (value, previous) => step.branch.copyValue(step.run.admit(value, 1, previous)));
    return output;
  };
  return { execute, access, mistake };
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
  code: string,
  texts: string[],
  now: number,
  step: Step,
): string | { reason: string } {
  return Scope.withScope((scope) => {
    const failed = (handle: QuickJSHandle): { reason: string } => {
      const thrown = context.dump(handle);
      return { reason: String(Array.isArray(thrown) ? thrown[0] : (thrown?.message ?? 'null')) };
    };
    const harness = scope.manage(context.evalCode(HARNESS, 'harness')).unwrap();
    const body = scope.manage(context.evalCode(code, 'script'));
    if (body.error) return failed(body.error);
    const random = context.newFunction('random', () => context.newNumber(step.random()));
    const args = [...texts.map((text) => context.newString(text)), context.newNumber(now), random];
    const result = scope.manage(
      context.callFunction(harness, context.undefined, body.value, ...args.map((arg) => scope.manage(arg))),
    );
    if (result.error) return failed(result.error);
    return context.typeof(result.value) === 'string' ? context.getString(result.value) : failed(result.value);
  });
}

function failure(reason: string, source: string): AppError {
  // With no memory left for an error object, QuickJS throws null.
  const isExhausted = reason === 'null' && !/\bthrow\s+null\b/.test(source);
  if (isExhausted || /^(InternalError: )?out of memory/.test(reason)) return outOfMemory();
  if (/^InternalError: string too long/.test(reason)) return new BudgetError('data-size', 'a string is too long');
  if (/^InternalError: stack overflow/.test(reason)) return new BudgetError('depth', 'a script recurses too deeply');
  return new AppError('script_error', `The script threw ${reason}.`);
}
