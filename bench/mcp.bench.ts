// Throughput beside two kinds of SDK server and beside bare Express, on one Postgres, in alternating rounds.
import { parseArgs } from 'node:util';
import { packageFile } from '../src/platform/package.ts';
import { ERAS, type Era } from '../test/support/client.ts';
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

async function install(embedded: boolean) {
  const storage = await createStorage({ embedded });
  const env = { ...storage.env, ...BENCH_SETTINGS };
  return { storage, env, tokens: await createTokens(env, CONNECTIONS * 2) };
}

const [postgres, embedded] = [await install(false), await install(true)];
const rival = async (RIVAL: string) => ({
  ...(await launch({ ...postgres.env, RIVAL }, [packageFile('bench/mcp/rivals.mjs')])),
  tokens: postgres.tokens,
});
const servers = {
  Minutehand: { ...(await launch(postgres.env)), tokens: postgres.tokens },
  sessions: await rival('sessions'),
  guide: await rival('guide'),
  floor: await rival('floor'),
  embedded: { ...(await launch(embedded.env)), tokens: embedded.tokens },
};
type Name = keyof typeof servers;
const names = Object.keys(servers) as Name[];

/** Half of the users only read and half only write. The 2026 protocol has no sessions, so that rival speaks 2025's. */
function callersOf(name: Name, era: Era, writes: boolean) {
  const { url, tokens } = servers[name];
  const users = writes ? tokens.slice(CONNECTIONS) : tokens.slice(0, CONNECTIONS);
  return Promise.all(users.map((token) => openCaller(url, token, name === 'sessions' ? 'legacy' : era)));
}

async function compare(era: Era, rpc: Rpc) {
  const groups = await Promise.all(names.map((name) => callersOf(name, era, rpc === addTask)));
  const rates: Record<string, number>[] = [];
  // The first round only warms up.
  for (let round = 0; round <= rounds; round++) {
    const measured: Record<string, number> = {};
    for (const [index, callers] of groups.entries()) measured[names[index]] = await throughput(callers, rpc, seconds);
    if (round > 0) rates.push(measured);
  }
  await Promise.all(groups.flat().map((caller) => caller.close()));
  return Object.fromEntries([
    ...names.map((name) => [name, Math.round(median(rates.map((round) => round[name])))]),
    ...['sessions', 'guide', 'floor'].map((name) => [
      `× ${name}`,
      Number(median(rates.map((round) => round.Minutehand / round[name])).toFixed(2)),
    ]),
  ]);
}

try {
  for (const name of ['Minutehand', 'sessions', 'embedded'] as const)
    for (const caller of await callersOf(name, 'legacy', false)) {
      for (let count = 0; count < LISTED_TASKS; count++) await caller.send(addTask);
      await caller.close();
    }
  const rows = [];
  for (const era of ERAS)
    for (const [request, rpc] of Object.entries(WORKLOADS))
      rows.push({ protocol: era === 'modern' ? '2026' : '2025', request, ...(await compare(era, rpc)) });
  console.log(
    `Requests a second, ${CONNECTIONS} connections, median of ${rounds} alternating rounds of ${seconds} s, Node ${process.version}`,
  );
  console.table(rows);
} finally {
  await Promise.all(names.map((name) => servers[name].stop()));
  await Promise.all([postgres.storage.remove(), embedded.storage.remove()]);
}
