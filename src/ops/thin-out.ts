import { sql } from 'drizzle-orm';
import type { Services } from '../core/services.ts';
import type { User } from '../core/users.ts';
import { queryRows } from '../platform/db/index.ts';

const ROWS_LEFT = 20;
const ROWS_PER_DELETE = 100;

async function deleteMostRows({ db }: Services, table: string, userId: string): Promise<void> {
  const name = sql.identifier(table);
  const slice = sql`select ctid from ${name} where user_id = ${userId} offset ${ROWS_LEFT} limit ${ROWS_PER_DELETE}`;
  const deleteSlice = sql`delete from ${name} where ctid = any(array(${slice})) returning true`;
  while ((await queryRows(db, deleteSlice)).length === ROWS_PER_DELETE);
}

/** Deletes most rows of a user who is being removed, in slices. The one statement that deletes the rest is then short. */
export async function thinOut({ id }: User, services: Services): Promise<void> {
  const tables = await queryRows<{ name: string }>(
    services.db,
    sql`select table_name as name from information_schema.columns
        where table_schema = 'public' and column_name = 'user_id' order by 1`,
  );
  for (const { name } of tables) {
    // A slice may lose a deadlock to a write that was under way.
    await deleteMostRows(services, name, id).catch((err) => services.log.warn({ err }, 'rows left for the last step'));
  }
}
