// Times the engine beside a bare loop that does only the unavoidable work, in alternating rounds.
// Usage: npm run bench -- engine [rounds]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import jsonata from 'jsonata';
import { packageFile } from '../src/platform/package.ts';

// The compiled files are what users run; tsx adds work to every closure in the sources.
const built = (name: string) => import(pathToFileURL(packageFile(`dist/features/workflows/${name}/index.js`)).href);
const { loadWorkflow, runWorkflow } = await built('engine');
const { createOutside } = await built('outside');

const rounds = Number(process.argv.slice(2).find((argument) => /^\d+$/.test(argument)) ?? 15);
const hello = spawn(process.execPath, [packageFile('test/fixtures/workflows/hello-server.mjs')]);
const url = String((await once(hello.stdout, 'data'))[0]).trim();
const file = (name: string) =>
  JSON.parse(
    readFileSync(packageFile(`test/fixtures/workflows/bench/${name}.json`), 'utf8').replace(/\$\{HELLO_URL\}/, url),
  );

async function engine(definition: object, isRight: (result: Record<string, never>) => boolean, snapshots = true) {
  const workflow = await loadWorkflow(definition);
  return async () => {
    const outside = createOutside({ fetch, modelAccess: () => undefined });
    const trace: unknown[] = [];
    const outcome = await runWorkflow(workflow, {
      perform: outside.perform,
      snapshots,
      onAction: (a: unknown) => trace.push(a),
    });
    await outside.close();
    if (!outcome.result || !isRight(outcome.result))
      throw new Error(`Wrong outcome: ${JSON.stringify(outcome).slice(0, 300)}`);
  };
}

async function medians(count: number, ...tasks: (() => Promise<unknown>)[]): Promise<number[]> {
  const times = tasks.map((): number[] => []);
  for (let round = 0; round <= count; round++) {
    for (const [index, task] of tasks.entries()) {
      const start = performance.now();
      await task();
      if (round > 0) times[index]?.push(performance.now() - start);
    }
  }
  return times.map((list) => list.sort((a, b) => a - b)[list.length >> 1] ?? Number.NaN);
}

const [increment, add] = [jsonata('n + 1'), jsonata('sum + __each__')];
const [chain, loop, tools] = ['chain-200', 'loop-1000', 'tools-200'].map(file);

async function chainFloor() {
  const data = { n: 0 };
  for (let node = 0; node < 200; node++) {
    data.n = await increment.evaluate(data);
    structuredClone(data);
  }
}

async function loopFloor() {
  const data = { ...loop.data };
  for (const item of data.items) {
    data.__each__ = item;
    data.sum = await add.evaluate(data);
    JSON.stringify(data);
  }
}

async function toolsFloor() {
  const client = new Client({ name: 'floor', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  for (const name of tools.data.names) await client.callTool({ name: 'greet', arguments: { name } });
  await client.close();
}

const done = { id: 'done', type: 'result' };
const set = (target: string, source: string) => ({ type: 'set', target, source });
const overRecords = (count: number, body: object) => ({
  id: 'records',
  data: { n: 0, rows: Array.from({ length: count }, (_, id) => ({ id, title: `Row ${id}`, tags: ['a', 'b'] })) },
  nodes: [
    { id: 'each', type: 'loop', expr: 'rows', edges: ['body'], end_node_id: 'done' },
    { id: 'body', ...body },
    done,
  ],
});
const GROWTH: Record<string, [usual: number, workflow: (count: number) => object]> = {
  'loop over records': [1000, (count) => overRecords(count, { type: 'transform', transforms: [set('n', 'n + 1')] })],
  'Python for each record': [
    1000,
    (count) => overRecords(count, { type: 'function', function: "data['n'] += 1\nreturn data" }),
  ],
  'Python in a map': [
    1000,
    (count) => ({
      ...overRecords(count, {}),
      nodes: [
        { id: 'each', type: 'map', expr: 'rows', collect: 'n', edges: ['body'], end_node_id: 'total' },
        { id: 'body', type: 'function', function: "data['n'] += 1\nreturn data" },
        { id: 'total', type: 'transform', transforms: [set('n', '$sum(results)')], edges: ['done'] },
        done,
      ],
    }),
  ],
  'cycle that gathers pages': [
    500,
    (count) => ({
      id: 'pages',
      data: { n: 0, all: [] },
      nodes: [
        {
          id: 'page',
          type: 'transform',
          transforms: [set('n', 'n + 1'), set('all', '$append(all, [1..10].{"id": $})')],
          expr: 'n',
          rules: [
            { type: 'lt', value: count },
            { type: 'gte', value: count },
          ],
          edges: ['page', 'done'],
        },
        done,
      ],
    }),
  ],
};

const round = (value = Number.NaN) => Number(value.toFixed(2));
try {
  const rows = [];
  for (const [name, target, floor, run] of [
    ['chain-200', 4, chainFloor, await engine(chain, (result) => result.n === 200)],
    ['loop-1000', 5, loopFloor, await engine(loop, (result) => result.sum === 499_500)],
    ['tools-200', 1.2, toolsFloor, await engine(tools, (result) => result.greet === 'Hello, n199!')],
  ] as const) {
    const [floorMs = 0, engineMs = 0] = await medians(name === 'tools-200' ? rounds : rounds * 5, floor, run);
    rows.push({
      name,
      'floor ms': round(floorMs),
      'engine ms': round(engineMs),
      ratio: round(engineMs / floorMs),
      target,
    });
  }
  console.table(rows);

  const growth = [];
  for (const [name, [usual, workflow]] of Object.entries(GROWTH)) {
    const sized = (count: number) => engine(workflow(count), (result) => result.n === count, false);
    const [small = 0, large = 0] = await medians(1, await sized(usual), await sized(usual * 10));
    growth.push({ name, size: usual, ms: round(small), 'ms at 10 times': round(large), growth: round(large / small) });
  }
  console.table(growth);
} finally {
  hello.kill();
}
