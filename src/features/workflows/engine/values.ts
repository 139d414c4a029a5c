import { AppError } from '../../../core/errors.ts';
import { BudgetError, megabytes } from './budget.ts';
import { type Json, type JsonObject, write } from './json.ts';
import { isFunction, isMarked } from './jsonata-internals.ts';

/** Deep enough for any real document, and shallow enough for every recursive reader of JSON. */
export const MAX_NESTING = 200;

export const tooDeep = (): BudgetError =>
  new BudgetError('depth', `data is nested more than ${MAX_NESTING} levels deep`);
export const tooLarge = (limit: number): BudgetError =>
  new BudgetError('data-size', `data grew past ${megabytes(limit)}`);

/** At worst a search takes the product of the two lengths, and it cannot be interrupted. */
export function checkSearchSize(text: string, sought: string): void {
  if (text.length * sought.length > 2e10)
    throw new BudgetError('data-size', 'a text and the text sought in it are too long');
}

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

/** Large arrays that were measured, so that carrying one through many steps costs nothing more. */
const measured = new WeakMap<object, { size: number; height: number }>();
const WORTH_REMEMBERING = 256;

export const knownSize = (value: object): number | undefined => measured.get(value)?.size;

/** For an array that was changed in place. */
export function forgetSize(value: object): void {
  measured.delete(value);
}

/** Measures a value against the budget and makes it plain JSON, keeping the identity of what already is. */
export class JsonSizer {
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
    if (typeof value !== 'object' || isFunction(object)) {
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

  /** Adds items to an array in place, examining only those. */
  append(array: Json[], items: Json[]): void {
    const shape = measured.get(array);
    measured.delete(array);
    for (const item of items) array.push(item);
    this.visit(shape ? items : array);
    if (shape) measured.set(array, { size: shape.size + this.size, height: Math.max(shape.height, this.deepest) });
  }

  private visitArray(value: Json[], depth: number, previous?: Json): Json[] {
    const known = measured.get(value);
    if (known) {
      this.grow(known.size, depth + known.height);
      return value;
    }
    const array = isMarked(value) ? value.slice() : value;
    const { size: sizeBefore, deepest: deepestBefore } = this;
    this.deepest = depth;
    const before = Array.isArray(previous) ? previous : [];
    const shape = measured.get(before);
    const offset = shape && offsetOf(before, array);
    for (let index = 0; index < array.length; index++) {
      if (shape && index === offset) {
        this.grow(shape.size, depth + shape.height);
        index += before.length - 1;
        continue;
      }
      const item = this.visit(array[index], depth + 1);
      if (item !== array[index]) array[index] = item;
    }
    const size = this.size - sizeBefore;
    if (size > WORTH_REMEMBERING) measured.set(array, { size, height: this.deepest - depth });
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

/** Where `part` lies in `array`, if the array only grew at one end. Comparing references is far cheaper than a visit. */
export function offsetOf(part: unknown[], array: unknown[]): number | undefined {
  if (part.length > array.length) return undefined;
  const offset = array[0] === part[0] ? 0 : array.length - part.length;
  for (let index = 0; index < part.length; index++) if (array[offset + index] !== part[index]) return undefined;
  return offset;
}
