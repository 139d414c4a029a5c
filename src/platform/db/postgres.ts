import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import type { Log } from '../log.ts';
import { StartupError } from '../startup-error.ts';
import type { Database } from './index.ts';
import { CONNECT_MS, WatchedClient } from './watched-client.ts';

const OLDEST_VERSION = 15;

async function migrateUnderLock(connectionString: string, migrationsFolder: string): Promise<void> {
  let client: pg.Client;
  try {
    client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_MS });
    await client.connect();
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartupError(`DATABASE_URL: cannot connect (${message || code}). Check the address and the password.`);
  }
  try {
    const { rows } = await client.query(
      "select current_setting('server_version_num')::int / 10000 as version, current_setting('server_encoding') as encoding",
    );
    if (rows[0].version < OLDEST_VERSION || rows[0].encoding !== 'UTF8') {
      throw new StartupError(
        `DATABASE_URL: needs Postgres ${OLDEST_VERSION} or later and a UTF8 database, but found ${rows[0].version} and ${rows[0].encoding}.`,
      );
    }
    // Replicas may start together. The lock ends with the connection.
    await client.query("select pg_advisory_lock(hashtext('minutehand migrations'))");
    await migrate(drizzle(client), { migrationsFolder });
  } finally {
    await client.end();
  }
}

/** Drizzle never gives back a connection whose `begin` failed, so each outage would shrink the pool for good. */
function reclaimBrokenConnections(pool: pg.Pool): void {
  const lent = new WeakSet<pg.PoolClient>();
  pool.on('acquire', (client) => lent.add(client));
  pool.on('release', (_error, client) => lent.delete(client));
  pool.on('connect', (client) =>
    client.on('error', (error) => {
      if (!lent.has(client)) return;
      client.release(error);
      client.release = () => {};
    }),
  );
}

export async function openPostgres(
  connectionString: string,
  poolSize: number,
  migrationsFolder: string,
  log: Log,
): Promise<Database> {
  await migrateUnderLock(connectionString, migrationsFolder);
  const options = { connectionString, connectionTimeoutMillis: CONNECT_MS, Client: WatchedClient as never };
  const pool = new pg.Pool({ ...options, max: poolSize });
  // Without a listener, a connection that drops between two queries would end the process.
  pool.on('error', (err) => log.warn({ err }, 'idle database connection lost'));
  reclaimBrokenConnections(pool);
  return { db: drizzle(pool), queueOptions: { ...options, max: 4 }, close: () => pool.end() };
}
