import type { SQL } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { ConstructorOptions } from 'pg-boss';
import type { Config } from '../config.ts';
import type { Log } from '../log.ts';
import { packageFile } from '../package.ts';

/** What the results of both drivers have in common. */
interface QueryResult extends PgQueryResultHKT {
  type: Record<'rows', this['row'][]>;
}

/** The database or an open transaction on it. */
export type Db = PgDatabase<QueryResult>;

export interface Database {
  db: Db;
  /** How pg-boss reaches the same database. */
  queueOptions: ConstructorOptions;
  close(): Promise<void>;
}

/** Opens the configured database and brings its schema up to date. */
export async function openDatabase(
  config: Config,
  log: Log,
  migrationsFolder = packageFile('migrations'),
): Promise<Database> {
  if (config.DATABASE_URL) {
    const { openPostgres } = await import('./postgres.ts');
    return openPostgres(config.DATABASE_URL, config.DATABASE_POOL_SIZE, migrationsFolder, log);
  }
  const { openEmbedded } = await import('./embedded.ts');
  return openEmbedded(config.DATA_DIR, migrationsFolder, log);
}

/** Rows of a hand-written query. Times come back as text, and the two drivers differ on `bigint`: cast it. */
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
