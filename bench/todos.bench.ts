import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBrowserSession } from '../src/auth/browser-sessions.ts';
import { createContext, fullAccess } from '../src/core/context.ts';
import { invoke } from '../src/core/invoke.ts';
import { findOrCreateUser } from '../src/core/users.ts';
import { addChannel } from '../src/features/notifications/index.ts';
import { systemClock } from '../src/platform/clock.ts';
import { readConfig } from '../src/platform/config.ts';
import { createLog } from '../src/platform/log.ts';
import { openServices } from '../src/services.ts';
import { type Data, rawRequest } from '../test/support/client.ts';
import { createToken, runCli, startServer } from '../test/support/process.ts';
import { createStorage, postgresUrl } from '../test/support/storage.ts';
import { median } from './median.ts';
import { QUERIES, sampleTasks } from './sample-tasks.ts';

// npm run bench -- todos [LARGE_SIZE]; set TEST_DATABASE_URL for a Postgres server.
const SIZES = [1000, Number(process.argv[2] ?? 100_000)];
const ROUNDS = 60;
const WARM_UP_ROUNDS = 15;
const REMINDERS = 30;
const EMAIL = 'bench@example.com';

/** A channel can only be added by a person, so this acts as their browser. */
async function signInAndAddWebhook(env: Record<string, string>, url: string) {
  const services = await openServices(readConfig(env), await createLog('error'), systemClock, 'command');
  const ctx = createContext(services, fullAccess(await findOrCreateUser(services, EMAIL), 'browser'), 'web');
  await invoke(addChannel, { type: 'webhook', url }, ctx);
  const session = await startBrowserSession(services, ctx.user.id);
  await services.lifetime.close();
  return session;
}

async function open(size: number, webhook: string) {
  const storage = await createStorage();
  storage.env.OUTBOUND_ALLOW = '127.0.0.1';
  const session = await signInAndAddWebhook(storage.env, webhook);
  const file = join(storage.env.DATA_DIR, 'tasks.json');
  writeFileSync(file, JSON.stringify(sampleTasks(size)));
  const token = await createToken(storage.env, EMAIL);
  const started = performance.now();
  const { stdout, stderr } = await runCli(['import', 'tasks', file, '--user', EMAIL], storage.env);
  console.log(`${(stdout + stderr).trim()} ${((performance.now() - started) / 1000).toFixed(1)} s`);
  const server = await startServer({ ...storage.env, RATE_LIMIT_PER_MINUTE: '0' });
  return {
    async call(name: string, args: object): Promise<Data> {
      const { result }: Data = await (
        await rawRequest(server.url, token, 'tools/call', { name, arguments: args })
      ).json();
      if (result.isError) throw new Error(result.content[0].text);
      return result.structuredContent;
    },
    async rowsOfPage(path: string) {
      const response = await fetch(server.url + path, { headers: { cookie: `minutehand_session=${session}` } });
      return (await response.text()).split('class="task-title').length - 1;
    },
    async close() {
      await server.stop();
      await storage.remove();
    },
  };
}

const CASES: [label: string, tool: string, args: object][] = [
  ['', 'list_tasks', {}],
  ['pending', 'list_tasks', { status: 'pending' }],
  ['project', 'list_tasks', { project: 'Project 7' }],
  ['high, pending', 'list_tasks', { priority: 'high', status: 'pending' }],
  ['due today', 'list_tasks', { due_from: 'today', due_to: 'today' }],
  ['overdue', 'list_tasks', { due_to: 'yesterday', status: 'pending' }],
  ...Object.entries(QUERIES).flatMap(([label, query]) =>
    ['list_tasks', 'search'].map((tool): [string, string, object] => [label, tool, { query }]),
  ),
  ['', 'get_agenda', {}],
  ['page', '/today', {}],
  ['page', '/tasks', {}],
];

const rowsIn = (answer: Data) =>
  (answer.tasks ?? answer.results ?? [...answer.overdue, ...answer.today, ...answer.upcoming]).length;

type Server = Awaited<ReturnType<typeof open>>;

async function compareSizes(servers: Server[]) {
  const table = [];
  for (const [label, tool, args] of CASES) {
    const times: number[][] = [[], []];
    const rows = [];
    for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      for (const [index, server] of servers.entries()) {
        const started = performance.now();
        rows[index] = tool.startsWith('/') ? await server.rowsOfPage(tool) : rowsIn(await server.call(tool, args));
        if (round >= 0) times[index].push(performance.now() - started);
      }
    }
    const [small, large] = times.map(median);
    table.push({
      call: `${tool} ${label}`,
      rows: rows.join(' / '),
      'small ms': +small.toFixed(2),
      'large ms': +large.toFixed(2),
      ratio: +(large / small).toFixed(2),
    });
  }
  console.table(table);
}

const lateness: number[] = [];
const receiver = createServer(async (request, response) => {
  const { data }: Data = await json(request);
  lateness.push(Date.now() - Date.parse(data.title));
  response.end();
});

/** From the reminder's time until it reaches a webhook. */
async function timeReminders(server: Server) {
  const start = Date.now() + 5000;
  const times = Array.from({ length: REMINDERS }, (_, index) => new Date(start + index * 370).toISOString());
  await server.call('batch_tasks', { add: times.map((time) => ({ title: time, remind: time })) });
  while (lateness.length < REMINDERS && Date.now() < start + 60_000) await sleep(100);
  console.log(
    `${lateness.length} of ${REMINDERS} reminders arrived, late by: least ${Math.min(...lateness)} ms, median ${median(lateness)} ms, most ${Math.max(...lateness)} ms`,
  );
}

console.log(`${postgresUrl ? 'Postgres server' : 'Embedded database'}, ${SIZES.join(' against ')} tasks`);
await once(receiver.listen(0, '127.0.0.1'), 'listening');
const servers: Server[] = [];
try {
  for (const size of SIZES)
    servers.push(await open(size, `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`));
  await compareSizes(servers);
  await timeReminders(servers[1]);
} finally {
  for (const server of servers) await server.close();
  receiver.close();
}
