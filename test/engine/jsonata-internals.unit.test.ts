import jsonata from 'jsonata';
import { expect, test } from 'vitest';
import * as internals from '../../src/features/workflows/engine/jsonata-internals.ts';

test('hooks see each operation, the outermost bindings and the clock', async () => {
  const expression = jsonata('($token := 1; $millis())');
  const token = {};
  const seen = new Set();
  internals.addHook(expression, 'entry', (_node, _input, environment) => internals.setClock(environment, 42));
  internals.addHook(
    expression,
    'exit',
    (_node, _input, environment) => void seen.add(internals.outermostBinding(environment, 'token')),
  );
  expect([await expression.evaluate({}, { token }), [...seen]]).toEqual([42, [token]]);
});

test('functions and sequences bear the marks that are looked for', async () => {
  const value = (source) => jsonata(source).evaluate({ rows: [{ a: 1 }, { a: 2 }] });
  expect([await value('$sum'), await value('function() { 1 }')].map(internals.isFunction)).toEqual([true, true]);
  expect(internals.holdsEnvironment(await value('function() { 1 }'))).toBe(true);
  expect(internals.isMarked(await value('rows.a'))).toBe(true);
  expect((await internals.builtIn<(a: string, b: string) => string>('substringAfter'))('a-b', '-')).toBe('b');
});
