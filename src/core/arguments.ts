import type { z } from 'zod';
import { AppError } from './errors.ts';
import { inPlainWords, invalidArguments } from './invalid-arguments.ts';
import { exactInputSchema, type JsonSchema } from './json-schema.ts';
import { assertModestJson, MAX_DEPTH, tooDeep } from './json-size.ts';

const NUMBER = /^\s*-?\d+(\.\d+)?\s*$/;

/** Express's parameters and JSONata's results have no prototype. */
function isObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Refuses what Postgres cannot store, and nesting that would overflow a stack. */
export function assertStorable(value: unknown, depth = 0): void {
  if (typeof value === 'string') {
    if (value.includes('\0') || !value.isWellFormed()) {
      throw new AppError('invalid_text', 'The text holds a NUL character or half of a surrogate pair.', {
        fix: 'Remove it and send the text again.',
      });
    }
  } else if (depth > MAX_DEPTH) {
    throw tooDeep();
  } else if (Array.isArray(value)) {
    for (const item of value) assertStorable(item, depth + 1);
  } else if (isObject(value)) {
    for (const key in value) {
      assertStorable(key);
      assertStorable(value[key], depth + 1);
    }
  }
}

function decodeJson(text: string): unknown {
  assertModestJson(text);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function fromText(text: string, schema: JsonSchema): unknown {
  const word = (): string => text.trim().toLowerCase();
  switch (schema.type) {
    case 'integer':
    case 'number':
      return NUMBER.test(text) ? Number(text) : text;
    case 'boolean':
      return word() === 'true' || word() === 'false' ? word() === 'true' : text;
    case 'object':
      return decodeJson(text);
    case 'array': {
      const decoded = decodeJson(text);
      return Array.isArray(decoded) ? decoded : [text];
    }
    default:
      return schema.enum?.find((choice) => typeof choice === 'string' && choice.toLowerCase() === word()) ?? text;
  }
}

function normaliseObject(given: Record<string, unknown>, schema: JsonSchema, path: string): Record<string, unknown> {
  const properties = schema.properties ?? {};
  const entries: [string, unknown][] = [];
  for (const [name, value] of Object.entries(given)) {
    const property = Object.hasOwn(properties, name) ? properties[name] : undefined;
    if (property) {
      // Strict function calling fills the options that it does not use with null or "".
      const unused = value === undefined || value === null || (value === '' && !schema.required?.includes(name));
      if (!unused) entries.push([name, normalise(value, property, `${path}${name}.`)]);
    } else if (schema.additionalProperties) {
      entries.push([name, value]);
    } else {
      const choices = Object.keys(properties);
      throw new AppError('unknown_argument', `There is no argument "${path}${name.slice(0, 80)}".`, {
        fix: choices.length > 0 ? 'Rename it or leave it out.' : 'This takes no arguments.',
        choices,
      });
    }
  }
  return Object.fromEntries(entries);
}

/** Reads a value as its schema's type: models and HTML forms send "5" for 5, and JSON inside strings. */
function normalise(given: unknown, schema: JsonSchema, path: string): unknown {
  const value = typeof given === 'string' ? fromText(given, schema) : given;
  if (schema.type === 'string' && typeof value === 'number') return String(value);
  if (schema.properties && isObject(value)) return normaliseObject(value, schema, path);
  const { items, maxItems = Number.POSITIVE_INFINITY } = schema;
  if (!items || !Array.isArray(value)) return value;
  // One item too many earns the refusal. Zod would describe what is wrong with each of a million.
  return value.slice(0, Number(maxItems) + 1).map((item, index) => normalise(item, items, `${path}${index}.`));
}

export function parseArguments<Input extends z.ZodType>(input: Input, given: unknown): z.output<Input> {
  const normal = normalise(given ?? {}, exactInputSchema(input), '');
  assertStorable(normal);
  const parsed = input.safeParse(normal, { error: inPlainWords });
  if (!parsed.success) throw invalidArguments(parsed.error.issues);
  return parsed.data;
}
