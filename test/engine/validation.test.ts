import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkWorkflow, formatProblem, loadWorkflow } from '../../src/features/workflows/engine/index.ts';
import { done, run, set } from './support.ts';

const problemsOf = async (nodes, rest = {}) =>
  (await checkWorkflow({ id: 'w', nodes, ...rest })).problems.map((problem) => formatProblem(problem));

test('reads comments, trailing commas, a byte order mark and nulls', async () => {
  const text = `\uFEFF// first\r\n{ "id": "w", /* none */ "event": null, "data": {"a": "//kept",},
    "nodes": [{"id": "s", "type": "switch", "rules": null, "expr": null, "name": null, "edges": ["r"],}, {"id": "r", "type": "result"}], }`;
  expect((await run(text)).result).toEqual({ a: '//kept' });
});

test('names the line, column, node and field of every problem at once', async () => {
  const text = [
    '{ "id": "w", "nodes": [',
    '  { "id": "a", "type": "pick", "edges": ["dnoe"],',
    '    "expressions": { "x": "1 +" } },',
    '  { "id": "done", "type": "tool", "server_id": "nope" },',
    '  { "id": "a", "type": "swtich" }',
    ']}',
  ].join('\n');
  const { workflow, problems } = await checkWorkflow(text);
  expect(workflow).toBeUndefined();
  expect(problems.map((problem) => formatProblem(problem, 'w.json'))).toEqual([
    'w.json:2:42: error: node "a", nodes[0].edges[0]: There is no node "dnoe". Did you mean "done"?',
    'w.json:3:27: error: node "a", nodes[0].expressions.x: Bad expression at character 3: Unexpected end of expression.',
    'w.json:4:48: error: node "done", nodes[1].server_id: Unknown server "nope". Add it to "servers", or use one of: minutehand.',
    'w.json:5:11: error: node "a", nodes[2].id: Duplicate id: another node is already called "a".',
    'w.json:5:24: warning: node "a", nodes[2].type: "swtich" is not a known type, so this node does nothing. Did you mean "switch"?',
  ]);
});

test.each([
  [{ type: undefined }, 'nodes[0].type: The field "type" is required'],
  [{ id: 'Upper', type: 'output' }, 'nodes[0].id: An id may hold only'],
  [{ type: 'loop' }, 'nodes[0].expr: The field "expr" is required'],
  [{ type: 'loop', expr: 'a', end_node_id: 'x' }, 'nodes[0].end_node_id: There is no node "x"'],
  [{ type: 'switch', rules: [{ type: 'regex', value: 'a' }] }, 'nodes[0].rules[0].type: Unknown type'],
  [{ type: 'switch', rules: [{ type: 'gt', value: 'a' }] }, 'nodes[0].rules[0].value'],
  [{ type: 'switch', rules: [{ type: 'match', value: '(' }] }, 'nodes[0].rules[0].value: The pattern is not valid'],
  [
    { type: 'transform', transforms: [{ type: 'set', source: '1' }] },
    'transforms[0].target: The field "target" is required',
  ],
  [{ type: 'transform', transforms: [set('a', '1', { datatype: 'date' })] }, 'transforms[0].datatype'],
  [{ type: 'tool' }, 'exactly one of "server_id" and "url"'],
  [{ type: 'tool', url: 'file:///tmp/x' }, 'nodes[0].url: This must be a URL'],
  [
    { type: 'tool', url: 'http://me:secret@127.0.0.1/' },
    'nodes[0].url: Put the name and password in an authorization header',
  ],
  [{ type: 'tool', url: 'http://127.0.0.1/', headers: { a: 'b\nc' } }, 'nodes[0].headers.a'],
  [{ type: 'openai', model: 'm', prompt: '{{#if a}}' }, 'nodes[0].prompt: Bad template'],
  [{ type: 'openai', model: 'm', prompt: '{{shout a}}' }, 'unknown helper shout'],
  [{ type: 'openai', model: 'm', prompt: '{{> part}}' }, 'partials and decorators are not available'],
])('refuses the malformed node %j on load', async (node, expected) => {
  await expect(loadWorkflow({ id: 'w', nodes: [{ id: 'n', ...node }] })).rejects.toThrow(expected);
});

test('refuses an unknown start node, a bad input schema and text that is not JSON', async () => {
  expect(await problemsOf([done], { start_node_id: 'x' })).toEqual(['error: start_node_id: There is no node "x".']);
  expect((await problemsOf([], { event: { json_schema: { type: 'text' } } }))[0]).toContain('event.json_schema');
  await expect(loadWorkflow('{\n "id": "w"\n "nodes": []}')).rejects.toThrow(
    'line 3, column 2: error: Not valid JSON: comma expected',
  );
  await expect(loadWorkflow('')).rejects.toThrow('Not valid JSON');
  await expect(loadWorkflow('['.repeat(200_000))).rejects.toThrow('nested more than');
});

test('a null edge is unconnected but keeps its rule', async () => {
  const rules = [{ type: 'falsy' }, { type: 'truthy' }];
  expect((await run([{ id: 's', type: 'switch', rules, edges: [null, 'done'] }, done], { a: 1 })).result).toEqual({
    a: 1,
  });
});

test('warns about near misses of a type, and not about ordinary generic nodes', async () => {
  const typed = (types) => problemsOf(types.map((type, index) => ({ id: `n${index}`, type })));
  expect(await typed(['tools', 'Result', 'tranform', 'lopo', 'antropic', 'ｔｏｏｌ'])).toHaveLength(6);
  expect(await typed(['output', 'debug', 'log', 'note', 'start', 'end', 'constructor'])).toEqual([]);
});

test('types that Jotsu lacks stay generic without their own fields', async () => {
  const nodes = [{ id: 'a', type: 'approval', edges: ['b'] }, { id: 'b', type: 'sleep', edges: ['done'] }, done];
  expect(await problemsOf(nodes)).toEqual([
    expect.stringContaining('Without "message"'),
    expect.stringContaining('Without "seconds" or "until"'),
  ]);
  expect(await run(nodes)).toMatchObject({ result: {}, effects: [] });
});

test('warns about code that does not compile, and fails it only if reached', async () => {
  const nodes = [
    { id: 'a', type: 'script', script: '\nreturn (;' },
    { id: 'b', type: 'function', function: 'return (' },
  ];
  expect(await problemsOf(nodes)).toEqual([
    expect.stringMatching(/^warning.*SyntaxError.*line 2/),
    expect.stringMatching(/^warning.*SyntaxError/),
  ]);
  expect((await run(nodes)).error.code).toBe('script_error');
  expect((await run([done, ...nodes])).status).toBe('succeeded');
});

test('any JSON in any field gives problems or a run, never an exception', async () => {
  const fields =
    'edges expr rules transforms expressions member end_node_id on_error retry prompt model seconds until message collect name'.split(
      ' ',
    );
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('a', '$', '__proto__', ['a'], ['b'], [], {}, 0),
  );
  const type = fc.constantFrom('switch', 'transform', 'pick', 'loop', 'map', 'openai', 'sleep', 'approval', 'result');
  const node = fc.tuple(type, fc.dictionary(fc.constantFrom(...fields), value, { maxKeys: 3 }));
  const property = fc.asyncProperty(node, node, async (...pairs) => {
    const definition = { id: 'w', nodes: pairs.map(([type, rest], index) => ({ id: 'ab'[index], type, ...rest })) };
    const { workflow, problems } = await checkWorkflow(JSON.stringify(definition));
    if (workflow)
      expect(['succeeded', 'failed']).toContain((await run(definition, {}, { budgets: { steps: 50 } })).status);
    else expect(problems.find(({ severity }) => severity === 'error').line).toBe(1);
  });
  await fc.assert(property, { seed: 6, numRuns: 1500 });
});
