import { describe, expect, test } from 'vitest';
import { accessOf } from '../../src/features/workflows/engine/code/withheld.ts';
import { done, run, runNode, set } from './support.ts';

const rows = Array.from({ length: 3000 }, (_, id) => ({ id }));

describe('what code is sent of a large list', () => {
  test.each([
    ['function', "# Count the data\nif 'n' in data:\n    data.update(n=2)\nreturn [data, None]", 'nothing', rows],
    ['function', "data.setdefault('rows', []).append(7)\nreturn {**data, 'n': 2}", 'append', [...rows, 7]],
    [
      'function',
      "if 'rows' not in data:\n    data['rows'] = []\ndata['rows'].append(7)\ndata['n'] = 2\nreturn data",
      'append',
      [...rows, 7],
    ],
    ['function', "data['rows'] = []\ndata['rows'].append(7)\ndata['n'] = 2\nreturn data", 'append', [7]],
    ['function', "data['n'] = sum(len(data[k]) for k in data if k != 'n') // 1500\nreturn data", 'anything', rows],
    ['script', '// Count the data\nconst { n } = data;\ndata.n = n + 1;\nreturn [data, null];', 'nothing', rows],
    ['script', 'data.rows ??= [];\ndata.rows.push(7);\ndata.n++', 'append', [...rows, 7]],
    ['script', 'const { n, ...rest } = data;\ndata.n = Object.values(rest)[0].length / 1500', 'anything', rows],
  ])('%s %j', async (type, code, access, expected) => {
    expect(accessOf(code)('rows')).toBe(access);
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
