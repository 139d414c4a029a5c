import { AppError } from '../../../core/errors.ts';
import { BudgetError, megabytes } from './budget.ts';
import { type Json, type JsonObject, write } from './json.ts';

/** Deep enough for any real document, and shallow enough for every recursive reader of JSON. */
export const MAX_NESTING = 200;

export const tooDeep = (): BudgetError =>
  new BudgetError('depth', `data is nested more than ${MAX_NESTING} levels deep`);
export const tooLarge = (limit: number): BudgetError =>
  new BudgetError('data-size', `data grew past ${megabytes(limit)}`);

/** With `shareArrays`, arrays and all inside them are shared with the original: right when nothing writes there. */
export function copyJson<T extends Json>(value: T, shareArrays = false, depth = 0): T {
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_NESTING) throw tooDeep();
  if (Array.isArray(value)) return shareArrays ? value : (value.map((item) => copyJson(item, false, depth + 1)) as T);
  const copy: JsonObject = {};
  for (const key of Object.keys(value)) {
    const child = (value as JsonObject)[key];
    if (child !== undefined) write(copy, key, copyJson(child, shareArrays, depth + 1));
  }
  return copy as T;
}

/** Large arrays that were surveyed, so that carrying one through many steps costs nothing more. */
const surveyed = new WeakMap<object, { size: number; height: number }>();
const WORTH_REMEMBERING = 256;

export const knownSize = (value: object): number | undefined => surveyed.get(value)?.size;

/** For an array that was changed in place. */
export function forgetSize(value: object): void {
  surveyed.delete(value);
}

/** Measures a value against the budget and makes it plain JSON, keeping the identity of what already is. */
export class Survey {
  size = 0;
  private deepest = 0;

  constructor(private readonly limit: number) {}

  /** `previous` is the value being replaced: when an array only grew, just its new items are examined. */
  visit(value: unknown, depth = 0, previous?: Json): Json {
    this.grow(typeof value === 'string' ? value.length + 3 : 5, depth);
    if (value === undefined || value === null) return null;
    if (typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return value as Json;
    if (Array.isArray(value)) return this.visitArray(value, depth, previous);
    const object = value as JsonObject;
    if (typeof value !== 'object' || object._jsonata_lambda === true || object._jsonata_function === true) {
      const kind = typeof value === 'number' ? String(value) : 'a function';
      throw new AppError('invalid_value', `The result holds ${kind}, which is not a JSON value.`);
    }
    if (Object.getPrototypeOf(object) === null) Object.setPrototypeOf(object, Object.prototype);
    for (const key of Object.keys(object)) {
      this.size += key.length + 3;
      const child = this.visit(object[key], depth + 1);
      if (child !== object[key]) write(object, key, child);
    }
    return object;
  }

  private visitArray(value: Json[], depth: number, previous?: Json): Json[] {
    const known = surveyed.get(value);
    if (known) {
      this.grow(known.size, depth + known.height);
      return value;
    }
    // JSONata marks its own arrays with properties that would change how later expressions treat them.
    const array = 'sequence' in value || 'cons' in value ? value.slice() : value;
    const { size: sizeBefore, deepest: deepestBefore } = this;
    this.deepest = depth;
    let index = 0;
    const prefix = Array.isArray(previous) && surveyed.get(previous);
    if (prefix && startsWith(array, previous)) {
      this.grow(prefix.size, depth + prefix.height);
      index = previous.length;
    }
    for (; index < array.length; index++) {
      const item = this.visit(array[index], depth + 1);
      if (item !== array[index]) array[index] = item;
    }
    const size = this.size - sizeBefore;
    if (size > WORTH_REMEMBERING) surveyed.set(array, { size, height: this.deepest - depth });
    this.deepest = Math.max(this.deepest, deepestBefore);
    return array;
  }

  private grow(size: number, depth: number): void {
    this.size += size;
    if (this.size > this.limit) throw tooLarge(this.limit);
    if (depth > MAX_NESTING) throw tooDeep();
    if (depth > this.deepest) this.deepest = depth;
  }
}

function startsWith(array: Json[], prefix: Json[]): boolean {
  for (let index = 0; index < prefix.length; index++) if (array[index] !== prefix[index]) return false;
  return true;
}
