import type { SQL } from 'drizzle-orm';
import type { Config } from '../config.ts';
import type { Log } from '../log.ts';
import { packageFile } from '../package.ts';
import type { Database, Db } from './database.ts';

export { type Database, type Db, isDiskFull, unlessDiskFull } from './database.ts';
export { wasRefused } from './refusals.ts';

export const MIGRATIONS = packageFile('migrations');

/** Opens the configured database and brings its schema up to date. */
export async function openDatabase(config: Config, log: Log): Promise<Database> {
  if (config.DATABASE_URL) {
    const { openPostgres } = await import('./postgres.ts');
    return openPostgres(config.DATABASE_URL, config.DATABASE_POOL_SIZE, MIGRATIONS, log);
  }
  const { openEmbedded } = await import('./embedded/index.ts');
  return openEmbedded(config.DATA_DIR, MIGRATIONS, log);
}

/** Rows of a hand-written query. Times and `bigint`s come back as text. */
export async function queryRows<Row>(db: Db, query: SQL): Promise<Row[]> {
  return (await db.execute(query)).rows as Row[];
}

/** Builds a drizzle prepared statement once per database, since building SQL costs more than running it. */
export function prepared<Statement>(build: (db: Db) => Statement): (db: Db) => Statement {
  const statements = new WeakMap<Db, Statement>();
  return (db) => {
    let statement = statements.get(db);
    if (!statement) {
      statement = build(db);
      statements.set(db, statement);
    }
    return statement;
  };
}
