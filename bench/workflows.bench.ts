// Server-side runs, against a real server process. `npm run bench -- workflows [sleeping runs] [sections…]`
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { hashToken, randomToken } from '../src/platform/secrets.ts';
import { connect, rawRequest } from '../test/support/client.ts';
import { createToken, startServer } from '../test/support/process.ts';
import { createStorage } from '../test/support/storage.ts';
import { addTodo, chain, run, until } from '../test/workflows/support.ts';

const ROUNDS = 5;
const STEPS = 300;
const sleepers = Number(process.argv.slice(2).find(Number) ?? 10_000);
const wanted = process.argv.slice(2).filter((argument) => !Number(argument));

const storage = await createStorage();
if (!storage.env.DATABASE_URL) throw new Error('This benchmark needs a Postgres server.');
const env = { ...storage.env, RATE_LIMIT_PER_MINUTE: '0', LOG_LEVEL: 'warn' };
let server = await startServer(env);
const db = new pg.Client(storage.env.DATABASE_URL);
await db.connect();

async function newUser(name: string) {
  const token = await createToken(env, `${name}@example.com`);
  return { token, ...(await connect(server.url, token)) };
}

const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] as number;
const median = (values: number[]) => percentile(values, 0.5);
const ms = (value: number) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
const report = (measure: string, value: string) => console.log(`${measure.padEnd(62)}${value}`);
const one = async (query: string, ...values: unknown[]) => (await db.query(query, values)).rows[0];

async function timeEach(count: number, work: () => Promise<unknown>) {
  const times: number[] = [];
  while (times.length < count) {
    const started = performance.now();
    await work();
    times.push(performance.now() - started);
  }
  return times;
}

async function trigger() {
  const user = await newUser('trigger');
  await user.call('save_workflow', { workflow: chain([]), events: ['task.completed'] });
  const delays: number[] = [];
  for (let round = 0; round < 60; round++) {
    const { task } = await user.call('add_task', { title: 'Cause' });
    const sent = Date.now();
    await user.call('complete_task', { task_id: task.id });
    await sleep(150);
    delays.push(
      (await until(() => one('select started from workflow_steps where started >= $1', sent))).started - sent,
    );
  }
  report(
    'Sending complete_task to the first step: median, p95',
    `${ms(median(delays))}, ${ms(percentile(delays, 0.95))}`,
  );
}

async function step() {
  const user = await newUser('step');
  const kinds = { clock: { type: 'pick', expressions: { now: '$millis()' } }, todo: addTodo('Step') };
  for (const [id, node] of Object.entries(kinds))
    await user.call('save_workflow', { workflow: chain(Array(STEPS).fill(node), { id }) });
  await db.query('create table bare (id serial primary key, body text)');
  async function perStep(id: string) {
    const { run_id, status } = await user.call('run_workflow', { id, wait_seconds: 50 });
    const { rows } = await one('select count(*)::int as rows from workflow_journal where run_id = $1', run_id);
    if (status !== 'succeeded' || rows < STEPS) throw new Error(`The run is ${status}, with ${rows} journal rows`);
    return (
      (await one('select max(ended) - min(started) as ms from workflow_steps where run_id = $1', run_id)).ms / STEPS
    );
  }
  const mean = async (work: () => Promise<unknown>) =>
    (await timeEach(STEPS, work)).reduce((sum, time) => sum + time) / STEPS;
  const rounds = [];
  for (let round = 0; round < ROUNDS + 3; round++) {
    rounds.push({
      insert: await mean(() => db.query('insert into bare (body) values ($1)', ['x'.repeat(80)])),
      clock: await perStep('clock'),
      call: await mean(() => user.call('add_task', { title: 'Call' })),
      todo: await perStep('todo'),
    });
  }
  const warm = rounds.slice(-ROUNDS);
  const compare = (ours: 'clock' | 'todo', base: 'insert' | 'call') =>
    `${ms(median(warm.map((each) => each[ours])))} / ${ms(median(warm.map((each) => each[base])))}, ratio ${median(warm.map((each) => each[ours] / each[base])).toFixed(2)}`;
  report('Journalled step / bare committed insert', compare('clock', 'insert'));
  report('add_task as a step / add_task over MCP', compare('todo', 'call'));
  report('add_task as a step / bare committed insert', compare('todo', 'insert'));
}

async function spin() {
  const [reader, spinner] = [await newUser('reader'), await newUser('spinner')];
  for (let count = 0; count < 50; count++) await reader.call('add_task', { title: `Task ${count}` });
  const list = async () =>
    (await rawRequest(server.url, reader.token, 'tools/call', { name: 'list_tasks', arguments: {} })).text();
  const workflow = { id: 'spin', nodes: [{ id: 'spin', type: 'script', script: 'for (;;) {}' }] };
  const [quiet, busy]: [number[], number[]] = [[], []];
  await timeEach(1000, list);
  for (let round = 0; round < ROUNDS; round++) {
    quiet.push(...(await timeEach(400, list)));
    const { run_id } = await spinner.call('run_workflow', { workflow, wait_seconds: 1.5 });
    busy.push(...(await timeEach(400, list)));
    if ((await spinner.call('control_run', { run_id, action: 'cancel' })).status !== 'cancelled')
      throw new Error('The script had stopped');
    await sleep(300);
  }
  const [before, during] = [percentile(quiet, 0.99), percentile(busy, 0.99)];
  report(
    'list_tasks p99 beside an endless script / alone',
    `${ms(during)} / ${ms(before)}, ratio ${(during / before).toFixed(2)}`,
  );
}

async function loops() {
  const victim = await newUser('victim');
  const loopers = [];
  while (loopers.length < 12) loopers.push(await newUser(`loop${loopers.length}`));
  const workflow = chain([{ type: 'script', script: 'for (;;) {}' }]);
  for (const user of loopers) await user.call('save_workflow', { workflow });
  const oneStep = async () => {
    const { status } = await victim.call('run_workflow', { workflow: chain([addTodo('Step')]), wait_seconds: 50 });
    if (status !== 'succeeded') throw new Error(`The run is ${status}`);
  };
  const alone = await timeEach(5, oneStep);
  for (const user of loopers) {
    for (let count = 0; count < 30; count++) await user.call('run_workflow', { id: 'test', wait_seconds: 0 });
  }
  const beside: number[] = [];
  for (let round = 0; round < 30; round++) beside.push(...(await timeEach(1, oneStep).finally(() => sleep(500))));
  for (const user of loopers) await user.call('delete_workflow', { id: 'test' });
  report(
    `One-step run beside ${loopers.length} users who loop: median, worst / alone`,
    `${ms(median(beside))}, ${ms(Math.max(...beside))} / ${ms(median(alone))}`,
  );
}

async function page() {
  const user = await newUser('page');
  const nodes = [
    { id: 'each', type: 'loop', expr: '[1..999]', edges: ['add'] },
    { id: 'add', ...addTodo('Step') },
  ];
  const { run_id, url } = await run(user, { workflow: { id: 'long', nodes } });
  const session = randomToken();
  await db.query(
    "insert into browser_sessions (token_hash, user_id, expires_at) select $1, user_id, now() + '1 hour' from workflow_runs where id = $2",
    [hashToken(session), run_id],
  );
  for (const [name, path] of [
    ['Page of a 1,000-step run', ''],
    ["Page of its last step's data", '/step?step=1000:add'],
  ] as const) {
    const times = await timeEach(15, async () => {
      const response = await fetch(url + path, {
        headers: { cookie: `minutehand_session=${session}` },
        redirect: 'manual',
      });
      if (response.status !== 200) throw new Error(await response.text());
      await response.text();
    });
    report(`${name}: median`, ms(median(times)));
  }
}

async function resume() {
  const user = await newUser('resume');
  const { run_id } = await user.call('run_workflow', {
    workflow: chain(Array(6).fill({ type: 'sleep', seconds: 0.5 })),
    wait_seconds: 2,
  });
  await server.stop('SIGKILL');
  const killed = performance.now();
  const claim = async () => (await one('select claim from workflow_runs where id = $1', run_id)).claim;
  const before = await claim();
  server = await startServer(server.env);
  await until(async () => (await claim()) > before);
  report('From kill -9 until the run is claimed again', `${((performance.now() - killed) / 1000).toFixed(1)} s`);
}

async function memory() {
  const resident = () =>
    `${Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.child.pid)])) / 1024)} MB`;
  async function afterRestart() {
    await server.stop();
    server = await startServer(server.env);
    await sleep(5000);
    return resident();
  }
  const without = await afterRestart();
  const user = await newUser('sleeper');
  await user.call('save_workflow', { workflow: chain([{ type: 'sleep', seconds: 86_400 }]) });
  async function putToSleep(count: number) {
    let left = count;
    const lane = async () => {
      while (left-- > 0) await user.call('run_workflow', { id: 'test' });
    };
    await Promise.all([lane(), lane(), lane(), lane()]);
    return resident();
  }
  const [atFifth, atEnd] = [await putToSleep(sleepers / 5), await putToSleep(sleepers * 0.8)];
  const { waiting } = await one("select count(*)::int as waiting from workflow_runs where status = 'waiting'");
  report(`Resident memory under load, at ${sleepers / 5} / ${waiting} sleeping runs`, `${atFifth} / ${atEnd}`);
  report(`Resident memory after a start, with 0 / ${waiting}`, `${without} / ${await afterRestart()}`);
}

try {
  for (const section of [trigger, step, spin, loops, page, resume, memory])
    if (wanted.length === 0 || wanted.includes(section.name)) await section();
} finally {
  await db.end();
  await server.stop();
  await storage.remove();
}
process.exit();
