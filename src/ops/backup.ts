import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { AppError } from '../core/errors.ts';
import type { Config } from '../platform/config.ts';
import { type Database, type Db, queryRows } from '../platform/db/index.ts';
import { syncToDisk } from '../platform/files.ts';
import { BACKUP_FORMAT, type BackupEntry, type BackupHeader } from './backup-format.ts';
import { jobsAndSchedules } from './stored-jobs.ts';
import { allowIdling, inBatches, requireUsers, schemaVersion, tableNames } from './tables.ts';

const sequences = sql`
  select sequencename as sequence, last_value::text as value from pg_sequences
  where schemaname = 'public' and last_value is not null`;

async function* contents(snapshot: Db): AsyncGenerator<BackupHeader | BackupEntry> {
  await allowIdling(snapshot);
  await snapshot.execute(sql`set local datestyle = 'ISO'`);
  await snapshot.execute(sql`set local timezone = 'UTC'`);
  yield { format: BACKUP_FORMAT, schemaVersion: await schemaVersion(snapshot) };
  for (const table of await tableNames(snapshot)) {
    const query = sql`select whole_row::text as text from ${sql.identifier(table)} whole_row`;
    for await (const rows of inBatches<{ text: string }>(snapshot, query))
      yield { table, rows: rows.map(({ text }) => text) };
  }
  yield* await queryRows<BackupEntry>(snapshot, sequences);
  yield* jobsAndSchedules(snapshot);
}

async function* asLines(entries: AsyncIterable<object>): AsyncGenerator<string> {
  for await (const entry of entries) yield `${JSON.stringify(entry)}\n`;
}

/** Writes one consistent snapshot. An earlier file at `path` is replaced only by a complete one. */
export async function writeBackup(database: Database, path: string): Promise<void> {
  const aside = `${path}.partial`;
  try {
    await database.snapshot((snapshot) =>
      pipeline(asLines(contents(snapshot)), createGzip(), createWriteStream(aside, { mode: 0o600 })),
    );
    syncToDisk(aside, 'file');
    await rename(aside, path);
    syncToDisk(dirname(path), 'folder');
  } catch (error) {
    await rm(aside, { force: true });
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall
      ? new AppError('backup_failed', `Cannot write ${path} (${code}).`, {
          fix: 'Check the folder and its free space.',
        })
      : error;
  }
}

export async function createBackup(database: Database, config: Config, path: string): Promise<string> {
  const count = await requireUsers(database.db, config);
  await writeBackup(database, path);
  return `Wrote ${path}. Users: ${count}.`;
}
