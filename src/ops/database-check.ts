import { sql } from 'drizzle-orm';
import type { OperatorCommand } from '../core/command.ts';
import { AppError } from '../core/errors.ts';
import { users } from '../core/schema.ts';
import { queryRows } from '../platform/db/index.ts';

/** For jobs and signals. */
const CONNECTIONS_BESIDES_POOL = 6;

/** The part of `doctor` that runs wherever the database is open. */
export const databaseCheck: OperatorCommand = {
  name: 'database check',
  description: 'say whether the database opens and takes writes',
  ownCommandLine: true,
  async run(_input, { db, config }) {
    const [found] = await queryRows<{ version: string; size: string; readOnly: boolean; connections: number }>(
      db,
      sql`select split_part(current_setting('server_version'), ' ', 1) as version,
        pg_size_pretty(pg_database_size(current_database())) as size,
        current_setting('transaction_read_only')::boolean as "readOnly",
        least(current_setting('max_connections')::int, nullif(rolconnlimit, -1), nullif(datconnlimit, -1)) as connections
        from pg_roles, pg_database where rolname = session_user and datname = current_database()`,
    );
    if (found?.readOnly)
      throw new AppError('disk_full', 'It takes no writes.', {
        fix: 'Free some space on its disk, and check that DATABASE_URL names no read-only replica.',
      });
    const needed = config.DATABASE_POOL_SIZE + CONNECTIONS_BESIDES_POOL;
    if (config.DATABASE_URL && found && found.connections < needed)
      throw new AppError(
        'command_failed',
        `It allows ${found.connections} connections, and a replica may use ${needed}.`,
        {
          fix: 'Allow more, or lower DATABASE_POOL_SIZE.',
        },
      );
    const kind = config.DATABASE_URL ? 'Postgres' : 'Embedded Postgres';
    return `${kind} ${found?.version} opens with this key and takes writes. Size: ${found?.size}. Users: ${await db.$count(users)}.`;
  },
};
