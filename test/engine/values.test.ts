import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonSizer } from '../../src/features/workflows/engine/values.ts';
import { run, set } from './support.ts';

const sizeOf = (value, previous?) => {
  const sizer = new JsonSizer(Infinity);
  sizer.visit(value, 0, previous);
  return sizer.size;
};

test('a size that reuses an earlier measurement equals one taken afresh', () => {
  const items = (minLength) => fc.array(fc.jsonValue({ maxDepth: 2 }), { minLength });
  const property = fc.property(items(0), items(60), items(0), (before, kept, after) => {
    sizeOf(kept);
    for (const grown of [
      [...kept, ...after],
      [...before, ...kept],
      [...before, ...kept, ...after],
    ]) {
      expect(sizeOf(grown, kept)).toBe(sizeOf(structuredClone(grown)));
    }
  });
  fc.assert(property, { seed: 6, numRuns: 50 });
});

test('sharing arrays between copies never shows: a workflow gives the same trace when nothing is shared', async () => {
  const path = fc.constantFrom('a', 'b', 'a.x', 'b.x', 'i', 'i.x', 'p', 'p.x', 'rows');
  const source = fc.constantFrom(
    '1',
    'a',
    'b',
    'i',
    'p',
    'rows',
    'rows[0]',
    '{"x": rows[0]}',
    '$append(rows, a)',
    '[a, b]',
    '[[*]]',
    '[$]',
  );
  const edges = (index) =>
    fc.subarray(
      [1, 2, 3, 4].filter((n) => n > index).map((n) => `n${n}`),
      { maxLength: Math.min(2, 4 - index) },
    );
  const node = (index) =>
    fc
      .tuple(
        fc.oneof(
          {
            weight: 3,
            arbitrary: fc.tuple(path, source).map(([to, from]) => ({ type: 'transform', transforms: [set(to, from)] })),
          },
          source.map((p) => ({ type: 'pick', expressions: { p, rows: 'rows' } })),
          fc.constantFrom({ type: 'loop', expr: 'rows', member: 'i' }, { type: 'result' }, { type: 'switch' }),
        ),
        edges(index),
      )
      .map(([fields, edges]) => ({ id: `n${index}`, ...fields, edges }));
  // Never visited, but its presence makes every copy a deep one.
  const unshare = { id: 'unused', type: 'function', function: 'pass' };
  const trace = async (nodes) =>
    (await run(nodes, { a: {}, rows: [{}, {}] })).actions.map(({ data, result }) => data ?? result);
  const property = fc.asyncProperty(fc.tuple(...[0, 1, 2, 3, 4].map(node)), async (nodes) => {
    expect(await trace(nodes)).toEqual(await trace([...nodes, unshare]));
  });
  await fc.assert(property, { seed: 6, numRuns: 1000 });
});
