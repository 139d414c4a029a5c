// Throughput beside the SDK guide's pattern and beside bare Express, on one Postgres, in alternating rounds.
import { parseArgs } from 'node:util';
import { packageFile } from '../src/platform/package.ts';
import { ERAS } from '../test/support/client.ts';
import { createStorage } from '../test/support/storage.ts';
import { addTask, listTasks, openCaller, type Rpc, throughput } from './mcp/load.ts';
import { BENCH_SETTINGS, createTokens, launch } from './mcp/servers.ts';
import { median } from './median.ts';

const CONNECTIONS = 16;
const LISTED_TASKS = 20;
const { values } = parseArgs({
  options: { rounds: { type: 'string', default: '5' }, seconds: { type: 'string', default: '1.5' } },
});
const [rounds, seconds] = [Number(values.rounds), Number(values.seconds)];

const WORKLOADS: Record<string, Rpc> = {
  add_task: addTask,
  list_tasks: listTasks,
  'tools/list': { method: 'tools/list', params: {} },
};

const storage = await createStorage();
const env = { ...storage.env, ...BENCH_SETTINGS };
const tokens = await createTokens(env, CONNECTIONS * 2);
const [readers, writers] = [tokens.slice(0, CONNECTIONS), tokens.slice(CONNECTIONS)];
const rivals = packageFile('bench/mcp/rivals.mjs');
const servers = [await launch(env), await launch(env, [rivals]), await launch({ ...env, RIVAL: 'floor' }, [rivals])];

try {
  for (const token of readers) {
    const caller = await openCaller(servers[0]?.url as string, token, 'modern');
    for (let count = 0; count < LISTED_TASKS; count++) await caller.send(addTask);
    await caller.close();
  }
  const rows = [];
  for (const era of ERAS) {
    for (const [request, rpc] of Object.entries(WORKLOADS)) {
      const users = rpc === addTask ? writers : readers;
      const groups = await Promise.all(
        servers.map(({ url }) => Promise.all(users.map((token) => openCaller(url, token, era)))),
      );
      const rates: number[][] = [];
      // The first round only warms up.
      for (let round = 0; round <= rounds; round++) {
        const measured = [];
        for (const callers of groups) measured.push(await throughput(callers, rpc, seconds));
        if (round > 0) rates.push(measured);
      }
      await Promise.all(groups.flat().map((caller) => caller.close()));
      const rate = (server: number) => Math.round(median(rates.map((round) => round[server] as number)));
      const ratio = (rival: number) =>
        Number(median(rates.map((round) => (round[0] as number) / (round[rival] as number))).toFixed(2));
      rows.push({
        era: era === 'modern' ? '2026' : '2025',
        request,
        Minutehand: rate(0),
        'SDK guide': rate(1),
        floor: rate(2),
        '× SDK guide': ratio(1),
        '× floor': ratio(2),
      });
    }
  }
  console.log(
    `Requests a second, ${CONNECTIONS} connections, median of ${rounds} alternating rounds of ${seconds} s, Node ${process.version}`,
  );
  console.table(rows);
} finally {
  await Promise.all(servers.map((server) => server.stop()));
  await storage.remove();
}
