// What each shortcut gains: the built server beside a copy of it with that one shortcut taken out. Linux only.
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageFile } from '../src/platform/package.ts';
import { createStorage } from '../test/support/storage.ts';
import { addTask, type Caller, listTasks, openCaller, type Rpc, throughput } from './mcp/load.ts';
import { BENCH_SETTINGS, createTokens, launch } from './mcp/servers.ts';
import { median } from './median.ts';

type Server = Awaited<ReturnType<typeof launch>>;
type Cut = [file: string, from: string, to: string];

const storage = await createStorage({ embedded: false });
const env = { ...storage.env, ...BENCH_SETTINGS };
const tokens = await createTokens(env, 32);
const [readers, writers] = [tokens.slice(0, 16), tokens.slice(16)];

/** Requests a second, with and without, in alternating rounds. */
const rate = (era: Parameters<typeof openCaller>[2], rpc: Rpc) => async (servers: Server[]) => {
  const users = rpc === addTask ? writers : readers;
  const groups = await Promise.all(
    servers.map(({ url }) => Promise.all(users.map((user) => openCaller(url, user, era)))),
  );
  const rates: number[][] = [[], []];
  for (let round = 0; round < 6; round++)
    for (const [index, callers] of groups.entries()) rates[index].push(await throughput(callers, rpc, 0.7));
  await Promise.all(groups.flat().map((caller) => caller.close()));
  const [kept, cut] = rates.map((all) => Math.round(median(all.slice(1))));
  return { with: kept, without: cut, gain: kept / cut };
};

/** Resident megabytes, with and without. */
const memory = (sessions: number) => async (servers: Server[]) => {
  await sleep(sessions ? 0 : 15_000);
  const sizes: number[] = [];
  for (const { url, megabytes } of servers) {
    const open: Caller[] = [];
    await Promise.all(
      readers.map(async (token) => {
        for (let count = 0; count < sessions / readers.length; count++) {
          const caller = await openCaller(url, token, 'legacy');
          open.push(caller);
          await caller.listen();
        }
      }),
    );
    sizes.push(megabytes());
    await Promise.all(open.map((caller) => caller.close()));
  }
  return { with: sizes[0], without: sizes[1], gain: sizes[1] / sizes[0] };
};

const alone: Cut = ['platform/db/together.js', 'if (!queue.isBusy)', 'if (true)'];
const SHORTCUTS: Record<string, [Cut, ReturnType<typeof rate>]> = {
  'One server for 2026 calls': [
    ['mcp/stateless.js', 'if (isPlainToolRequest(exchange))', 'if (false)'],
    rate('modern', listTasks),
  ],
  'One server for calls without a session': [
    ['mcp/stateless.js', 'if (isRequest(exchange) &&', 'if (false &&'],
    rate('curl', listTasks),
  ],
  'Tool list encoded once': [
    ['mcp/wire.js', 'Array.isArray(message.result.tools)', 'false'],
    rate('legacy', { method: 'tools/list', params: {} }),
  ],
  "Express's prototypes from birth": [['app.js', '...messageClassesOf(handle),', ''], rate('legacy', listTasks)],
  'Simultaneous adds together': [alone, rate('legacy', addTask)],
  'Simultaneous lists together': [alone, rate('legacy', listTasks)],
  'Small young generation, idle': [
    ['cli/heap.js', 'semi-space-growth-factor=1', 'semi-space-growth-factor=2'],
    memory(0),
  ],
  'Slow heap growth, 10,000 streams': [
    ['cli/heap.js', 'heap-growing-percent=30', 'heap-growing-percent=0'],
    memory(10_000),
  ],
};

function copyWithout([file, from, to]: Cut) {
  const folder = mkdtempSync(join(tmpdir(), 'minutehand-bench-'));
  for (const name of ['node_modules', 'package.json', 'migrations', 'assets', 'examples', 'schemas'])
    symlinkSync(packageFile(name), join(folder, name));
  cpSync(packageFile('dist'), join(folder, 'dist'), {
    recursive: true,
    filter: (path) => !path.includes('empty-database'),
  });
  const code = readFileSync(join(folder, 'dist', file), 'utf8');
  if (!code.includes(from)) throw new Error(`${file} no longer holds ${from}`);
  writeFileSync(join(folder, 'dist', file), code.replace(from, to));
  return folder;
}

try {
  const rows: Record<string, object> = {};
  for (const [name, [cut, measure]] of Object.entries(SHORTCUTS)) {
    if (!name.includes(process.argv[2] ?? '')) continue;
    const folder = copyWithout(cut);
    const servers = [await launch(env), await launch(env, [join(folder, 'dist/cli/main.js'), 'serve'])];
    if (Object.keys(rows).length === 0)
      for (const token of readers) {
        const caller = await openCaller(servers[0].url, token, 'curl');
        for (let count = 0; count < 20; count++) await caller.send(addTask);
        await caller.close();
      }
    const figures = await measure(servers).finally(() => Promise.all(servers.map((server) => server.stop())));
    rows[name] = { ...figures, gain: Number(figures.gain.toFixed(2)) };
    rmSync(folder, { recursive: true });
  }
  console.table(rows);
} finally {
  await storage.remove();
}
