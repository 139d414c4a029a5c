import { sql } from 'drizzle-orm';
import { AppError } from '../core/errors.ts';
import type { Config } from '../platform/config.ts';
import { type Database, openDatabase, queryRows } from '../platform/db/index.ts';
import type { Log } from '../platform/log.ts';
import { QUEUE_APPLICATION_NAME } from '../platform/queue.ts';

/** For work that would pull the keys from under a running server. The embedded database's lock refuses that by itself. */
export async function withoutServers<Result>(
  config: Config,
  log: Log,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(config, log);
  try {
    const servers = await queryRows(
      database.db,
      sql`select from pg_stat_activity where datname = current_database() and application_name = ${QUEUE_APPLICATION_NAME}`,
    );
    if (servers.length > 0)
      throw new AppError('server_running', 'A Minutehand server is using this database.', {
        fix: 'Stop every replica, then try again.',
      });
    return await work(database);
  } finally {
    await database.close();
  }
}
