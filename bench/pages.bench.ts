// npm run bench -- pages [ROUNDS]: each page for a small and a large account, served in alternating rounds.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { addDays } from '../src/core/dates/index.ts';
import { connect } from '../test/support/client.ts';
import { createToken, runCli, startServer } from '../test/support/process.ts';
import { findProgram } from '../test/support/programs.ts';
import { createStorage, postgresUrl } from '../test/support/storage.ts';
import { createVisitor } from '../test/support/visitor.ts';
import { chain, run } from '../test/workflows/support.ts';
import { median } from './median.ts';

const ROUNDS = Number(process.argv[2] ?? 20);
const WARM_UP_ROUNDS = 3;
const BROWSER_ROUNDS = 3;
const PASSWORD = 'a password for the benchmark';
const WORDS = 'invoice report contract dentist budget slides roadmap tickets'.split(' ');

const storage = await createStorage();
const server = await startServer({ ...storage.env, RATE_LIMIT_PER_MINUTE: '0' });

/** All pending and dated within two months of today, so that every list of the agenda is full. */
function sampleTasks(count: number) {
  const today = new Date().toISOString().slice(0, 10);
  return Array.from({ length: count }, (_, index) => ({
    title: `Check the ${WORDS[index % WORDS.length]} for client ${index}`,
    project: `Project ${index % 40}`,
    due: addDays(today, ((index * 7) % 121) - 60),
  }));
}

async function openAccount(tasks: number, steps: number) {
  const email = `tasks-${tasks}@example.com`;
  const client = await connect(server.url, await createToken(server.env, email));
  const file = join(storage.env.DATA_DIR as string, 'tasks.json');
  writeFileSync(file, JSON.stringify(sampleTasks(tasks)));
  await runCli(['import', 'tasks', file, '--user', email], server.env);
  const visitor = createVisitor(server.url);
  const invitation = (await runCli(['user', 'invite', email], server.env)).stdout.trim();
  await visitor.get(invitation);
  await visitor.post(invitation, { password: PASSWORD });

  async function runPath(nodes: object[]) {
    const { run_id, status, step_count } = await run(client, { workflow: chain(nodes) });
    if (status !== 'succeeded' || step_count < steps) throw new Error(`The run ${status} after ${step_count} steps`);
    return `/workflows/runs/${run_id}`;
  }
  const set = { type: 'transform', transforms: [{ type: 'set', source: '1', target: 'n' }] };
  const loop = await runPath([
    { type: 'loop', expr: `[1..${steps}]`, member: 'item', edges: ['n2'] },
    { ...set, edges: [] },
  ]);
  const paths = {
    Today: '/today',
    Tasks: '/tasks',
    'Tasks, searched': '/tasks?query=dentist',
    'One task': '/tasks/50',
    'Run of a loop': loop,
    'Run of a loop, last steps': `${loop}?after=${steps - 10}`,
    'Run with a node a step': await runPath(Array.from({ length: steps - 1 }, () => set)),
    Workflows: '/workflows',
  };
  await client.client.close();
  return { visitor, paths: new Map(Object.entries(paths)) };
}

type Account = Awaited<ReturnType<typeof openAccount>>;

async function serve({ visitor, paths }: Account, name: string) {
  const started = performance.now();
  const { status, url, html } = await visitor.get(paths.get(name) as string);
  if (status !== 200 || url.pathname === '/sign-in') throw new Error(`${name} answered ${status} at ${url}`);
  return { milliseconds: performance.now() - started, kilobytes: Buffer.byteLength(html) / 1000 };
}

/** From the request until Chromium's load event, by the browser's own clock. */
async function loadTimes({ visitor, paths }: Account) {
  const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');
  const times = new Map<string, number>();
  if (!executablePath) return times;
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage({ baseURL: server.url });
  await page.context().addCookies([...visitor.cookies].map(([name, value]) => ({ name, value, url: server.url })));
  for (const [name, path] of paths) {
    const loads: number[] = [];
    for (let round = 0; round < BROWSER_ROUNDS; round++) {
      await page.goto(path);
      loads.push(await page.evaluate<number>('performance.getEntriesByType("navigation")[0].loadEventStart'));
    }
    times.set(name, Math.round(median(loads)));
  }
  await browser.close();
  return times;
}

try {
  const [small, large] = [await openAccount(100, 10), await openAccount(10_000, 1000)];
  const inBrowser = await loadTimes(large);
  const rows: Record<string, object> = {};
  for (const name of large.paths.keys()) {
    const rounds = [];
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
      rounds.push({ small: await serve(small, name), large: await serve(large, name) });
    const measured = rounds.slice(WARM_UP_ROUNDS);
    const [smallTime, largeTime] = (['small', 'large'] as const).map((size) =>
      median(measured.map((round) => round[size].milliseconds)),
    ) as [number, number];
    rows[name] = {
      'small, ms': +smallTime.toFixed(1),
      'large, ms': +largeTime.toFixed(1),
      ratio: +(largeTime / smallTime).toFixed(1),
      'large, kB': Math.round(measured[0]?.large.kilobytes ?? 0),
      'large in Chromium, ms': inBrowser.get(name),
    };
  }
  console.log(
    `Small: 100 tasks, 10-step runs. Large: 10,000 tasks, 1,000-step runs. ${postgresUrl ? 'Postgres' : 'Embedded'}.`,
  );
  console.table(rows);
} finally {
  await server.stop();
  await storage.remove();
}
