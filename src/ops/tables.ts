import { type SQL, sql } from 'drizzle-orm';
import { AppError } from '../core/errors.ts';
import { users } from '../core/schema.ts';
import type { Config } from '../platform/config.ts';
import { type Db, queryRows } from '../platform/db/index.ts';

const BATCH_ROWS = 200;
const BATCH_BYTES = 4 * 1024 * 1024;

export async function tableNames(db: Db): Promise<string[]> {
  const tables = await queryRows<{ name: string }>(
    db,
    sql`select tablename as name from pg_tables where schemaname = 'public' order by 1`,
  );
  return tables.map(({ name }) => name);
}

export function encryptedColumns(db: Db): Promise<{ table: string; column: string; required: boolean }[]> {
  return queryRows(
    db,
    sql`select table_name as table, column_name as column, is_nullable = 'NO' as required from information_schema.columns
        where table_schema = 'public' and column_name like '%\\_encrypted'`,
  );
}

/** How many migrations have been applied. */
export async function schemaVersion(db: Db): Promise<number> {
  const [row] = await queryRows<{ count: number }>(
    db,
    sql`select count(*)::int as count from drizzle.__drizzle_migrations`,
  );
  return row?.count ?? 0;
}

/** A slow disk can keep a transaction waiting for longer than a request's may. */
export async function allowIdling(transaction: Db): Promise<void> {
  await transaction.execute(sql`set local idle_in_transaction_session_timeout = 0`);
}

/** A query's rows a few at a time, so that memory grows with neither their number nor their size. Needs a transaction. */
export async function* inBatches<Row>(transaction: Db, query: SQL): AsyncGenerator<Row[]> {
  const [largest] = await queryRows<{ bytes: number | null }>(
    transaction,
    sql`select max(pg_column_size(found.*)) as bytes from (${query}) found`,
  );
  const size = Math.min(BATCH_ROWS, Math.ceil(BATCH_BYTES / (largest?.bytes ?? 1)));
  await transaction.execute(sql`declare batches no scroll cursor for ${query}`);
  for (;;) {
    const rows = await queryRows<Row>(transaction, sql.raw(`fetch ${size} from batches`));
    if (rows.length === 0) break;
    yield rows;
  }
  await transaction.execute(sql`close batches`);
}

/** A command that lacks the server's settings opens a new, empty database, and must not seem to succeed on it. */
export async function requireUsers(db: Db, config: Config): Promise<number> {
  const count = await db.$count(users);
  if (count > 0) return count;
  const place = config.DATABASE_URL ? 'at DATABASE_URL' : `in ${config.DATA_DIR}`;
  throw new AppError('database_empty', `The database ${place} has no users, so no server has run on it.`, {
    fix: "Give this command the server's DATABASE_URL or DATA_DIR.",
  });
}
