// Every reach past JSONata's documented interface is here. Its version is pinned, and
// test/engine/jsonata-internals.unit.test.ts fails if an upgrade moves any of these.
import type jsonata from 'jsonata';

type Hook = (node: jsonata.ExprNode, input: unknown, environment: jsonata.Environment, result: unknown) => void;

/** Calls back before or after each operation. Nothing public can interrupt an expression or weigh what it builds. */
export function addHook(expression: jsonata.Expression, when: 'entry' | 'exit', hook: Hook): void {
  expression.assign(Symbol.for(`jsonata.__evaluate_${when}`) as unknown as string, hook);
}

/** A binding that was passed to `evaluate`, which no assignment in an inner scope can hide. */
export const outermostBinding = (environment: jsonata.Environment, name: string): object =>
  (environment as jsonata.Environment & { base: jsonata.Environment }).base.lookup(name);

/** $now, $millis and $toMillis all read this field, which inner scopes inherit. */
export function setClock(environment: jsonata.Environment, millis: number): void {
  Object.assign(environment, { timestamp: new Date(millis) });
}

export async function builtIn<Implementation>(name: string): Promise<Implementation> {
  const { default: compile } = await import('jsonata');
  return (await compile(`$${name}`).evaluate({})).implementation;
}

export const isFunction = (value: object): boolean => {
  const marks = value as { _jsonata_lambda?: unknown; _jsonata_function?: unknown };
  return marks._jsonata_lambda === true || marks._jsonata_function === true;
};

/** Closures and tuple streams hold JSONata's environment, which is not data. */
export const holdsEnvironment = (value: object): boolean =>
  ('_jsonata_lambda' in value && 'environment' in value) || 'tupleStream' in value;

/** JSONata marks its own arrays with properties that change how later expressions treat them. */
export const isMarked = (array: unknown[]): boolean => 'sequence' in array || 'cons' in array;

export const markedLike = <Item>(original: unknown[], array: Item[]): Item[] =>
  'sequence' in original ? Object.assign(array, { sequence: true }) : array;
