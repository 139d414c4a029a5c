import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pLimit from 'p-limit';
import { freeBytes } from '../../files.ts';
import type { Log } from '../../log.ts';
import { StartupError } from '../../startup-error.ts';
import { type Database, type Db, readConsistently } from '../database.ts';
import { lockDataDir } from '../lock.ts';
import { connectEngine, type EngineConnection } from './connection.ts';
import { copyWhileRunning } from './copy.ts';
import { prepareFolder } from './folder.ts';
import { diskGuard, RESERVE_BYTES, vacuum } from './upkeep.ts';

const VACUUM_INTERVAL_MS = 10 * 60_000;
const DISK_CHECK_MS = 200;

async function connect(folder: string, log: Log): Promise<EngineConnection> {
  try {
    prepareFolder(folder);
    const connection = connectEngine({ folder, task: 'serve' }, log);
    await connection.pool.query('select');
    return connection;
  } catch (error) {
    if (error instanceof StartupError) throw error;
    const isFull = (await freeBytes(join(folder, '..'))) < RESERVE_BYTES;
    throw new StartupError(
      isFull
        ? `DATA_DIR: the disk that holds ${folder} is full. Free some space, and start again.`
        : `DATA_DIR: the database in ${folder} does not open (${(error as Error).message}). Check the folder's permissions, or move it away and restore a backup.`,
    );
  }
}

export async function openEmbedded(dataDir: string, migrationsFolder: string, log: Log): Promise<Database> {
  const unlock = lockDataDir(dataDir);
  const [folder, copy] = [join(dataDir, 'database'), join(dataDir, 'database.copy')];
  const removeCopy = (): Promise<void> => rm(copy, { recursive: true, force: true });
  const connection = await removeCopy()
    .then(() => connect(folder, log))
    .catch((error) => {
      unlock();
      throw error;
    });
  const { pool } = connection;
  const db = drizzle(pool);
  // The upkeep's checkpoints would delete the log that a copy needs.
  const alone = pLimit(1);
  const oneCopy = pLimit(1);
  let serving = false;

  function repeat(work: () => Promise<void>, intervalMs: number, waitMs = intervalMs): void {
    setTimeout(async () => {
      await alone(work).catch((err) => serving && log.warn({ err }, 'upkeep of the database failed'));
      if (serving) repeat(work, intervalMs);
    }, waitMs).unref();
  }

  async function hasRoomForCopy(): Promise<boolean> {
    const { rows } = await pool.query('select sum(pg_database_size(oid)) as bytes from pg_database');
    return (await freeBytes(folder)) > Number(rows[0].bytes) + 8 * RESERVE_BYTES;
  }

  /** A long transaction would hold the one connection, so a second engine reads a copy. */
  async function readCopy<Result>(read: (snapshot: Db) => Promise<Result>): Promise<Result> {
    const reader = connectEngine({ folder: copy, task: 'read a copy' }, log);
    try {
      await alone(() => copyWhileRunning(pool, folder, copy));
      return await readConsistently(drizzle(reader.pool), read);
    } finally {
      await reader.close();
      await removeCopy();
    }
  }

  const database: Database = {
    db,
    queueOptions: { db: connection.forQueue, backend: 'pglite' },
    snapshot: (read) =>
      oneCopy(async () => (serving && (await hasRoomForCopy()) ? readCopy(read) : readConsistently(db, read))),
    isBackedUp: () => pool.waitingCount > 0,
    startServing(): void {
      serving = true;
      repeat(() => vacuum(pool), VACUUM_INTERVAL_MS);
      repeat(diskGuard(connection, folder, log), DISK_CHECK_MS, 0);
    },
    async close(): Promise<void> {
      serving = false;
      await connection.close();
      unlock();
    },
  };
  await migrate(db, { migrationsFolder }).catch((error) => database.close().then(() => Promise.reject(error)));
  return database;
}
