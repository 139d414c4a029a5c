import { getTableName, type SQL, sql } from 'drizzle-orm';
import type { Feature } from '../core/feature.ts';
import { type Db, queryRows } from '../platform/db/index.ts';
import { encryptedColumns } from './tables.ts';

const NAMES_SHOWN = 10;

/** Tables whose own name would mean nothing to an operator. */
const KNOWN_AS: Record<string, string> = { oauth_records: 'connected clients' };

const inWords = (name: string): string => KNOWN_AS[name] ?? name.replace(/_encrypted$/, '').replaceAll('_', ' ');

/** A line for each owner of the rows that `lost` selects. Rows without an owner are the service's own, or parts of others. */
async function describeLoss(db: Db, table: string, lost: SQL, what: string): Promise<string[]> {
  const columns = await queryRows<{ name: string }>(
    db,
    sql`select column_name as name from information_schema.columns where table_schema = 'public' and table_name = ${table}`,
  );
  const has = (wanted: string): boolean => columns.some(({ name }) => name === wanted);
  if (!has('user_id')) return [];
  const label = ['name', 'client_name'].find(has);
  const names = label ? sql`array_remove(array_agg(distinct lost.${sql.identifier(label)}), null)` : sql`'{}'::text[]`;
  const owners = await queryRows<{ email: string; names: string[] }>(
    db,
    sql`select users.email, ${names} as names from (select * from ${sql.identifier(table)} where ${lost}) lost
        join users on users.id = lost.user_id group by 1`,
  );
  return owners.map(({ email, names }) => {
    const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
    const shown = names.slice(0, NAMES_SHOWN).map((name) => JSON.stringify(name));
    return `${email}: ${what}${shown.length > 0 ? ` (${shown.join(', ')}${more})` : ''}`;
  });
}

/**
 * Empties every `…_encrypted` column, and deletes the rows that cannot do without theirs.
 * Resolves to a list of what people must set up again.
 */
export async function dropSecrets(db: Db, features: readonly Feature[]): Promise<string[]> {
  const columns = await encryptedColumns(db);
  const doomed = new Set([
    ...columns.filter(({ required }) => required).map(({ table }) => table),
    ...features.flatMap((feature) => feature.uselessWithoutSecrets ?? []).map(getTableName),
  ]);
  const emptied = columns.filter(({ table }) => !doomed.has(table));
  const lines: string[] = [];
  // All is listed first, since a deletion cascades.
  for (const table of doomed) lines.push(...(await describeLoss(db, table, sql`true`, inWords(table))));
  for (const { table, column } of emptied) {
    const [name, isSet] = [sql.identifier(column), sql`${sql.identifier(column)} is not null`];
    lines.push(...(await describeLoss(db, table, isSet, `the ${inWords(column)} in ${inWords(table)}`)));
    await db.execute(sql`update ${sql.identifier(table)} set ${name} = null where ${isSet}`);
  }
  for (const table of doomed) await db.execute(sql`delete from ${sql.identifier(table)}`);
  return lines.sort();
}
