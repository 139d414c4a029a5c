// Time to start, and resident memory: idle, under a steady load, and with many open sessions. Linux only.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createStorage } from '../test/support/storage.ts';
import { addTask, type Caller, listTasks, openCaller, throughput, toolCall } from './mcp/load.ts';
import { BENCH_SETTINGS, createTokens, launch } from './mcp/servers.ts';
import { median } from './median.ts';

const { values } = parseArgs({
  options: { minutes: { type: 'string', default: '10' }, sessions: { type: 'string', default: '10000' } },
});
const storage = await createStorage();
const env = { ...storage.env, ...BENCH_SETTINGS };
const tokens = await createTokens(env, 100);

async function withServer(measure: (server: Awaited<ReturnType<typeof launch>>) => Promise<void>) {
  const server = await launch(env);
  try {
    await measure(server);
  } finally {
    await server.stop();
  }
}

try {
  const starts: number[] = [];
  for (let count = 0; count < 5; count++) await withServer(async ({ readyMs }) => void starts.push(readyMs));
  console.log(`Ready in ${median(starts)} ms (median of 5)`);

  await withServer(async ({ url, megabytes }) => {
    await sleep(30_000);
    console.log(`Idle after 30 s: ${megabytes()} MB`);
    const open: Caller[] = [];
    await Promise.all(
      tokens.map(async (token) => {
        for (let count = 0; count < Number(values.sessions) / tokens.length; count++) {
          const caller = await openCaller(url, token, 'legacy');
          open.push(caller);
          await caller.send(listTasks);
          await caller.listen();
        }
      }),
    );
    console.log(`With ${open.length} sessions, each with its notification stream open: ${megabytes()} MB`);
    await Promise.all(open.map((caller) => caller.close()));
  });

  await withServer(async ({ url, megabytes }) => {
    const mix = [
      addTask,
      listTasks,
      toolCall('get_agenda'),
      toolCall('search', { query: 'quote' }),
      { method: 'tools/list', params: {} },
    ];
    for (let minute = 1; minute <= Number(values.minutes); minute++) {
      const rates = [];
      // Clients come and go, so sessions and connections turn over as well.
      for (const rpc of [...mix, ...mix]) {
        const callers = await Promise.all(
          tokens.slice(0, 16).map((token, index) => openCaller(url, token, index % 2 ? 'legacy' : 'modern')),
        );
        rates.push(await throughput(callers, rpc, 6));
        await Promise.all(callers.map((caller) => caller.close()));
      }
      console.log(
        `Soak, minute ${minute}: ${megabytes()} MB after ${Math.round(rates.reduce((sum, rate) => sum + rate * 6, 0))} requests`,
      );
    }
  });
} finally {
  await storage.remove();
}
