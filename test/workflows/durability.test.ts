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

describe.concurrent('a server that is killed', () => {
  const KILLS = 6;
  const RUNS = 3;
  const PAIRS_A_KILL = 5;
  const PAIRS = KILLS * PAIRS_A_KILL;

  /** Spares each kill the wait for missed heartbeats. The other test waits for them. */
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

  it(`finishes ${RUNS} runs through ${KILLS} kills, with each todo made once`, { timeout: 600_000 }, async (test) => {
    const storage = await createStorage();
    const token = await createToken(storage.env, 'crash@example.com');
    let running = await startServer({ ...storage.env, ...env });
    test.onTestFinished(async () => {
      await running.stop('SIGKILL');
      await storage.remove();
    });
    // The runs wait for each other at one call, and the kill comes a seeded few milliseconds after they are let go.
    // It finds each somewhere else: before its call's journal row, in the next write, or further on.
    const delays = fc.sample(fc.integer({ min: 0, max: 40 }), { seed: 7, numRuns: KILLS, unbiased: true });
    let kills = 0;
    const newStop = () => ({ ...gate(), arrived: 0, isOpen: false, killed: gate() });
    let held = newStop();
    server.tools.square = async ({ n }) => {
      const stop = held;
      if (stop.isOpen) await stop.killed.opened;
      else if (kills < KILLS && n % 100 === PAIRS_A_KILL * (kills + 1) - 1) {
        stop.arrived++;
        await stop.opened;
      }
      return { square: n * n };
    };
    const numbersOf = (run: number) => Array.from({ length: PAIRS }, (_, index) => 100 * run + index + 1);
    const first = await connect(running.url, token);
    const started = [];
    for (let run = 0; run < RUNS; run++) {
      const steps = numbersOf(run).flatMap((n) => [
        outside(server.url, 'square', {
          url: undefined,
          server_id: 's',
          timeout_seconds: 600,
          arguments: { n: String(n) },
        }),
        own('add_task', { title: '$string(square)' }, { member: `t${n}` }),
      ]);
      const workflow = chain(steps, { servers: [{ id: 's', url: server.url }] });
      started.push(await first.call('run_workflow', { workflow, wait_seconds: 0 }));
    }

    while (kills < KILLS) {
      await until(() => held.arrived === RUNS);
      held.isOpen = true;
      held.open();
      await sleep(delays[kills]);
      await running.stop('SIGKILL');
      held.killed.open();
      await expireHeartbeats(storage.env);
      kills++;
      held = newStop();
      running = await startServer(running.env);
    }
    const user = await connect(running.url, token);
    const squares = [];
    for (const [run, { run_id }] of started.entries()) {
      const { status, result, step_count } = await ended(user, run_id);
      expect([status, step_count]).toEqual(['succeeded', 2 * PAIRS + 1]);
      const expected = numbersOf(run).map((n) => String(n * n));
      expect(numbersOf(run).map((n) => result[`t${n}`].task.title)).toEqual(expected);
      squares.push(...expected);
    }
    expect(await titles(user)).toEqual(squares.sort());
    expect(callsOf('square').length).toBeLessThanOrEqual(RUNS * (PAIRS + KILLS));
  });

  it('has its run resumed without help, repeating only the call that was in flight', {
    timeout: 240_000,
  }, async (test) => {
    const storage = await createStorage();
    const token = await createToken(storage.env, 'crash@example.com');
    let running = await startServer({ ...storage.env, ...env });
    test.onTestFinished(async () => {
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
