import { sql } from 'drizzle-orm';
import type { MigrationMeta } from 'drizzle-orm/migrator';
import { fromDrizzle, type PgBoss } from 'pg-boss';
import { type Db, queryRows } from '../platform/db/index.ts';
import type { BackupEntry } from './backup-format.ts';
import { deleteJobsAndSchedules } from './stored-jobs.ts';
import { tableNames } from './tables.ts';

export async function applyMigrations(db: Db, migrations: MigrationMeta[]): Promise<void> {
  for (const statement of migrations.flatMap((migration) => migration.sql)) await db.execute(sql.raw(statement));
}

/** Drops all that the migrations made, and the jobs. */
export async function emptyDatabase(db: Db): Promise<void> {
  for (const table of await tableNames(db)) await db.execute(sql`drop table ${sql.identifier(table)} cascade`);
  await deleteJobsAndSchedules(db);
}

async function insertRows(db: Db, table: string, rows: string[]): Promise<void> {
  const name = sql.identifier(table);
  // `offset 0` makes Postgres parse each row once, not once a column.
  await db.execute(sql`
    insert into ${name} overriding system value select (parsed).*
    from (select text::${name} as parsed from json_array_elements_text(${JSON.stringify(rows)}::json) text offset 0) given`);
}

export async function loadEntries(db: Db, boss: PgBoss, entries: AsyncIterable<BackupEntry>): Promise<void> {
  // Without the foreign keys, rows can come in any order. Adding them again checks every row.
  const keys = await queryRows<{ drop: string; add: string }>(
    db,
    sql`select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
          format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
        from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`,
  );
  for (const { drop } of keys) await db.execute(sql.raw(drop));
  // A migration may have put rows in.
  for (const table of await tableNames(db)) await db.execute(sql`truncate ${sql.identifier(table)}`);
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
