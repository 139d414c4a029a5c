import { sql } from 'drizzle-orm';
import type { OperatorCommand } from '../core/command.ts';
import { AppError } from '../core/errors.ts';
import { users } from '../core/schema.ts';
import { queryRows } from '../platform/db/index.ts';

/** The part of `doctor` that runs wherever the database is open. */
export const databaseCheck: OperatorCommand = {
  name: 'database check',
  description: 'say whether the database opens and takes writes',
  ownCommandLine: true,
  async run(_input, { db, config }) {
    const [found] = await queryRows<{ version: string; size: string; readOnly: boolean }>(
      db,
      sql`select split_part(current_setting('server_version'), ' ', 1) as version,
        pg_size_pretty(pg_database_size(current_database())) as size,
        current_setting('transaction_read_only')::boolean as "readOnly"`,
    );
    if (found?.readOnly)
      throw new AppError('disk_full', 'It takes no writes.', {
        fix: 'Free some space on its disk, and check that DATABASE_URL names no read-only replica.',
      });
    const kind = config.DATABASE_URL ? 'Postgres' : 'Embedded Postgres';
    return `${kind} ${found?.version} opens with this key and takes writes. Size: ${found?.size}. Users: ${await db.$count(users)}.`;
  },
};
