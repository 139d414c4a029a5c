import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { done, NOW, run, runNode, set } from './support.ts';

const rows = Array.from({ length: 3000 }, (_, id) => ({ id }));

describe('what code is sent of a large list', () => {
  test.each([
    ['function', "# Count the data\nif 'n' in data:\n    data.update(n=2)\nreturn [data, None]", rows],
    ['function', "data.setdefault('rows', []).append(7)\nreturn {**data, 'n': 2}", [...rows, 7]],
    [
      'function',
      "if 'rows' not in data:\n    data['rows'] = []\ndata['rows'].append(7)\ndata['n'] = 2\nreturn data",
      [...rows, 7],
    ],
    ['function', "data['rows'] = []\ndata['rows'].append(7)\ndata['n'] = 2\nreturn data", [7]],
    ['function', "data['n'] = sum(len(data[k]) for k in data if k != 'n') // 1500\nreturn data", rows],
    ['script', '// Count the data\nconst { n } = data;\ndata.n = n + 1;\nreturn [data, null];', rows],
    ['script', 'data.rows ??= [];\ndata.rows.push(7);\ndata.n++', [...rows, 7]],
    ['script', 'const { n, ...rest } = data;\ndata.n = Object.values(rest)[0].length / 1500', rows],
  ])('%s %j', async (type, code, expected) => {
    expect((await runNode({ type, [type]: code }, { n: 1, rows })).result).toEqual({ n: 2, rows: expected });
  });
});

describe("a map's items keep their changes to themselves", () => {
  const python = (code) => ({ type: 'function', function: `${code}\nreturn data` });
  const write = (target) => ({ type: 'transform', transforms: [set(target, '1')] });
  test.each([
    ['the item', [python("data['row']['x'] = 1")]],
    ['a named key', [python("data['rows'][0]['x'] = 1")]],
    ['a computed key', [python("key = 'ro' + 'ws'\ndata[key].append(1)")]],
    ['a transform', [{ type: 'output' }, write('acc.x')]],
    ['a loop', [{ type: 'loop', expr: 'rows', member: 'inner' }, write('inner.x')]],
    ['a pick', [{ type: 'pick', expressions: { all: '$' } }, write('all.acc.x')]],
    ['an end node', [{ type: 'switch', edges: [], end_node_id: 'n1' }, write('acc.x')]],
  ])('through %s', async (_, body) => {
    const data = { rows: [{}, {}], acc: {} };
    const map = {
      id: 'map',
      type: 'map',
      expr: 'rows',
      member: 'row',
      collect: '1',
      edges: ['n0'],
      end_node_id: 'done',
    };
    const nodes = body.map((node, index) => ({
      id: `n${index}`,
      edges: body[index + 1] ? [`n${index + 1}`] : [],
      ...node,
    }));
    expect((await run([map, ...nodes, done], data)).result).toEqual({ ...data, results: [1, 1] });
  });
});

test('set copies the items that it carries over from the array it replaces', async () => {
  const nodes = [
    { id: 'fork', type: 'switch', edges: ['grow', 'done'] },
    { id: 'grow', type: 'transform', transforms: [set('rows', '$append(rows, {})')], edges: ['each'] },
    { id: 'each', type: 'loop', expr: 'rows', member: 'row', edges: ['mark'] },
    { id: 'mark', type: 'transform', transforms: [set('row.seen', 'true')] },
    done,
  ];
  expect((await run(nodes, { rows: [{}] })).result).toEqual({ rows: [{}] });
});

describe('a result never depends on the size of the data, or on what was handed in', () => {
  const dataOf = (size) => ({ n: 0, items: Array.from({ length: size }, (_, id) => id), box: { size }, none: null });
  const programs = (statements, endings) =>
    fc
      .tuple(fc.array(fc.constantFrom(...statements), { maxLength: 4 }), fc.constantFrom(...endings))
      .map(([body, ending]) => [...body, ending].join('\n'));
  const sizes = fc.constantFrom(0, 3, 300, 3000);

  test('a script gives what plain JavaScript gives', async () => {
    const code = programs(
      [
        'data.n = data.items.push(7);',
        'data.n += data.items.length;',
        'data.items.push(data.box);',
        'data.items.pop();',
        'data.copy = data.items;',
        'data.box.k = data.n;',
        'data.items.length = 2;',
        "data.n = data['it' + 'ems'].at(-1);",
        'data.items = [...data.items, 1];',
        'data.n = JSON.stringify(data).length;',
        'data.n = Object.keys(data.box);',
        'data.items[data.items.length] = 5;',
        'data.n = Array.isArray(data.items) && 0 in data.items;',
        'data.items.reverse();',
        'data.n = [].concat(data.items).length;',
      ],
      [
        'return data',
        'return { ...data }',
        'return { n: data.items.push(7) }',
        'return { deep: [data] }',
        'return { text: { toJSON: () => JSON.stringify(data) } }',
      ],
    );
    const property = fc.asyncProperty(code, sizes, async (script, size) => {
      const expected = JSON.parse(JSON.stringify(new Function('data', script)(dataOf(size))));
      expect((await runNode({ type: 'script', script }, dataOf(size))).result).toEqual(expected);
    });
    await fc.assert(property, { seed: 12, numRuns: 200 });
  });

  test('a function gives what it gives when it is sent everything', async () => {
    const code = programs(
      [
        "data['items'].append(7)",
        "data['n'] = len(data['items'])",
        "data['items'] = [1]",
        "data['items'] += [2]",
        "data['none'] = 1",
        "data.setdefault('items', []).extend([8])",
        "data['copy'] = data.get('items')",
        "data.update(n='items' in data)",
        "data['n'] = len(data['it' + 'ems'])",
        "data['n'] = len(data['it\\x65ms'])",
        "data['n'] = f\"{data['box']}\"",
        "data['box'] = None",
        "def whole():\n    return data\ndata['n'] = len(whole()['items'])",
        "data['n'] = len({**data}['items'])",
        "data.pop('none', 0)",
      ],
      ['return data', "return {**data, 'last': 1}", 'return [data]'],
    );
    const property = fc.asyncProperty(code, sizes, async (body, size) => {
      const outcome = async (source) => (await runNode({ type: 'function', function: source }, dataOf(size))).result;
      expect(await outcome(body)).toEqual(await outcome(`everything = data\n${body}`));
    });
    await fc.assert(property, { seed: 12, numRuns: 120 });
  });
});

test('a script reads the clock however it spells it', async () => {
  const { result } = await runNode({
    type: 'script',
    script: "try { data.t = globalThis['Da' + 'te'].now() } catch {}",
  });
  expect(result).toEqual({ t: NOW });
});

test('a Python integer that JSON would round fails its node', async () => {
  const python = (code) => runNode({ type: 'function', function: code }, { given: 1e20 });
  expect((await python("data['id'] = 2**53 + 1\nreturn data")).error.message).toContain('beyond 2^53');
  expect((await python("return {'id': 2**53, 'same': data['given']}")).result).toEqual({ id: 2 ** 53, same: 1e20 });
});
