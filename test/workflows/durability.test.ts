import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { connectEngine } from '../../src/platform/db/embedded/connection.ts';
import { createLog } from '../../src/platform/log.ts';
import { startTestApp } from '../support/app.ts';
import { connect } from '../support/client.ts';
import { createToken, startServer } from '../support/process.ts';
import { createStorage, onPostgres, postgresUrl } from '../support/storage.ts';
import { addTodo, chain, ended, gate, outside, own, startOutside, titles, until } from './support.ts';

const server = await startOutside();
afterAll(() => server.stop());
const env = { OUTBOUND_ALLOW: server.host, RATE_LIMIT_PER_MINUTE: '0' };
const callsOf = (tool: string) => server.calls.filter(({ name }) => name === tool);

describe('a server that is killed', () => {
  const KILLS = 20;
  const PAIRS = 100;

  /** Spares each kill the wait for missed heartbeats. The test after this one waits for them. */
  async function expireHeartbeats(storageEnv: Record<string, string>) {
    const statement = "update pgboss.job set state = 'retry' where name = 'workflow-turn' and state = 'active'";
    if (postgresUrl) return void (await onPostgres(statement, storageEnv.DATABASE_URL));
    const database = connectEngine(
      { folder: `${storageEnv.DATA_DIR}/database`, task: 'serve' },
      await createLog('error'),
    );
    await database.pool.query(statement);
    await database.close();
  }

  it(`finishes a 200-step run through ${KILLS} kills, with each todo made once`, { timeout: 900_000 }, async () => {
    const storage = await createStorage();
    const token = await createToken(storage.env, 'crash@example.com');
    let running = await startServer({ ...storage.env, ...env });
    onTestFinished(async () => {
      await running.stop('SIGKILL');
      await storage.remove();
    });
    // Each kill comes a few milliseconds after one outside call is answered: before its journal row, or in the next write.
    const [points] = fc.sample(
      fc.uniqueArray(fc.integer({ min: 1, max: PAIRS - 1 }), { minLength: KILLS, maxLength: KILLS }),
      { seed: 7, numRuns: 1 },
    );
    const delays = fc.sample(fc.integer({ min: 0, max: 20 }), { seed: 7, numRuns: KILLS, unbiased: true });
    points.sort((a, b) => a - b);
    let killing: Promise<unknown> | undefined;
    let kills = 0;
    server.tools.square = async ({ n }) => {
      if (killing) await killing;
      else if (n >= points[kills]) killing = sleep(delays[kills]).then(() => running.stop('SIGKILL'));
      return { square: n * n };
    };
    const numbers = Array.from({ length: PAIRS }, (_, index) => index + 1);
    const steps = numbers.flatMap((n) => [
      outside(server.url, 'square', { url: undefined, server_id: 's', arguments: { n: String(n) } }),
      own('add_task', { title: '$string(square)' }, { member: `t${n}` }),
    ]);
    const first = await connect(running.url, token);
    const { run_id } = await first.call('run_workflow', {
      workflow: chain(steps, { servers: [{ id: 's', url: server.url }] }),
      wait_seconds: 0,
    });

    while (kills < KILLS) {
      await until(() => killing !== undefined);
      await killing;
      await expireHeartbeats(storage.env);
      kills++;
      killing = undefined;
      running = await startServer(running.env);
    }
    const user = await connect(running.url, token);
    const { status, result, step_count } = await ended(user, run_id);
    expect([status, step_count]).toEqual(['succeeded', 2 * PAIRS + 1]);
    expect(numbers.map((n) => [result[`t${n}`].task.id, result[`t${n}`].task.title])).toEqual(
      numbers.map((n) => [n, String(n * n)]),
    );
    expect(await titles(user)).toEqual(numbers.map((n) => String(n * n)).sort());
    expect(callsOf('square').length).toBeLessThanOrEqual(PAIRS + KILLS);
  });

  it('has its run resumed without help, repeating only the call that was in flight', { timeout: 240_000 }, async () => {
    const storage = await createStorage();
    const token = await createToken(storage.env, 'crash@example.com');
    let running = await startServer({ ...storage.env, ...env });
    onTestFinished(async () => {
      await running.stop('SIGKILL');
      await storage.remove();
    });
    const held = gate();
    Object.assign(server.tools, { once: () => ({}), inFlight: () => held.opened });
    const user = await connect(running.url, token);
    const workflow = chain([outside(server.url, 'once'), addTodo('a'), outside(server.url, 'inFlight'), addTodo('b')]);
    const { run_id } = await user.call('run_workflow', { workflow, wait_seconds: 0 });
    await until(() => callsOf('inFlight').length);
    await running.stop('SIGKILL');
    held.open();
    running = await startServer(running.env);
    expect((await ended(user, run_id)).status).toBe('succeeded');
    expect([await titles(user), callsOf('once').length, callsOf('inFlight').length]).toEqual([['a', 'b'], 1, 2]);
  });
});

describe('a run that changes hands', () => {
  it('is handed over by a server that stops, which first lets the call in flight finish', async () => {
    const app = await startTestApp({ env });
    onTestFinished(() => app.stop());
    const user = await app.newUser();
    const held = gate();
    server.tools.draining = () => held.opened;
    const { run_id } = await user.call('run_workflow', {
      workflow: chain([addTodo('a'), outside(server.url, 'draining'), addTodo('b')]),
      wait_seconds: 0,
    });
    await until(() => callsOf('draining').length);
    const restarted = app.restart();
    held.open();
    await restarted;
    expect((await ended(user, run_id)).status).toBe('succeeded');
    expect([await titles(user), callsOf('draining').length]).toEqual([['a', 'b'], 1]);
    // A job that was left to miss its heartbeats would have been retried.
    const { rows } = await app.services.db.execute(
      sql`select id from pgboss.job where name = 'workflow-turn' and retry_count > 0`,
    );
    expect(rows).toEqual([]);
  });

  it.each([
    ['an outside call', outside(server.url, 'zombie')],
    ['a write of ours', addTodo('late')],
  ])('allows the worker that lost it not even %s', async (_, step) => {
    const app = await startTestApp({ env });
    onTestFinished(() => app.stop());
    const user = await app.newUser();
    server.tools.zombie = () => ({});
    const rowsOf = async (query: string) => (await app.services.db.execute(sql.raw(query))).rows;
    // The claim changes with the first journal row, the tool's description, and the worker gets no signal of it.
    await rowsOf(
      "create function steal() returns trigger language plpgsql as 'begin update workflow_runs set claim = claim + 1; return null; end'",
    );
    await rowsOf('create trigger steal after insert on workflow_journal for each row execute function steal()');
    await user.call('run_workflow', { workflow: chain([step]), wait_seconds: 0 });
    await until(
      async () =>
        (await rowsOf("select id from pgboss.job where name = 'workflow-turn' and state = 'completed'")).length,
    );
    expect([await titles(user), callsOf('zombie')]).toEqual([[], []]);
    expect(await rowsOf('select key from workflow_journal')).toEqual([{ key: '1:n1#1' }]);
    expect(await rowsOf('select status from workflow_runs')).toEqual([{ status: 'running' }]);
  });
});
