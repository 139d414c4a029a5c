// One user's calls on a database that holds nothing else, beside the same among 10,000 users with a million tasks.
import { createStorage, onPostgres } from '../test/support/storage.ts';
import { addTask, listTasks, openCaller, type Rpc, toolCall } from './mcp/load.ts';
import { BENCH_SETTINGS, createTokens, launch } from './mcp/servers.ts';
import { median } from './median.ts';

const [USERS, TASKS_EACH, CALLS] = [10_000, 100, 600];
const WORDS = ['quote', 'invoice', 'dentist', 'slides', 'budget', 'tickets', 'garden'];

/** Copies the measured user's rows, so that the crowd's words and dates collide with theirs in every index. */
async function addCrowd(databaseUrl: string) {
  const run = (statement: string) => onPostgres(statement, databaseUrl);
  await run(`insert into users (email) select 'crowd' || n || '@example.com' from generate_series(2, ${USERS}) n`);
  for (const table of ['task_counters', 'tasks']) {
    await run(`
      insert into ${table} select copy.* from users crowd, ${table} original,
        jsonb_populate_record(original, jsonb_build_object('user_id', crowd.id)) copy
      where crowd.email like 'crowd%'`);
  }
  await run('vacuum analyze');
  await run('checkpoint');
  return (await run('select count(*) from tasks'))[0].count;
}

async function prepare() {
  const storage = await createStorage();
  const env = { ...storage.env, ...BENCH_SETTINGS };
  const [token] = await createTokens(env, 1);
  const server = await launch(env);
  const caller = await openCaller(server.url, token as string, 'modern');
  for (let index = 0; index < TASKS_EACH; index++) {
    await caller.send(
      toolCall('add_task', {
        title: `See to the ${WORDS[index % WORDS.length]} ${index}`,
        due: `in ${1 + (index % 30)} days`,
      }),
    );
  }
  return { storage, server, caller };
}

const CALLS_BY_NAME: Record<string, (round: number) => Rpc> = {
  list_tasks: () => listTasks,
  'list_tasks with text': () => toolCall('list_tasks', { query: 'dentist' }),
  search: () => toolCall('search', { query: 'invoice' }),
  get_agenda: () => toolCall('get_agenda'),
  add_task: () => addTask,
  complete_task: (round) => toolCall('complete_task', { task_id: round + 1 }),
};

const [empty, crowded] = [await prepare(), await prepare()];
try {
  const total = await addCrowd(crowded.storage.env.DATABASE_URL as string);
  await onPostgres('vacuum analyze', empty.storage.env.DATABASE_URL);
  const rows = [];
  for (const [call, rpc] of Object.entries(CALLS_BY_NAME)) {
    const times: [number[], number[]] = [[], []];
    for (let round = 0; round < CALLS; round++) {
      for (const [side, { caller }] of [empty, crowded].entries()) {
        const started = performance.now();
        await caller.send(rpc(round));
        times[side]?.push(performance.now() - started);
      }
    }
    const [alone, among] = times.map(median) as [number, number];
    rows.push({
      call,
      'alone, ms': +alone.toFixed(2),
      'in the crowd, ms': +among.toFixed(2),
      ratio: +(among / alone).toFixed(2),
    });
  }
  console.log(`Median of ${CALLS} alternating calls; the crowd is ${USERS} users with ${total} tasks`);
  console.table(rows);
} finally {
  for (const { caller, server, storage } of [empty, crowded]) {
    await caller.close();
    await server.stop();
    await storage.remove();
  }
}
