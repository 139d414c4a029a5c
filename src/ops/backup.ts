import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'drizzle-orm';
import type { JobInsert } from 'pg-boss';
import { AppError } from '../core/errors.ts';
import type { Services } from '../core/services.ts';
import { type Db, queryRows } from '../platform/db/index.ts';
import { syncToDisk } from '../platform/files.ts';
import { BACKUP_FORMAT, type BackupEntry, type BackupHeader } from './backup-format.ts';
import { allowIdling, inBatches, schemaVersion, tableNames } from './tables.ts';

const unfinishedJobs = sql`
  select name as queue, data, json_strip_nulls(json_build_object(
    'id', id, 'priority', priority, 'startAfter', start_after, 'singletonKey', singleton_key,
    'retryLimit', retry_limit, 'retryDelay', retry_delay, 'retryBackoff', retry_backoff, 'retryDelayMax', retry_delay_max,
    'group', case when group_id is not null then json_build_object('id', group_id, 'tier', group_tier) end
  )) as job
  from pgboss.job where state < 'completed' and not starts_with(name, '__pgboss') order by created_on`;

const schedules = sql`
  select name as schedule, cron, data, coalesce(options, '{}') || jsonb_build_object('key', key, 'tz', timezone) as options
  from pgboss.schedule`;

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
  for await (const rows of inBatches<{ queue: string; data: object; job: JobInsert }>(snapshot, unfinishedJobs)) {
    for (const queue of new Set(rows.map((row) => row.queue))) {
      yield { queue, jobs: rows.filter((row) => row.queue === queue).map(({ job, data }) => ({ ...job, data })) };
    }
  }
  yield* await queryRows<BackupEntry>(snapshot, schedules);
}

async function* asLines(entries: AsyncIterable<object>): AsyncGenerator<string> {
  for await (const entry of entries) yield `${JSON.stringify(entry)}\n`;
}

/** Writes one consistent snapshot. An earlier file at `path` is replaced only by a complete one. */
export async function writeBackup({ database }: Services, path: string): Promise<void> {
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
