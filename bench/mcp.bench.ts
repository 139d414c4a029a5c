// Throughput beside the SDK guide's pattern and beside bare Express, on one Postgres, in alternating rounds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createPersonalToken } from '../src/auth/personal-tokens.ts';
import { ALL_SCOPES } from '../src/core/scopes.ts';
import { findOrCreateUser } from '../src/core/users.ts';
import { systemClock } from '../src/platform/clock.ts';
import { readConfig } from '../src/platform/config.ts';
import { createLog } from '../src/platform/log.ts';
import { packageFile } from '../src/platform/package.ts';
import { openServices } from '../src/services.ts';
import { ERAS } from '../test/support/client.ts';
import { freePort } from '../test/support/ports.ts';
import { createStorage } from '../test/support/storage.ts';
import { median, openCaller, type Rpc, throughput } from './mcp/load.ts';

const CONNECTIONS = 16;
const LISTED_TASKS = 20;
const { values } = parseArgs({
  options: { rounds: { type: 'string', default: '5' }, seconds: { type: 'string', default: '1.5' } },
});
const [rounds, seconds] = [Number(values.rounds), Number(values.seconds)];

const addTask: Rpc = {
  method: 'tools/call',
  params: { name: 'add_task', arguments: { title: 'Send the revised quote', priority: 'high' } },
};
const WORKLOADS: Record<string, Rpc> = {
  add_task: addTask,
  list_tasks: { method: 'tools/call', params: { name: 'list_tasks', arguments: {} } },
  'tools/list': { method: 'tools/list', params: {} },
};

const storage = await createStorage();
// Google is on so that every tool is listed; no request here reaches it. The rate limit is counted but never met.
const env = {
  ...storage.env,
  GOOGLE_CLIENT_ID: 'id',
  GOOGLE_CLIENT_SECRET: 'secret',
  RATE_LIMIT_PER_MINUTE: '1000000',
};

async function createTokens(count: number) {
  const services = await openServices(readConfig(env), await createLog('error'), systemClock, 'command');
  const tokens: string[] = [];
  for (let index = 0; index < count; index++) {
    const { id } = await findOrCreateUser(services, `user${index}@example.com`);
    tokens.push(await createPersonalToken(services, id, { name: 'bench', scopes: ALL_SCOPES }));
  }
  await services.lifetime.close();
  return tokens;
}

async function launch(args: string[], extra = {}) {
  const PORT = String(await freePort());
  const log = openSync(join(storage.env.DATA_DIR as string, `${PORT}.log`), 'w');
  const child = spawn(process.execPath, args, { env: { ...env, ...extra, PORT }, stdio: ['ignore', 'ignore', log] });
  const url = `http://127.0.0.1:${PORT}`;
  while (!(await fetch(`${url}/healthz`).catch(() => undefined))) {
    if (child.exitCode !== null) throw new Error(`${args[0]} ended`);
    await sleep(50);
  }
  return { url, child };
}

const tokens = await createTokens(CONNECTIONS * 2);
const [readers, writers] = [tokens.slice(0, CONNECTIONS), tokens.slice(CONNECTIONS)];
const rivals = packageFile('bench/mcp/rivals.mjs');
const servers = [
  await launch([packageFile('dist/cli/main.js'), 'serve']),
  await launch([rivals]),
  await launch([rivals], { RIVAL: 'floor' }),
];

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
  await Promise.all(servers.map(({ child }) => child.kill() && once(child, 'exit')));
  await storage.remove();
}
