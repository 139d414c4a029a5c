import type pg from 'pg';
import { freeBytes } from '../../files.ts';
import type { Log } from '../../log.ts';
import type { EngineConnection } from './connection.ts';

/** Two files of the write-ahead log. Postgres crashes when it cannot write one. */
export const RESERVE_BYTES = 32 * 1024 * 1024;

/** Does the work of the background processes that PGlite lacks. One table at a time, to let requests through. */
export async function vacuum(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(
    "select oid::regclass::text as name from pg_class where relkind = 'r' and relnamespace <> 'information_schema'::regnamespace",
  );
  for (const { name } of rows) await pool.query(`vacuum (analyze) ${name}`);
  await pool.query('checkpoint');
}

/** Returns a check to repeat, which keeps the database read-only while its disk is nearly full. */
export function diskGuard({ pool, keepSet }: EngineConnection, folder: string, log: Log): () => Promise<void> {
  const isShort = async (): Promise<boolean> => (await freeBytes(folder)) < RESERVE_BYTES;
  let readOnly = false;
  return async () => {
    if ((await isShort()) === readOnly) return;
    // A checkpoint deletes the log that is no longer needed, which may be room enough.
    if (!readOnly && (await freeBytes(folder)) > RESERVE_BYTES / 2) await pool.query('checkpoint');
    const short = await isShort();
    if (short === readOnly) return;
    await keepSet('read only', `set default_transaction_read_only = ${short}`);
    readOnly = short;
    if (short) log.error({ folder }, 'the disk is full: writes are refused until space is freed');
    else log.warn({ folder }, 'the disk has room again: writes are taken');
  };
}
