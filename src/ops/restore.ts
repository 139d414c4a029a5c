import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { AppError } from '../core/errors.ts';
import type { Feature } from '../core/feature.ts';
import { createQueues, type Worker } from '../core/jobs.ts';
import { users } from '../core/schema.ts';
import { systemClock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import { type Db, MIGRATIONS } from '../platform/db/index.ts';
import { KeyError, openSecrets } from '../platform/keys.ts';
import type { Log } from '../platform/log.ts';
import { openQueue } from '../platform/queue.ts';
import { readBackup } from './backup-reader.ts';
import { withoutServers } from './exclusive.ts';
import { applyMigrations, emptyDatabase, loadEntries } from './load-backup.ts';
import { allowIdling, schemaVersion } from './tables.ts';
import { dropSecrets } from './without-secrets.ts';

interface Restore {
  path: string;
  /** Allows the loss of what the database holds. */
  replace: boolean;
  /** For when the backup's key is lost. */
  withoutSecrets: boolean;
  features: readonly Feature[];
  workers: readonly Worker[];
}

async function requireKey(db: Db, config: Config): Promise<void> {
  await openSecrets(db, config, systemClock).catch((error) => {
    if (!(error instanceof KeyError)) throw error;
    throw new AppError('backup_needs_key', `SECRET_KEY: ${error.problem} this backup. Nothing was restored.`, {
      fix: "Set SECRET_KEY to the key of the server that made it, which is in secret.key in that server's DATA_DIR unless it was set by hand. If that key is lost, add --without-secrets to restore all that needs no key.",
    });
  });
}

/** All or nothing. Resolves to the number of users, and to what they must set up again. */
export async function restoreBackup(
  config: Config,
  log: Log,
  { path, replace, withoutSecrets, features, workers }: Restore,
): Promise<{ users: number; lost: string[] }> {
  const { header, entries } = await readBackup(path);
  const migrations = readMigrationFiles({ migrationsFolder: MIGRATIONS });
  if (header.schemaVersion > migrations.length)
    throw new AppError('backup_too_new', 'A later release wrote this backup.', { fix: 'Upgrade Minutehand first.' });
  return withoutServers(config, log, async (database) => {
    const { db } = database;
    if ((await schemaVersion(db)) > migrations.length)
      throw new AppError('database_too_new', 'A later release has used this database.', {
        fix: 'Restore into an empty one.',
      });
    if (!replace && (await db.$count(users)) > 0)
      throw new AppError('database_not_empty', 'This database already has users.', {
        fix: 'Restore into an empty one, or add --replace to discard all that it holds.',
      });
    const boss = await openQueue(database, log, 'command');
    try {
      await createQueues(boss, workers);
      const lost = await db.transaction(async (transaction) => {
        await allowIdling(transaction);
        await emptyDatabase(transaction);
        // Rows go into the schema that they were written in.
        await applyMigrations(transaction, migrations.slice(0, header.schemaVersion));
        await loadEntries(transaction, boss, entries);
        await applyMigrations(transaction, migrations.slice(header.schemaVersion));
        if (withoutSecrets) return dropSecrets(transaction, features);
        await requireKey(transaction, config);
        return [];
      });
      await db.execute(sql`analyze`);
      return { users: await db.$count(users), lost };
    } finally {
      await boss.stop();
    }
  });
}
