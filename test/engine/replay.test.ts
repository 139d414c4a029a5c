import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../src/platform/package.ts';
import { done, NOW, run, runNode, set } from './support.ts';

const tool = (id, rest = {}) => ({ id, type: 'tool', server_id: 'minutehand', ...rest });
const ok = (value) => ({ status: 'done', value });
const failed = { status: 'failed', code: 'busy', message: 'Try later.' };

/** A host whose tools echo their arguments. */
const host =
  (answer = (_) => undefined) =>
  async (effect) => {
    const { kind, arguments: args } = effect.request;
    const standard = {
      clock: NOW,
      sleep: null,
      approval: { approved: true },
      describe_tool: { inputSchema: {} },
      call_tool: { content: [], structuredContent: args },
    };
    return (await answer(effect)) ?? ok(standard[kind]);
  };

const everything = [
  { id: 'p', type: 'transform', transforms: [set('j', '[$random(), $millis(), $shuffle([1..9])]')], edges: ['s'] },
  { id: 's', type: 'script', script: 'data.s = [Math.random(), Date.now()]', edges: ['f'] },
  { id: 'f', type: 'function', function: "data['f'] = datetime.datetime.now()\nreturn data", edges: ['m'] },
  { id: 'm', type: 'map', expr: '[1..5]', concurrency: 3, edges: ['t'], end_node_id: 'ask' },
  tool('t', { arguments: { got: '__each__', r: '$random()' }, retry: { attempts: 3 }, edges: ['nap'] }),
  { id: 'nap', type: 'sleep', seconds: 60 },
  { id: 'ask', type: 'approval', message: 'Keep {{results.length}}?', edges: ['done'] },
  done,
];

test('a run that is suspended at any effects, with replies in any order, repeats no effect and keeps its values', async () => {
  const property = fc.asyncProperty(fc.infiniteStream(fc.nat(9)), async (dice) => {
    const journal = new Map();
    let ticks = 0;
    let suspensions = 0;
    const live = host(({ request, attempt }) =>
      request.kind === 'clock' ? ok(NOW + ticks++) : request.kind === 'call_tool' && attempt < 3 ? failed : undefined,
    );
    const asked = [];
    const perform = async (effect) => {
      expect(JSON.parse(JSON.stringify(effect))).toEqual(effect);
      for (let turns = dice.next().value % 3; turns > 0; turns--) await setImmediate();
      if (!journal.has(effect.key)) {
        if (dice.next().value === 0 && suspensions++ < 8) return { status: 'suspended' };
        journal.set(effect.key, { request: effect.request, reply: await live(effect) });
      }
      asked.push(effect.key);
      expect(effect.request).toEqual(journal.get(effect.key).request);
      return journal.get(effect.key).reply;
    };
    const again = () => run(everything, null, { perform, seed: 'seed', runId: 'run' });
    let outcome = await again();
    while (outcome.status === 'suspended') outcome = await again();

    expect(outcome.result.results.map(({ got }) => got)).toEqual([1, 2, 3, 4, 5]);
    expect(new Set(outcome.result.results.map(({ r }) => r)).size).toBe(5);
    asked.length = 0;
    expect((await again()).result).toEqual(outcome.result);
    expect(asked.sort()).toEqual([...journal.keys()].sort());
  });
  await fc.assert(property, { seed: 6, numRuns: 25 });
});

test('another seed gives other random values', async () => {
  const [a, b] = await Promise.all(['a', 'b'].map((seed) => run(everything, null, { perform: host(), seed })));
  expect(a.result.j[0]).not.toBe(b.result.j[0]);
  expect(a.result.s[0]).not.toBe(b.result.s[0]);
});

test('runs in a worker thread with its effects served by the main thread', async () => {
  const code = `const { parentPort, workerData } = require('node:worker_threads');
    const waiting = new Map();
    parentPort.on('message', ({ key, reply }) => waiting.get(key)(reply));
    const perform = (effect) => new Promise((resolve) => { waiting.set(effect.key, resolve); parentPort.postMessage({ effect }); });
    import(workerData.engine).then(async ({ loadWorkflow, runWorkflow }) =>
      parentPort.postMessage({ outcome: await runWorkflow(await loadWorkflow(workerData.definition), { perform, seed: 's' }) }));`;
  const engine = pathToFileURL(packageFile('dist/features/workflows/engine/index.js')).href;
  const worker = new Worker(code, { eval: true, workerData: { engine, definition: { id: 'w', nodes: everything } } });
  worker.on('message', async ({ effect, outcome }) =>
    effect ? worker.postMessage({ key: effect.key, reply: await host()(effect) }) : worker.emit('outcome', outcome),
  );
  const [outcome] = await once(worker, 'outcome');
  await worker.terminate();
  expect(outcome.result).toEqual((await run(everything, null, { perform: host(), seed: 's' })).result);
});

test('a dry run asks only for the clock, and uses mocks', async () => {
  const { effects, result, warnings } = await run(
    [tool('a', { edges: ['b'] }), tool('b', { edges: ['p'] }), ...everything],
    { __mocks__: { b: { x: 1 } } },
    { dryRun: true },
  );
  expect([...new Set(effects.map(({ request }) => request.kind))]).toEqual(['clock']);
  expect(result).toMatchObject({ x: 1, approval: { approved: true } });
  expect(warnings.map((warning) => warning.split(':')[0])).toEqual(['Node "a"', 'Node "t"', 'Node "ask"']);
});

test("a host's fault is neither retried nor caught", async () => {
  const perform = () => Promise.reject(new Error('claim lost'));
  await expect(runNode(tool('n', { retry: {}, on_error: 'done' }), null, { perform })).rejects.toThrow('claim lost');
});

describe('retries and error edges', () => {
  test('waits longer each time, then takes the error edge', async () => {
    const waits = [];
    const perform = host(({ request }) =>
      request.kind === 'sleep'
        ? void waits.push(request.until - NOW)
        : request.kind === 'call_tool'
          ? failed
          : undefined,
    );
    const nodes = [
      tool('t', { retry: { attempts: 3, delay_seconds: 2, backoff: 3 }, on_error: 'done', edges: ['o'] }),
      { id: 'o', type: 'output' },
      done,
    ];
    const { result, seen } = await run(nodes, { a: 1 }, { perform });
    expect([waits, seen('o')]).toEqual([[2000, 6000], []]);
    expect(result).toEqual({ a: 1, error: { node: 't', code: 'busy', message: 'Try later.' } });
  });

  test("an error edge takes the node's own timeout, but not a descendant's failure", async () => {
    const spin = { type: 'script', script: 'for (;;);', timeout_seconds: 0.05 };
    expect((await runNode({ ...spin, on_error: 'done' })).result.error.code).toBe('timeout');
    expect(
      (await run([{ id: 's', type: 'switch', on_error: 'done', edges: ['n'] }, { id: 'n', ...spin }, done])).error
        .nodeId,
    ).toBe('n');
  });
});

describe('map', () => {
  const map = (rest) => [
    { id: 'm', type: 'map', expr: '[1..9]', member: 'i', edges: ['t'], end_node_id: 'done', ...rest },
    tool('t', { arguments: { n: 'i * 2' } }),
    done,
  ];

  test('keeps to its bound and to the order of the items', async () => {
    let [open, most] = [0, 0];
    const perform = host(async ({ request }) => {
      most = Math.max(most, ++open);
      for (let turns = 20 - (request.arguments?.n ?? 0); turns > 0; turns--) await setImmediate();
      open--;
    });
    expect((await run(map({ concurrency: 3, collect: 'n', into: 'all' }), null, { perform })).result).toEqual({
      all: [2, 4, 6, 8, 10, 12, 14, 16, 18],
    });
    expect(most).toBe(3);
  });

  test('gives each item its own nested data', async () => {
    const nodes = [
      map({ expr: '[1, 2]' })[0],
      { id: 't', type: 'transform', transforms: [set('acc.n', 'acc.n + i')] },
      done,
    ];
    expect((await run(nodes, { acc: { n: 0 }, kept: {} })).result).toEqual({
      acc: { n: 0 },
      kept: {},
      results: [{ acc: { n: 1 } }, { acc: { n: 2 } }],
    });
  });

  test('reports the first item that failed, and starts no more unless it has an error edge', async () => {
    let calls = 0;
    const perform = host(({ request }) =>
      request.kind === 'call_tool' && ++calls && request.arguments.n >= 4 ? failed : undefined,
    );
    expect((await run(map({ concurrency: 1 }), null, { perform })).error).toMatchObject({
      nodeId: 't',
      step: '1:m[1]/1:t',
    });
    expect(calls).toBe(2);
    expect((await run(map({ on_error: 'done' }), null, { perform })).result.error.node).toBe('t');
    expect(calls).toBe(11);
  });
});

test('an approval asks its rendered question, suspends, and takes edge 1 when declined', async () => {
  const nodes = [
    { id: 'a', name: 'Send', type: 'approval', message: 'To {{to}}?', expires_seconds: 5, edges: [null, 'done'] },
    done,
  ];
  let asked: unknown;
  const answering = (reply) =>
    host(({ request }) => {
      if (request.kind !== 'approval') return undefined;
      asked = request;
      return reply;
    });
  expect(await run(nodes, { to: 'A & B' }, { perform: answering({ status: 'suspended' }) })).toMatchObject({
    status: 'suspended',
    waitingOn: ['1:a#2'],
  });
  expect(asked).toEqual({ kind: 'approval', title: 'Send', message: 'To A & B?', expiresAt: NOW + 5000 });
  expect((await run(nodes, null, { perform: answering(ok({ approved: false, comment: 'No' })) })).result).toEqual({
    approval: { approved: false, comment: 'No', expired: false },
  });
});

test('a sleep until a time needs an offset', async () => {
  expect(
    (await runNode({ type: 'sleep', until: 'at' }, { at: '2027-01-02T09:00:00+01:00' })).effects[0].request.until,
  ).toBe(Date.parse('2027-01-02T08:00Z'));
  expect((await runNode({ type: 'sleep', until: 'at' }, { at: '2027-01-02T09:00:00' })).error.code).toBe(
    'invalid_time',
  );
});
