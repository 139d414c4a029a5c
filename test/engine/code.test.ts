import { describe, expect, test, vi } from 'vitest';
import { done, run, runNode } from './support.ts';

const outputs = ['a', 'b', 'c'].map((id) => ({ id, type: 'output' }));
const big = Array.from({ length: 3000 }, (_, index) => index);

describe.each([
  [
    'script',
    {
      array: 'return [{ x: 1 }, null, { id: __node.id }]',
      fail: '\nnull.x',
      pass: 'return { ...data, n: 1 }',
      all: 'return { n: Object.values(data)[0].length }',
    },
  ],
  [
    'function',
    {
      array: "return [{'x': 1}, None, {'id': node.id}]",
      fail: "\ndata['x']",
      pass: "return {**data, 'n': 1}",
      all: "return {'n': len(list(data.values())[0])}",
    },
  ],
])('a %s node', (type, code) => {
  test('sends element i of an array to edge i', async () => {
    const { seen } = await run([{ id: 'n', type, [type]: code.array, edges: ['a', 'b', 'c'] }, ...outputs]);
    expect(['a', 'b', 'c'].map(seen)).toEqual([[{ x: 1 }], [], [{ id: 'n' }]]);
  });

  test('runs without edges, and names the line that failed', async () => {
    expect((await run([{ id: 'n', type, [type]: code.fail }])).error.message).toMatch(/(Type|Key)Error.*\(line 2\)/);
  });

  test('passes on large values that it does not read, and sees those that it does', async () => {
    expect((await runNode({ type, [type]: code.pass }, { big })).result).toEqual({ big, n: 1 });
    expect((await runNode({ type, [type]: code.all }, { big })).result).toEqual({ n: 3000 });
  });
});

test('a script’s local time is UTC on any machine, and a zone that it would ignore is refused', async () => {
  vi.stubEnv('TZ', 'America/New_York');
  const times = "[new Date(2027, 6, 1, 9), new Date('2027-07-01T09:00'), new Date().getHours(), String(new Date(0))]";
  expect((await runNode({ type: 'script', script: `return { times: ${times} }` })).result.times).toEqual([
    '2027-07-01T09:00:00.000Z',
    '2027-07-01T09:00:00.000Z',
    3,
    'Thu Jan 01 1970 00:00:00 GMT+0000',
  ]);
  expect(new Date(0).getTimezoneOffset()).toBe(300);
  const script = "data.day = new Date().toLocaleDateString('en', { timeZone: 'Asia/Tokyo' })";
  expect((await runNode({ type: 'script', script })).error.message).toContain('takes no options');
});

test('a script is strict, synchronous, works on a copy and reads the run’s clock', async () => {
  const script = (script) => runNode({ type: 'script', script }, { text: 'é\u0000😀' });
  expect((await script('x = 1')).error.message).toContain('ReferenceError');
  expect((await script('return Promise.resolve({})')).error.message).toContain('must be synchronous');
  expect((await script('throw null')).error.code).toBe('script_error');
  expect((await script('data.t = [new Date(), Date.now(), new Date(0), new Date() instanceof Date]')).result).toEqual({
    text: 'é\u0000😀',
    t: ['2027-01-02T03:04:05.678Z', 1798859045678, '1970-01-01T00:00:00.000Z', true],
  });
  const nodes = [
    { id: 's', type: 'switch', edges: ['n', 'done'] },
    { id: 'n', type: 'script', script: 'data.acc.n = 1' },
    done,
  ];
  expect((await run(nodes, { acc: { n: 0 } })).result).toEqual({ acc: { n: 0 } });
});

test('Python changes the live data: nested writes are shared, rebinding is not', async () => {
  const code =
    "data['log'].append(data['row']['id'])\ndata['row']['ok'] = True\ndata['own'] = {'n': 1}\ndel data['acc']['x']";
  const nodes = [
    { id: 'l', type: 'loop', expr: 'rows', member: 'row', edges: ['s'] },
    { id: 's', type: 'switch', edges: ['f', 'done'] },
    { id: 'f', type: 'function', function: code },
    done,
  ];
  const { result } = await run(nodes, { rows: [{ id: 7 }], log: [], own: { n: 0 }, acc: { x: 1 } });
  expect(result).toEqual({ rows: [{ id: 7, ok: true }], row: { id: 7, ok: true }, log: [7], own: { n: 0 }, acc: {} });
});

test('a script that assigns to data and returns nothing passes the new value on', async () => {
  expect((await runNode({ type: 'script', script: 'data = { ...data, b: 2 }' }, { a: 1 })).result).toEqual({
    a: 1,
    b: 2,
  });
});
