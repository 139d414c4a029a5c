import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { fromDrizzle, type PgBoss } from 'pg-boss';
import { AppError } from '../core/errors.ts';
import { createQueues, type Worker } from '../core/jobs.ts';
import { users } from '../core/schema.ts';
import { systemClock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import { type Db, queryRows } from '../platform/db/index.ts';
import { openSecrets } from '../platform/keys.ts';
import type { Log } from '../platform/log.ts';
import { packageFile } from '../platform/package.ts';
import { openQueue } from '../platform/queue.ts';
import type { BackupEntry } from './backup-format.ts';
import { readBackup } from './backup-reader.ts';
import { withoutServers } from './exclusive.ts';
import { allowIdling, schemaVersion, tableNames } from './tables.ts';

/** Rows go into the schema that they were written in. The next start applies the later migrations. */
async function copyMigrationsUpTo(version: number, folder: string): Promise<void> {
  await cp(packageFile('migrations'), folder, { recursive: true });
  const file = join(folder, 'meta', '_journal.json');
  const journal = JSON.parse(await readFile(file, 'utf8'));
  if (version > journal.entries.length)
    throw new AppError('backup_too_new', 'A later release wrote this backup.', { fix: 'Upgrade Minutehand first.' });
  await writeFile(file, JSON.stringify({ ...journal, entries: journal.entries.slice(0, version) }));
}

async function insertRows(db: Db, table: string, rows: string[]): Promise<void> {
  const name = sql.identifier(table);
  // `offset 0` makes Postgres parse each row once, not once a column.
  await db.execute(sql`
    insert into ${name} overriding system value select (parsed).*
    from (select text::${name} as parsed from json_array_elements_text(${JSON.stringify(rows)}::json) text offset 0) given`);
}

async function load(db: Db, boss: PgBoss, entries: AsyncIterable<BackupEntry>): Promise<void> {
  await allowIdling(db);
  // Without the foreign keys, rows can come in any order. Adding them again checks every row.
  const keys = await queryRows<{ drop: string; add: string }>(
    db,
    sql`select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
          format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
        from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`,
  );
  for (const { drop } of keys) await db.execute(sql.raw(drop));
  for (const table of await tableNames(db)) await db.execute(sql`truncate ${sql.identifier(table)}`);
  await db.execute(sql`truncate pgboss.job, pgboss.schedule`);
  const inThisTransaction = { db: fromDrizzle(db, sql) };
  for await (const entry of entries) {
    if ('table' in entry) await insertRows(db, entry.table, entry.rows);
    else if ('sequence' in entry)
      await db.execute(sql`select setval(quote_ident(${entry.sequence}), ${entry.value}::bigint)`);
    else if ('queue' in entry) await boss.insert(entry.queue, entry.jobs, inThisTransaction);
    else await boss.schedule(entry.schedule, entry.cron, entry.data, { ...entry.options, ...inThisTransaction });
  }
  for (const { add } of keys) await db.execute(sql.raw(add));
}

interface Restore {
  path: string;
  /** Allows the loss of what the database holds. */
  replace: boolean;
  workers: readonly Worker[];
}

/** All or nothing. Resolves to the number of users restored. */
export async function restoreBackup(config: Config, log: Log, { path, replace, workers }: Restore): Promise<number> {
  const { header, entries } = await readBackup(path);
  const migrations = await mkdtemp(join(tmpdir(), 'minutehand-'));
  try {
    await copyMigrationsUpTo(header.schemaVersion, migrations);
    return await withoutServers(
      config,
      log,
      async (database) => {
        const { db } = database;
        if ((await schemaVersion(db)) !== header.schemaVersion) {
          throw new AppError('database_too_new', 'A later release than the backup has used this database.', {
            fix: 'Restore into an empty one.',
          });
        }
        if (!replace && (await db.$count(users)) > 0) {
          throw new AppError('database_not_empty', 'This database already has users.', {
            fix: 'Restore into an empty one, or add --replace to discard all that it holds.',
          });
        }
        const boss = await openQueue(database, log, 'command');
        try {
          await createQueues(boss, workers);
          await db.transaction(async (transaction) => {
            await load(transaction, boss, entries);
            // Refuses a backup whose secrets this key cannot open.
            await openSecrets(transaction, config, systemClock);
          });
        } finally {
          await boss.stop();
        }
        await db.execute(sql`analyze`);
        return db.$count(users);
      },
      migrations,
    );
  } finally {
    await rm(migrations, { recursive: true });
  }
}
