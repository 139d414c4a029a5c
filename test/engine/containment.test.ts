import { describe, expect, test } from 'vitest';
import { done, evaluate, run, runNode, set } from './support.ts';

const quick = { budgets: { evaluationMs: 300 } };
const script = (script, data = null, options = {}) => runNode({ type: 'script', script }, data, options);
const python = (code, data = null, options = {}) => runNode({ type: 'function', function: code }, data, options);
const endless = (...transforms) => [{ id: 't', type: 'transform', transforms, edges: ['t'] }];
const untraced = { onAction: undefined };

describe('ordinary work meets no budget', () => {
  const rows = Array.from({ length: 10_000 }, (_, id) => ({ id, title: `Row ${id}` }));
  test.each([
    ['transform', { transforms: [set('n', 'n + 1')] }],
    ['transform', { transforms: [set('n', 'n + 1'), set('__each__.seen', 'true')] }],
    ['function', { function: "data['n'] += 1\nreturn data" }],
  ])('10,000 items through a %s', async (type, fields) => {
    const nodes = [
      { id: 'l', type: 'loop', expr: 'rows', edges: ['b'], end_node_id: 'done' },
      { id: 'b', type, ...fields },
      done,
    ];
    expect((await run(nodes, { rows, n: 0 }, { snapshots: false })).result.n).toBe(10_000);
  });

  test.each([
    ['script', 'data.n += 1; data.all.push({ n: data.n }, { n: -data.n })'],
    [
      'function',
      "data['n'] += 1\ndata['all'].append({'n': data['n']})\ndata['all'].extend([{'n': -data['n']}])\nreturn data",
    ],
  ])('a cycle of 5,000 pages that a %s gathers', async (type, code) => {
    const rules = [
      { type: 'lt', value: 5000 },
      { type: 'gte', value: 5000 },
    ];
    const nodes = [
      { id: 'c', type, [type]: code, edges: ['s'] },
      { id: 's', type: 'switch', expr: 'n', rules, edges: ['c', 'done'] },
      done,
    ];
    const expected = Array.from({ length: 5000 }, (_, index) => [{ n: index + 1 }, { n: -index - 1 }]).flat();
    expect((await run(nodes, { n: 0, all: [] }, { snapshots: false })).result.all).toEqual(expected);
  });

  test('a cycle of 5,000 pages that gathers its items', async () => {
    const transforms = [set('n', 'n + 1'), set('all', '$append(all, [{"page": n}, {"page": n}])')];
    const rules = [
      { type: 'lt', value: 5000 },
      { type: 'gte', value: 5000 },
    ];
    const nodes = [
      { id: 'a', type: 'switch', edges: ['t'] },
      { id: 't', type: 'transform', transforms, expr: 'n', rules, edges: ['a', 'done'] },
      done,
    ];
    expect((await run(nodes, { n: 0, all: [] }, { snapshots: false })).result.all).toHaveLength(10_000);
  });
});

describe('past a budget the run fails with its name', () => {
  test.each([
    ['depth', endless(), {}],
    ['depth', [{ id: 'g', type: 'output', edges: ['g'] }], {}],
    ['depth', endless(set('a', '[{"a": a}]')), {}],
    ['depth', [{ id: 'm', type: 'map', expr: '[1]', edges: ['m'] }], {}],
    ['step', [{ id: 'l', type: 'loop', expr: '[1..1000]', edges: ['done'], on_error: 'done' }, done], { steps: 500 }],
    ['time', endless(), { timeMs: 1, depth: 1e9 }],
    ['data-size', endless(set('s', 's & s & "x"')), {}],
    ['data-size', endless(set('a', '[{"l": a, "r": a}]')), {}],
    [
      'data-size',
      [{ id: 't', type: 'transform', transforms: [...'abcdefgh'].map((key) => set(key, '$pad("", 900)')) }],
      { dataBytes: 4000 },
    ],
    [
      'memory',
      [{ id: 't', type: 'transform', transforms: [set('a', '[1..100000]')], edges: ['t', 'done'] }, done],
      { memoryBytes: 5e7 },
    ],
  ])('%s, in case %#', async (name, nodes, budgets) => {
    const { error } = await run(nodes, null, { budgets, ...untraced });
    expect(error.message).toContain(`its ${name} budget`);
  });

  test.each([
    ['time', '($f := function() { $f() }; $f())'],
    ['time', '$count([1..9999].([1..9999].(1)[0]))'],
    ['time', '$contains($pad("", 60, "a") & "!", /^(a+)+\\1$/)'],
    ['time', "$eval(\"$match($pad('', 60, 'a'), /(a|aa)*(?=b)/)\")"],
    ['time', '$replace($pad("", 1e6, "a"), /a/, $pad("", 1e4, "$0"))'],
    ['data-size', '$contains($pad("", 1e7, "a"), $pad("", 1e4, "a") & "b" & $pad("", 1e4, "a"))'],
    ['data-size', '[1..99999999]'],
    ['data-size', '($big := [1..100000]; $count([1..9999].$big))'],
    ['data-size', '$string($reduce([1..90], function($v, $i) { {"l": $v, "r": $v} }, 1))'],
    ['data-size', '$length($reduce([1..90], function($v, $i) { $v & $v }, "x"))'],
  ])('%s, in %s', async (name, expression) => {
    expect((await evaluate(expression, null, name === 'time' ? quick : {})).message).toContain(`its ${name} budget`);
  });

  test('endless recursion in an expression', async () => {
    expect(
      (await evaluate('($f := function() { 1 + $f() }; $f())', null, { budgets: { evaluationMs: 80_000 } })).code,
    ).toBe('depth_budget');
  });

  test('catastrophic patterns in a rule and in a schema, and a schema that multiplies itself', async () => {
    const data = { v: `${'a'.repeat(60)}!` };
    const withSchema = (json_schema) => run({ id: 'w', event: { json_schema } }, data, quick);
    const $defs = Object.fromEntries(
      Array.from({ length: 50 }, (_, i) => [`d${i}`, { allOf: [0, 1].map(() => ({ $ref: `#/$defs/d${i + 1}` })) }]),
    );
    expect(
      (await runNode({ type: 'switch', expr: 'v', rules: [{ type: 'match', value: '(a+)+(?=b)' }] }, data)).error.code,
    ).toBe('time_budget');
    expect((await withSchema({ properties: { v: { pattern: '^(a+)+$' } } })).error.code).toBe('time_budget');
    expect((await withSchema({ $defs: { ...$defs, d50: {} }, $ref: '#/$defs/d0' })).error.code).toBe('time_budget');
    expect((await withSchema({ $ref: '#' })).error.code).toBe('depth_budget');
  });

  test('a template of nested loops, and deeply nested input', async () => {
    const prompt = `${'{{#each @root.a}}'.repeat(5)}x${'{{/each}}'.repeat(5)}`;
    expect((await runNode({ type: 'openai', model: 'm', prompt }, { a: Array(500).fill(0) }, quick)).error.code).toBe(
      'time_budget',
    );
    expect((await run([done], JSON.parse(`${'{"a":'.repeat(3000)}1${'}'.repeat(3000)}`))).error.code).toBe(
      'depth_budget',
    );
  });

  test.each([
    ['time', 'for (;;) try { for (;;); } catch {}'],
    ['time', '/^(a+)+$/.test("a".repeat(60) + "!")'],
    ['depth', 'const f = () => f() + 1; f()'],
    ['depth', 'let a = []; for (let i = 0; i < 1e5; i++) a = [a]; return { a }'],
    ['memory', 'const a = []; for (;;) a.push(new Uint8Array(1e7))'],
    ['memory', 'return { s: "x".repeat(1e9).toUpperCase() }'],
  ])('%s, in the script %s, and the next script works', async (name, code) => {
    expect((await script(code, null, name === 'time' ? quick : {})).error.message).toContain(`its ${name} budget`);
    expect((await script('return { ok: true }')).result).toEqual({ ok: true });
  });

  test.each([
    ['time_budget', 'while True:\n  try:\n    pass\n  except BaseException:\n    pass'],
    ['time_budget', 'return 9 ** 99999999'],
    ['depth_budget', 'def f():\n  return f()\nreturn f()'],
    ['depth_budget', "data['self'] = [data]\nreturn data"],
    ['memory_budget', "return {'s': 'x' * 10**10}"],
    ['function_error', "a = []\nfor i in range(200000):\n  a = [a]\nreturn {'s': __json.dumps(a)}"],
  ])('%s, in the Python %j, and the next function works', async (code, source) => {
    expect((await python(source, null, code === 'time_budget' ? quick : {})).error.code).toBe(code);
    expect((await python("return {'ok': True}")).result).toEqual({ ok: true });
  });
});

describe('nothing reaches the host', () => {
  test('__proto__ and constructor are ordinary keys', async () => {
    const transforms = [
      set('__proto__.a', '1'),
      set('constructor.prototype.b', '2'),
      set('c', 'toString'),
      { type: 'delete', source: 'valueOf.name' },
    ];
    const nodes = [
      { id: 't', type: 'transform', transforms, edges: ['s'] },
      { id: 's', type: 'script', script: 'data.__proto__.s = 3; Object.prototype.leak = 1', edges: ['f'] },
      { id: 'f', type: 'function', function: "data['__proto__']['f'] = 4\nreturn data", edges: ['done'] },
      done,
    ];
    const { result } = await run(nodes);
    expect(JSON.stringify(result)).toBe(
      '{"__proto__":{"a":1,"s":3,"f":4},"constructor":{"prototype":{"b":2}},"c":null}',
    );
    const picked = await run(
      `{"id": "w", "nodes": [{"id": "p", "type": "pick", "expressions": {"__proto__": "{'x': 1}"}, "edges": ["r"]}, {"id": "r", "type": "result"}]}`,
    );
    expect(JSON.stringify(picked.result)).toBe('{"__proto__":{"x":1}}');
    await evaluate('$ ~> |__proto__|{"t": 1}|');
    expect(Object.keys(Object.prototype)).toEqual([]);
  });

  test('a script has no I/O and a fresh context', async () => {
    const names = ['process', 'require', 'fetch', 'console', 'std', 'os', 'setTimeout', 'kept'];
    await script('globalThis.kept = 1');
    const { result } = await script(
      `return { found: ${JSON.stringify(names)}.filter((name) => name in Math.random.constructor('return this')()) }`,
    );
    expect(result).toEqual({ found: [] });
  });

  test.each([
    "open('package.json').read()",
    'import os',
    'print(1)',
    "__import__('os')",
    "exec('1')",
    "(lambda f: f('package.json'))(open)",
  ])('Python cannot %s', async (code) => {
    expect((await python(`${code}\nreturn data`)).error.code).toBe('function_error');
  });
});

test('a busy run can be cancelled', async () => {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), 20);
  const budgets = { steps: 1e12, depth: 1e12 };
  expect((await run(endless(), null, { signal: stop.signal, budgets, ...untraced })).status).toBe('cancelled');
});
