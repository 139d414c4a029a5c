import { describe, expect, test } from 'vitest';
import { loadWorkflow, runWorkflow } from '../../src/features/workflows/engine/index.ts';
import { done, evaluate, run, runNode, set } from './support.ts';

const transform = (id, transforms, edges = []) => ({ id, type: 'transform', transforms, edges });
const loop = (expr, rest = {}) => ({ id: 'l', type: 'loop', expr, edges: ['body'], end_node_id: 'done', ...rest });
const body = { id: 'body', type: 'output' };

describe('sharing', () => {
  test('siblings share nested objects, and snapshots do not change afterwards', async () => {
    const add = (id) => transform(id, [set('acc.n', 'acc.n + 1'), set('top', 'top + 1')]);
    const { seen, actions } = await run([{ id: 's', type: 'switch', edges: ['a', 'b'] }, add('a'), add('b')], {
      acc: { n: 0 },
      top: 0,
    });
    expect([actions[0].data, seen('a')[0], seen('s')[0]]).toEqual([
      { acc: { n: 0 }, top: 0 },
      { acc: { n: 1 }, top: 1 },
      { acc: { n: 2 }, top: 1 },
    ]);
  });

  test("a write below a loop's member reaches the item in its array, but no earlier snapshot or copy", async () => {
    const nodes = [
      transform('t', [set('copy', 'rows')], ['l']),
      loop('rows'),
      transform('body', [set('__each__.ok', 'true')]),
      done,
    ];
    const { result, actions } = await run(nodes, { rows: [{}, {}] });
    expect(result).toMatchObject({ rows: [{ ok: true }, { ok: true }] });
    expect([result.copy, actions[0].data.rows]).toEqual([
      [{}, {}],
      [{}, {}],
    ]);
  });

  test('default data and the input do not leak between runs', async () => {
    const workflow = await loadWorkflow({
      id: 'w',
      data: { a: { n: 0 } },
      nodes: [transform('t', [set('a.n', 'a.n + 1'), set('b.n', 'b.n + 1')], ['done']), done],
    });
    const options = { data: { b: { n: 0 } }, perform: null };
    await runWorkflow(workflow, options);
    expect((await runWorkflow(workflow, options)).result).toEqual({ a: { n: 1 }, b: { n: 1 } });
  });

  test('set copies its source', async () => {
    const { result } = await runNode(
      { type: 'transform', transforms: [set('b', 'a'), set('b.n', '2'), set('all', '$')] },
      { a: { n: 1 } },
    );
    expect(result).toEqual({ a: { n: 1 }, b: { n: 2 }, all: { a: { n: 1 }, b: { n: 2 } } });
  });

  test('an end node cannot alter the recorded result', async () => {
    const nodes = [
      { id: 's', type: 'switch', edges: ['done'], end_node_id: 't' },
      done,
      transform('t', [set('a.n', '2'), set('x', '1')]),
    ];
    expect((await run(nodes, { a: { n: 1 } })).result).toEqual({ a: { n: 1 } });
  });
});

describe('loops', () => {
  test.each([
    ['obj', [{ k: 1 }]],
    ['text', ['ab']],
    ['7', [7]],
    ['nothing', []],
    ['[[1, 2], [3]]', [[1, 2], [3]]],
  ])('over %s', async (expr, items) => {
    const { seen } = await run([loop(expr), body, done], { obj: { k: 1 }, text: 'ab' });
    expect(seen('body').map((data) => data.__each__)).toEqual(items);
  });

  test('over the data itself does not make it hold itself', async () => {
    expect((await run([loop('$'), body, done], { a: 1 })).result).toEqual({ a: 1, __each__: { a: 1 } });
  });

  test('all items take edge 0 before edge 1, and the end node sees the last item that ran', async () => {
    const rules = [
      { type: 'gt', value: 1 },
      { type: 'lt', value: 3 },
    ];
    const { actions, result } = await run([
      loop('[1, 2, 3]', { edges: ['body', 'b'], rules, member: 'i' }),
      body,
      { id: 'b', type: 'output' },
      done,
    ]);
    expect(actions.slice(2, 6).map(({ node, data }) => node.id + data.i)).toEqual(['body2', 'body3', 'b1', 'b2']);
    expect(result).toEqual({ i: 2 });
  });
});

describe('transforms and rules', () => {
  test('deleting an absent key does nothing, and writing through a scalar fails', async () => {
    expect(
      (
        await runNode(
          {
            type: 'transform',
            transforms: [
              { type: 'delete', source: 'a.x' },
              { type: 'delete', source: 'y' },
            ],
          },
          { a: {} },
        )
      ).result,
    ).toEqual({ a: {} });
    expect((await runNode({ type: 'transform', transforms: [set('a.b', '1')] }, { a: 5 })).error.message).toContain(
      '"a" holds 5, not an object',
    );
  });

  test('text is spelled as JSON, and bad numbers fail', async () => {
    const cast = (source, datatype) => runNode({ type: 'transform', transforms: [set('v', source, { datatype })] });
    for (const [source, text] of [
      ['true', 'true'],
      ['null', 'null'],
      ['{"k": 1}', '{"k":1}'],
    ]) {
      expect((await cast(source, 'string')).result.v).toBe(text);
    }
    for (const [source, datatype] of [
      ['"3.5"', 'integer'],
      ['null', 'integer'],
      ['""', 'float'],
      ['"0x1"', 'float'],
      ['"1e999"', 'float'],
    ]) {
      expect((await cast(source, datatype)).status).toBe('failed');
    }
  });

  test.each([
    [{ type: 'eq', value: 1 }, true, false],
    [{ type: 'eq', value: { a: 1, b: [2] } }, { b: [2], a: 1 }, true],
    [{ type: 'contains', value: 'constructor' }, {}, false],
    [{ type: 'gt', value: 1 }, '5', 'fails'],
    [{ type: 'lt', value: 1 }, null, 'fails'],
    [{ type: 'contains', value: 1 }, 15, 'fails'],
    [{ type: 'search', value: 'a' }, 5, 'fails'],
  ])('%j on %j: %s', async (rule, v, expected) => {
    const { error, result } = await runNode({ type: 'switch', expr: 'v', rules: [rule] }, { v });
    expect(error ? 'fails' : result !== null).toBe(expected);
  });
});

describe('expressions', () => {
  test.each([
    ['$now()', '2027-01-02T03:04:05.678Z'],
    ['$map([1], function($v) { $millis() })', 1798859045678],
    ['$eval("$now_utc()")', '2027-01-02T03:04:05.678000+00:00'],
    ['$toMillis("10:00", "[H01]:[m01]")', Date.parse('2027-01-02T10:00Z')],
    ['$parse_utc("2027-01-02 03:04:05.000001-0130")', '2027-01-02T04:34:05.000001+00:00'],
    ['$distinct([{"a": 1, "b": 2}, {"b": 2, "a": 1}, 1, "1", 1])', [{ a: 1, b: 2 }, 1, '1']],
    [
      '("a-b").[$contains("-"), $contains(/z/), $split(/-/)[1], $substringBefore("-"), $substringAfter("-"), $contains(none, "a")]',
      [true, false, 'b', 'a', 'b'],
    ],
    ['$replace("a1b2", /\\d/, function($m) { $m.match & $m.match }, 1)', 'a11b2'],
    ['$sort($shuffle([1..4]))', [1, 2, 3, 4]],
    ['$replace($pad("", 9000, "ab "), /(a|b)+/, "x") = $pad("", 6000, "x ")', true],
    ['$match("a1 b2", /(?<=\\w)(\\d)/).match', ['1', '2']],
    ['($f := function($n) { $n = 0 ? 0 : 1 + $f($n - 1) }; $f(5000))', 5000],
    ['$count($keys([1..20000]{$string($): $}))', 20000],
    ['{"k": [5, 6]}.k#$i.($ + $i)', [5, 7]],
  ])('%s', async (expression, value) => expect(await evaluate(expression)).toEqual(value));

  test.each([
    ['$to_tz("2027-01-02T03:04:05", "UTC")', 'has no offset'],
    ['$to_tz("2027-01-02T03:04:05Z", "Mars/Base")', 'not an IANA time zone'],
    ['$parse_utc("soon")', 'not an ISO 8601'],
    ['$parse("{")', 'is not JSON'],
    ['{"f": $sum}', 'holds a function'],
    ['1 / 0', 'Infinity'],
  ])('%s fails', async (expression, reason) => expect((await evaluate(expression)).message).toContain(reason));
});

describe('the trace', () => {
  test('has ULIDs, links each node to its start, and gives the cause of a failure without stack frames', async () => {
    const { actions, error } = await run([
      { id: 's', type: 'switch', end_node_id: 'bad' },
      transform('bad', [set('x', '$error("no")')]),
    ]);
    expect(actions.map(({ action, node }) => `${action} ${node?.id ?? ''}`.trim())).toEqual([
      'workflow-start',
      'node-start s',
      'node s',
      'node-start bad',
      'node-error bad',
      'node-error s',
      'workflow-failed',
    ]);
    for (const { id, run_id } of actions)
      expect(`${id} ${run_id}`).toMatch(/^[0-9a-hjkmnp-tv-z]{26} [0-9a-hjkmnp-tv-z]{26}$/);
    expect(new Set(actions.map(({ id }) => id)).size).toBe(actions.length);
    expect(actions[2].start_id).toBe(actions[1].id);
    expect(actions[4]).toMatchObject({ exc_type: 'expression_error', traceback: [], usage: [] });
    expect(actions[6].message).toBe('Node "bad" failed. The expression `$error("no")` failed: no.');
    expect(error).toMatchObject({ nodeId: 'bad', step: '2:bad' });
  });
});

test.each([
  [
    { $schema: 'http://json-schema.org/draft-04/schema#', properties: { n: { minimum: 1, exclusiveMinimum: true } } },
    { n: 1 },
    'n must be > 1',
  ],
  [
    { $schema: 'http://json-schema.org/draft-07/schema#', properties: { n: { items: [{ type: 'string' }] } } },
    { n: [1] },
    'n.0 must be string',
  ],
  [{ properties: { n: { prefixItems: [{ pattern: '(?i)^a\\-$' }] } } }, { n: ['b'] }, 'must match pattern'],
  [{ required: ['constructor'] }, {}, 'lacks "constructor"'],
  [
    { properties: { n: { format: 'email' }, d: { default: 1 } }, additionalProperties: false },
    { n: 'x', __mocks__: {} },
    undefined,
  ],
])('the input schema %j', async (json_schema, data, mismatch) => {
  const { error, result } = await run({ id: 'w', event: { json_schema }, nodes: [done] }, data);
  if (mismatch) expect(error.message).toContain(mismatch);
  else expect(result).toEqual({ n: 'x' });
});

test('the supervised text functions can be applied partially', async () => {
  const source = '($first := $substringBefore(?, " "); $fix := $replace(?, /a/, "o"); $fix($first("cat flap")))';
  expect(await evaluate(source)).toBe('cot');
});
