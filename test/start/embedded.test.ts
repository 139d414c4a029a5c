import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import type pg from 'pg';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { vacuum } from '../../src/platform/db/embedded/upkeep.ts';
import { type Db, queryRows } from '../../src/platform/db/index.ts';
import { rateCounters } from '../../src/platform/schema.ts';
import { startTestApp, type TestApp } from '../support/app.ts';
import { createStorage } from '../support/storage.ts';

const storage = await createStorage({ embedded: true });
let app: TestApp;
beforeAll(async () => {
  app = await startTestApp({ storage });
});
afterAll(() => app.stop().then(storage.remove));

const run = (statement: string) => queryRows(app.services.db, sql.raw(statement));
const addCounters = (from: number, to: number) =>
  run(`insert into rate_counters select n, 1, now() from generate_series(${from}, ${to}) n`);

it('answers while a query computes', async () => {
  let finished = false;
  const slow = run('select count(*) from generate_series(1, 1500000)').then(() => {
    finished = true;
  });
  expect((await fetch(`${app.url}/healthz`)).status).toBe(200);
  expect(finished).toBe(false);
  await slow;
});

it('gives each query its own answer, whichever fail', async () => {
  const user = await app.newUser();
  for (let round = 0; round < 2; round++) {
    const divide = (db: Db, by: number) =>
      queryRows(db, sql`select 6 / ${by}::int as n`).then(
        ([row]) => row.n,
        () => 'failed',
      );
    const { db } = app.services;
    const answers = [1, 0, 2, 0].flatMap((by) => [divide(db, by), db.transaction((inner) => divide(inner, by))]);
    expect(await Promise.all(answers)).toEqual([6, 6, 'failed', 'failed', 3, 3, 'failed', 'failed']);
    await expect(run('begin; select 1 / 0; commit')).rejects.toThrow();
    await user.call('add_task', { title: 'Prepared again' });
    expect((await user.call('list_tasks', {})).tasks).toHaveLength(round + 1);
  }
});

it('recovers from a crash with all that was committed', async () => {
  const user = await app.newUser();
  await user.call('add_task', { title: 'Before the crash' });
  const control = join(storage.env.DATA_DIR as string, 'database/global/pg_control');
  renameSync(control, `${control}.away`);
  await expect(run('checkpoint')).rejects.toMatchObject({ cause: { message: expect.stringContaining('pg_control') } });
  renameSync(`${control}.away`, control);
  await expect.poll(async () => (await user.call('list_tasks', {})).tasks).toHaveLength(1);
});

it('refuses writes with the cause while it is read-only, as on a full disk, and lets new clients read', async () => {
  const user = await app.newUser();
  await user.call('add_task', { title: 'Stored in time' });
  // The rate limit must then count anew.
  await app.advance(61);
  await run('set default_transaction_read_only = true');
  try {
    const late = await app.connect(user.token, { era: 'legacy' });
    expect((await late.call('list_tasks')).tasks).toHaveLength(1);
    expect((await late.fail('add_task', { title: 'Too late' })).code).toBe('disk_full');
    expect((await fetch(`${app.url}/readyz`)).status).toBe(503);
  } finally {
    await run('set default_transaction_read_only = false');
  }
});

it('takes writes during a snapshot, which does not see them', async () => {
  await run('delete from rate_counters');
  await addCounters(1, 100);
  const seen = await app.services.database.snapshot(async (snapshot) => {
    await addCounters(101, 200);
    return snapshot.$count(rateCounters);
  });
  expect([seen, await app.services.db.$count(rateCounters)]).toEqual([100, 200]);
});

it('gives back the space of deleted rows', async () => {
  const size = async () => (await run("select pg_relation_size('rate_counters')::int as size"))[0].size;
  await addCounters(1000, 20_000);
  await run('delete from rate_counters');
  const bloated = await size();
  await vacuum((app.services.db as unknown as { $client: pg.Pool }).$client);
  expect(await size()).toBeLessThan(bloated / 10);
});
