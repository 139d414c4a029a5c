import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import type { Log } from '../log.ts';
import { StartupError } from '../startup-error.ts';
import type { Database } from './index.ts';

const OLDEST_VERSION = 15;
const connectionTimeoutMillis = 5000;

async function migrateUnderLock(connectionString: string, migrationsFolder: string): Promise<void> {
  let client: pg.Client;
  try {
    client = new pg.Client({ connectionString, connectionTimeoutMillis });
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

export async function openPostgres(
  connectionString: string,
  poolSize: number,
  migrationsFolder: string,
  log: Log,
): Promise<Database> {
  await migrateUnderLock(connectionString, migrationsFolder);
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis, max: poolSize, keepAlive: true });
  // Without listeners, a connection that drops between two queries would end the process.
  pool.on('error', (err) => log.warn({ err }, 'idle database connection lost'));
  pool.on('connect', (client) => client.on('error', () => {}));
  return {
    db: drizzle(pool),
    queueOptions: { connectionString, connectionTimeoutMillis, max: 4 },
    close: () => pool.end(),
  };
}
