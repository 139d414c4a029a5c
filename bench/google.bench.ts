// Searches Google Tasks through a real server and MCP client, against the stand-in with 100 ms of latency.
// npm run bench -- google [rounds] [lists] [tasks per list]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tasks } from '@googleapis/tasks';
import { type Account, client, GoogleStandIn, TASKS_SCOPE } from '../test/google/stand-in/index.ts';
import { connect } from '../test/support/client.ts';
import { createToken, runCli, startServer } from '../test/support/process.ts';
import { createStorage } from '../test/support/storage.ts';
import { median } from './median.ts';

const LATENCY_MS = 100;
const [rounds = 7, listCount = 10, taskCount = 250] = process.argv.slice(2).map(Number);
const roundTrips = 1 + Math.ceil(taskCount / 100);

const google = await new GoogleStandIn().listen();
const storage = await createStorage();
const server = await startServer({ ...storage.env, ...google.env });

function fill(account: Account) {
  while (account.lists.length < listCount) account.addList(`List ${account.lists.length}`);
  for (const list of account.lists) {
    for (let n = 0; n < taskCount; n++) {
      list.add({
        title: `Errand ${n}`,
        notes: n === 0 ? 'The needle' : 'Ask about the Büro budget',
        hidden: n % 3 === 0,
      });
    }
  }
}

const account = google.addAccount({ email: 'ada@gmail.com' });
fill(account);
const bearer = google.grants.accessToken({ account, scopes: [TASKS_SCOPE], clientId: client.id }).access_token;
const headers = { authorization: `Bearer ${bearer}` };
const credentials = join(storage.env.DATA_DIR as string, '.env');
writeFileSync(credentials, `REFRESH_TOKEN=${google.grants.refreshToken(account)}`);
const mcp = await connect(server.url, await createToken(server.env, 'ada@example.com'));

async function bareRoundTrips() {
  for (let n = 0; n < roundTrips; n++) {
    await (await fetch(`${google.url}/tasks/v1/users/@me/lists/@default`, { headers })).text();
  }
}

/** The plain way to get the same answer with the same library: one page after another. */
async function oneByOne() {
  const api = tasks({ version: 'v1', rootUrl: google.url, headers });
  let found = 0;
  for (const { id } of (await api.tasklists.list()).data.items ?? []) {
    let pageToken: string | undefined;
    do {
      const { data } = await api.tasks.list({ tasklist: id as string, maxResults: 100, showHidden: true, pageToken });
      found += data.items?.filter(({ notes }) => notes?.includes('needle')).length ?? 0;
      pageToken = data.nextPageToken ?? undefined;
    } while (pageToken);
  }
  if (found !== listCount) throw new Error(`The loop found ${found} tasks`);
}

async function search() {
  const found = await mcp.call('google_task_search', { query: 'needle', limit: 1000 });
  if (found.tasks.length !== listCount) throw new Error(`The search found ${found.tasks.length} tasks`);
}

const samples = new Map<string, { ms: number; requests: number }[]>();
async function measure(name: string, work: () => Promise<void>) {
  google.requests = [];
  const started = performance.now();
  await work();
  const sample = { ms: performance.now() - started, requests: google.requests.length };
  samples.set(name, [...(samples.get(name) ?? []), sample]);
}

try {
  google.latencyMs = LATENCY_MS;
  for (let round = 0; round <= rounds; round++) {
    // Linking anew empties this user's cache.
    const linked = await runCli(['import', 'google', credentials, '--user', 'ada@example.com'], server.env);
    if (linked.code !== 0) throw new Error(linked.stderr);
    await measure(`${roundTrips} bare round trips`, bareRoundTrips);
    await measure(round === 0 ? 'first search after the server starts' : 'search, nothing cached', search);
    await measure('the same search again', search);
    await mcp.call('google_task_update', { id: account.defaultList.tasks[1]?.id, title: `Round ${round}` });
    await measure('search after an own write', search);
    if (round < 3) await measure('one page after another', oneByOne);
  }
} finally {
  await mcp.client.close();
  await server.stop();
  await google.stop();
  await storage.remove();
}

const timeOf = (name: string) => median(samples.get(name)?.map(({ ms }) => ms) ?? []);
console.log(`${listCount} lists of ${taskCount} tasks, ${LATENCY_MS} ms of latency, medians of ${rounds} rounds`);
console.table(
  [...samples].map(([name, all]) => ({
    case: name,
    ms: Math.round(timeOf(name)),
    requests: median(all.map(({ requests }) => requests)),
    'x bare round trips': Number((timeOf(name) / timeOf(`${roundTrips} bare round trips`)).toFixed(2)),
  })),
);
