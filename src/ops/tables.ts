import { type SQL, sql } from 'drizzle-orm';
import { type Db, queryRows } from '../platform/db/index.ts';

const BATCH_ROWS = 200;

export async function tableNames(db: Db): Promise<string[]> {
  const tables = await queryRows<{ name: string }>(
    db,
    sql`select tablename as name from pg_tables where schemaname = 'public' order by 1`,
  );
  return tables.map(({ name }) => name);
}

/** How many migrations have been applied. */
export async function schemaVersion(db: Db): Promise<number> {
  const [row] = await queryRows<{ count: number }>(
    db,
    sql`select count(*)::int as count from drizzle.__drizzle_migrations`,
  );
  return row?.count ?? 0;
}

/** A query's rows a few at a time, so that memory does not grow with the table. Needs a transaction. */
export async function* inBatches<Row>(transaction: Db, query: SQL): AsyncGenerator<Row[]> {
  await transaction.execute(sql`declare batches no scroll cursor for ${query}`);
  for (;;) {
    const rows = await queryRows<Row>(transaction, sql.raw(`fetch ${BATCH_ROWS} from batches`));
    if (rows.length === 0) break;
    yield rows;
  }
  await transaction.execute(sql`close batches`);
}
