import { type JSONPath, parse, visit } from 'jsonc-parser';
import type { z } from 'zod';
import { inPlainWords } from '../../../core/invalid-arguments.ts';
import { assertModestJson } from '../../../core/json-size.ts';
import { invalidFile, lineAt, MOST_VALUES } from './records.ts';

const OPTIONS = { allowTrailingComma: true };

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The slower, forgiving reading takes comments and trailing commas, and knows where a mistake is. */
function parseForgiving(text: string): unknown {
  const refuse = (offset: number): never => {
    throw invalidFile(`Line ${lineAt(text, offset)} is not valid JSON.`);
  };
  try {
    // Stops at the first mistake, where `parse` would collect them all.
    visit(text, { onError: (_code, offset) => refuse(offset) }, OPTIONS);
    return parse(text, [], OPTIONS);
  } catch (error) {
    if (error instanceof RangeError) throw invalidFile('The JSON is nested too deeply to be a list of tasks.');
    throw error;
  }
}

/** Not "[Draft] Tasks", which is a title. */
const JSON_START = /^\s*(\/[/*]|\{\s*["}/]|\[\s*([{[\]/]|"[^"\n]*"\s*,|$))/;
/** The break between objects that stand one on each line, with no list around them. */
const NEXT_OBJECT = /\}[ \t]*,?(?=\s*\n\s*\{)/g;

export const looksLikeJson = (text: string): boolean => JSON_START.test(text);

export const withObjectsListed = (text: string): string =>
  /^\s*\{.*\}[ \t]*,?\s*\n\s*\{/.test(text) ? `[${text.replace(NEXT_OBJECT, '},')}]` : text;

export function parseJson(text: string): unknown {
  assertModestJson(text, MOST_VALUES);
  try {
    return JSON.parse(text);
  } catch {
    return parseForgiving(text);
  }
}

export function lineOf(text: string, path: (string | number)[]): number {
  let found = 0;
  const note = (_offset: number, _length: number, line: number, _column: number, pathHere: () => JSONPath): void => {
    if (pathHere().join() === path.join()) found = line;
  };
  visit(text, { onObjectBegin: note, onArrayBegin: note, onLiteralValue: (_value, ...rest) => note(...rest) }, OPTIONS);
  return found + 1;
}

/** Checks an app's export against what its reader expects. */
export function shaped<Shape extends z.ZodType>(shape: Shape, document: unknown, text: string): z.output<Shape> {
  const parsed = shape.safeParse(document, { error: inPlainWords });
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues as [z.core.$ZodIssue];
  const keys = path as (string | number)[];
  throw invalidFile(`Line ${lineOf(text, keys.slice(0, -1))}: "${keys.at(-1)}" ${message}.`);
}
