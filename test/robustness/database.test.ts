import { sql } from 'drizzle-orm';
import { describe, expect, it, type onTestFinished } from 'vitest';
import { readConfig } from '../../src/platform/config.ts';
import { openDatabase } from '../../src/platform/db/index.ts';
import { createLog } from '../../src/platform/log.ts';
import { createStorage, postgresUrl } from '../support/storage.ts';
import { startRelay } from './relay.ts';

const POOL_SIZE = 2;

async function behindRelay(finished: typeof onTestFinished) {
  const storage = await createStorage();
  const relay = await startRelay(storage.env.DATABASE_URL);
  const config = readConfig({ ...storage.env, DATABASE_URL: relay.url, DATABASE_POOL_SIZE: String(POOL_SIZE) });
  const { db, close } = await openDatabase(config, await createLog('silent'));
  finished(async () => {
    relay.stop();
    await close();
    await storage.remove();
  });
  const lock = (tx) => tx.execute(sql`select pg_advisory_xact_lock(1)`);
  const fillPool = () => Promise.allSettled(Array.from({ length: POOL_SIZE }, () => db.transaction(lock)));
  return { db, relay, lock, outcomes: async () => (await fillPool()).map(({ status }) => status) };
}

describe.skipIf(!postgresUrl).concurrent('the connection pool', () => {
  it.for(['refuse', 'hang'] as const)('is whole again after its connections %s', async (fault, { onTestFinished }) => {
    const { relay, outcomes } = await behindRelay(onTestFinished);
    await outcomes();
    relay[fault]();
    expect(await outcomes()).toEqual(['rejected', 'rejected']);
    relay.restore();
    expect(await outcomes()).toEqual(['fulfilled', 'fulfilled']);
  });

  it('gets the locks of a transaction that was cut off', async ({ onTestFinished }) => {
    const { db, relay, lock, outcomes } = await behindRelay(onTestFinished);
    const cutOff = db.transaction(async (tx) => {
      await lock(tx);
      relay.hang();
      relay.restore();
    });
    await expect(cutOff).rejects.toThrow();
    expect(await outcomes()).toEqual(['fulfilled', 'fulfilled']);
  });

  it('waits for a query that is merely slow', async ({ onTestFinished }) => {
    const { db } = await behindRelay(onTestFinished);
    expect((await db.execute(sql`select 1 as one from pg_sleep(12)`)).rows).toEqual([{ one: 1 }]);
  });
});
