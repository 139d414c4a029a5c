import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import type { Log } from '../log.ts';
import { type Database, readConsistently } from './database.ts';
import { createPool } from './pool.ts';
import { connectOrExplain, explainRefusedTables, requireOwnSession, requireVersion } from './postgres-checks.ts';
import { CONNECT_MS, WatchedClient } from './watched-client.ts';

async function checkAndMigrate(connectionString: string, migrationsFolder: string): Promise<void> {
  const client = await connectOrExplain(connectionString);
  try {
    await requireVersion(client);
    await requireOwnSession(client, connectionString);
    // Replicas may start together.
    await client.query("select pg_advisory_lock(hashtext('minutehand migrations'))");
    await migrate(drizzle(client), { migrationsFolder }).catch((error) => explainRefusedTables(error, client));
  } finally {
    // Frees the lock. A pooler in session mode resets the session.
    await client.end();
  }
}

/** pg checks the certificate in these modes too, and says so in a warning of nine lines unless it is spelled out. */
function withExplicitSslMode(url: string): string {
  if (url.includes('uselibpqcompat=true')) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, 'verify-full');
}

export async function openPostgres(
  url: string,
  poolSize: number,
  migrationsFolder: string,
  log: Log,
): Promise<Database> {
  const connectionString = withExplicitSslMode(url);
  await checkAndMigrate(connectionString, migrationsFolder);
  const options = { connectionString, connectionTimeoutMillis: CONNECT_MS, Client: WatchedClient as never };
  const pool = createPool({ ...options, max: poolSize }, log);
  const db = drizzle(pool);
  return {
    db,
    queueOptions: { ...options, max: 4 },
    snapshot: (read) => readConsistently(db, read),
    isBackedUp: () => pool.waitingCount > 0,
    startServing(): void {},
    close: () => pool.end(),
  };
}
