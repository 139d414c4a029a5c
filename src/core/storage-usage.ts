import { type SQL, sql } from 'drizzle-orm';
import { type Db, queryRows } from '../platform/db/index.ts';
import { perApp, type Services } from './services.ts';

/** A table of users' rows, as the database's own catalog describes it, so that no new table is forgotten. */
interface Counted {
  /** The table as `counted`, joined to its parent if it has no `user_id` itself. */
  source: string;
  /** An expression for a row's bytes. It reads no long value, only its length. */
  size: string;
  /** Its rows are numbered for each user, and may be hundreds of thousands. */
  isNumbered: boolean;
}

/** For a row's numbers, dates and ids. */
const ROW_BYTES = 100;
const ROWS_PER_QUERY = 10_000;

const COUNTED_TABLES = sql`
  with owned as (select attrelid as oid from pg_attribute where attname = 'user_id'),
  sources as (
    select oid, format('%s counted', oid::regclass) as source from owned
    union all (
      select distinct on (conrelid) conrelid,
        format('%s counted join %s parent on counted.%I = parent.%I', conrelid::regclass, confrelid::regclass, own.attname, theirs.attname)
      from pg_constraint
      join pg_attribute own on (own.attrelid, own.attnum) = (conrelid, conkey[1])
      join pg_attribute theirs on (theirs.attrelid, theirs.attnum) = (confrelid, confkey[1])
      where confdeltype = 'c' and confrelid in (table owned) and conrelid not in (table owned)
      order by conrelid, conname))
  select source,
    string_agg(format('coalesce(%s(counted.%I), 0)',
      case when atttypid in ('text'::regtype, 'bytea'::regtype) then 'octet_length' else 'pg_column_size' end, attname), ' + ')
      filter (where attlen < 0) || ' + ' || ${ROW_BYTES} as size,
    bool_or(attname = 'id' and atttypid = 'int4'::regtype and oid in (table owned)) as "isNumbered"
  from sources join pg_class using (oid) join pg_attribute on attrelid = oid and attnum > 0 and not attisdropped
  where relkind = 'r' and relnamespace = 'public'::regnamespace
    and attname not like 'search%' and atttypid <> 'tsvector'::regtype
  group by source having bool_or(attlen < 0)`;

const tablesOf = perApp((): { known?: Counted[] } => ({}));

async function bytesIn(db: Db, { source, size, isNumbered }: Counted, userId: string): Promise<number> {
  const rows = sql`from ${sql.raw(source)} where user_id = ${userId}`;
  const total = async (query: SQL): Promise<{ bytes: number; last?: number | null }> =>
    (await queryRows<{ bytes: number }>(db, query))[0] ?? { bytes: 0 };
  if (!isNumbered) return (await total(sql`select coalesce(sum(${sql.raw(size)}), 0)::float8 as bytes ${rows}`)).bytes;
  let bytes = 0;
  for (let after: number | null | undefined = 0; typeof after === 'number'; ) {
    const slice = await total(sql`
      select coalesce(sum(size), 0)::float8 as bytes, case when count(*) = ${ROWS_PER_QUERY} then max(id) end as last
      from (select id, ${sql.raw(size)} as size ${rows} and id > ${after} order by id limit ${ROWS_PER_QUERY}) slice`);
    [bytes, after] = [bytes + slice.bytes, slice.last];
  }
  return bytes;
}

/** The bytes of all the text and files that a user keeps, without what is derived for search. It takes short queries. */
export async function bytesStored(services: Services, userId: string): Promise<number> {
  const tables = tablesOf(services);
  tables.known ??= await queryRows<Counted>(services.db, COUNTED_TABLES);
  let bytes = 0;
  for (const table of tables.known) bytes += await bytesIn(services.db, table, userId);
  return bytes;
}
