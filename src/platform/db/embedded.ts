import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { fromPglite } from 'pg-boss';
import { syncToDisk } from '../files.ts';
import type { Log } from '../log.ts';
import { DurableFs } from './durable-fs.ts';
import type { Database } from './index.ts';
import { lockDataDir } from './lock.ts';

const UPKEEP_INTERVAL_MS = 10 * 60_000;

// `-F` turns fsync off, and the default method, fdatasync, does nothing in WebAssembly.
const startParams = [...PGlite.defaultStartParams.filter((param) => param !== '-F'), '-c', 'wal_sync_method=fsync'];

/** Initialises aside and renames, so that a first start that is killed leaves nothing half made. */
async function initialise(dataDir: string, folder: string): Promise<void> {
  const aside = `${folder}.new`;
  rmSync(aside, { recursive: true, force: true });
  mkdirSync(aside, { mode: 0o700 });
  await (await PGlite.create(aside)).close();
  for (const entry of readdirSync(aside, { recursive: true, withFileTypes: true })) {
    syncToDisk(join(entry.parentPath, entry.name), entry.isDirectory() ? 'folder' : 'file');
  }
  syncToDisk(aside, 'folder');
  renameSync(aside, folder);
  syncToDisk(dataDir, 'folder');
}

/** Does the work of the background processes that PGlite lacks. One table at a time, to let requests through. */
export async function upkeep(client: PGlite): Promise<void> {
  const { rows } = await client.query<{ name: string }>(
    "select oid::regclass::text as name from pg_class where relkind = 'r' and relnamespace <> 'information_schema'::regnamespace",
  );
  for (const { name } of rows) {
    await new Promise(setImmediate);
    if (client.closed) return;
    await client.exec(`vacuum (analyze) ${name}`);
  }
  await client.exec('checkpoint');
}

export async function openEmbedded(dataDir: string, migrationsFolder: string, log: Log): Promise<Database> {
  const unlock = lockDataDir(dataDir);
  try {
    const folder = join(dataDir, 'database');
    if (!existsSync(folder)) await initialise(dataDir, folder);
    const client = await PGlite.create({ fs: new DurableFs(folder), startParams });
    const db = drizzle(client);
    await migrate(db, { migrationsFolder });
    const timer = setInterval(() => {
      upkeep(client).catch((err) => log.error({ err }, 'vacuum failed'));
    }, UPKEEP_INTERVAL_MS).unref();
    return {
      db,
      queueOptions: { db: fromPglite(client), backend: 'pglite' },
      async close(): Promise<void> {
        clearInterval(timer);
        await client.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
