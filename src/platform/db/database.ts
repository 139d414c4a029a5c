import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { ConstructorOptions } from 'pg-boss';

interface QueryResult extends PgQueryResultHKT {
  type: Record<'rows', this['row'][]>;
}

/** The database or an open transaction on it. */
export type Db = PgDatabase<QueryResult>;

export interface Database {
  db: Db;
  /** How pg-boss reaches the same database. */
  queueOptions: ConstructorOptions;
  /** Lets `read` see the database as of one moment, for as long as it likes, while others go on writing. */
  snapshot<Result>(read: (snapshot: Db) => Promise<Result>): Promise<Result>;
  /** Whether statements are waiting for a connection. */
  isBackedUp(): boolean;
  /** Tells the database that a server now runs on it. */
  startServing(): void;
  close(): Promise<void>;
}

export function readConsistently<Result>(db: Db, read: (snapshot: Db) => Promise<Result>): Promise<Result> {
  return db.transaction(read, { isolationLevel: 'repeatable read', accessMode: 'read only' });
}

export const DISK_FULL = '53100';
const READ_ONLY = '25006';

/** For `catch`, on bookkeeping that must not keep people from reading while the disk is full. */
export function unlessDiskFull(error: unknown): undefined {
  if (!isDiskFull(error)) throw error;
}

/** The embedded database turns read-only before its disk is full, as hosted ones do. */
export function isDiskFull(error: unknown): boolean {
  const { code, cause } = Object(error);
  return code === DISK_FULL || code === READ_ONLY || (cause !== undefined && isDiskFull(cause));
}
