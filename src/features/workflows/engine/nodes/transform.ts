import { AppError } from '../../../../core/errors.ts';
import type { Definition, TransformDefinition } from '../format/schema.ts';
import { isObject, isTruthy, type Json, type JsonObject, preview, read, toText, write } from '../json.ts';
import type { Step, Work } from '../step.ts';
import type { NodeCompiler } from './compiler.ts';
import { compileSwitch } from './routing.ts';

type Operation = (step: Step, data: JsonObject) => Promise<void> | void;
interface DataPath {
  parents: string[];
  key: string;
}

export async function compileTransform(node: Definition<'transform'>, compiler: NodeCompiler): Promise<Work> {
  const operations: Operation[] = [];
  for (const [index, transform] of node.transforms.entries()) {
    operations.push(await compileOperation(transform, index, compiler));
  }
  const route = await compileSwitch(node, compiler);
  return async (step, data) => {
    for (const operation of operations) await operation(step, data);
    return await route(step, data);
  };
}

async function compileOperation(
  transform: TransformDefinition,
  index: number,
  compiler: NodeCompiler,
): Promise<Operation> {
  const pathOf = (text: string): DataPath => {
    const parents = text.split('.');
    const key = parents.pop() ?? '';
    if (parents[0] !== undefined) compiler.writes.below.add(parents[0]);
    return { parents, key };
  };
  const removed = transform.type === 'set' ? undefined : pathOf(transform.source);
  const remove = (data: JsonObject): void => {
    if (removed) delete parentAt(data, removed)?.[removed.key];
  };
  if (transform.type === 'delete') return (_, data) => remove(data);

  const source = await compiler.expression(['transforms', index, 'source'], transform.source);
  const target = pathOf(transform.target);
  const convert = transform.datatype ? CONVERSIONS[transform.datatype] : undefined;
  const storedArrays = new WeakSet<Json[]>();
  return async (step, data) => {
    const found = await source(step, data);
    const previous = read(parentAt(data, target) ?? {}, target.key);
    const { run } = step;
    const stored = convert
      ? run.admit(convert(run.admit(found)))
      : run.admitCopy(
          found,
          target.parents.length + 1,
          previous,
          Array.isArray(previous) && storedArrays.has(previous),
        );
    if (Array.isArray(stored)) storedArrays.add(stored);
    write(makeParents(data, target), target.key, stored);
    remove(data);
  };
}

function parentAt(data: JsonObject, { parents }: DataPath): JsonObject | undefined {
  let object = data;
  for (const key of parents) {
    const child = read(object, key);
    if (!isObject(child)) return undefined;
    object = child;
  }
  return object;
}

function makeParents(data: JsonObject, path: DataPath): JsonObject {
  let object = data;
  for (const key of path.parents) {
    if (!Object.hasOwn(object, key)) write(object, key, {});
    const child = object[key] ?? null;
    if (!isObject(child)) {
      const target = [...path.parents, path.key].join('.');
      throw new AppError('transform_error', `Cannot write ${target}: "${key}" holds ${preview(child)}, not an object.`);
    }
    object = child;
  }
  return object;
}

function toNumber(value: Json, spelling: RegExp, datatype: string): number {
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  if (typeof value === 'string' && spelling.test(value.trim())) return Number(value.replaceAll('_', ''));
  throw new AppError('transform_error', `Cannot convert ${preview(value)} to ${datatype}.`);
}

const CONVERSIONS: Record<'string' | 'integer' | 'float' | 'boolean', (value: Json) => Json> = {
  string: toText,
  // Adding zero turns -0 into 0.
  integer: (value) => Math.trunc(toNumber(value, /^[+-]?\d+(_\d+)*$/, 'an integer')) + 0,
  float: (value) => toNumber(value, /^[+-]?(\d+(_\d+)*(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i, 'a float'),
  boolean: isTruthy,
};
