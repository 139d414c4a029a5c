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

const rowsOf = ({ source }: Counted, userId: string): SQL => sql`from ${sql.raw(source)} where user_id = ${userId}`;

async function bytesAtOnce(db: Db, tables: Counted[], userId: string): Promise<number> {
  const sums = tables.map((table) => sql`(select coalesce(sum(${sql.raw(table.size)}), 0) ${rowsOf(table, userId)})`);
  const [total] = await queryRows<{ bytes: string }>(db, sql`select ${sql.join(sums, sql` + `)} as bytes`);
  return Number(total?.bytes);
}

async function bytesInSlices(db: Db, table: Counted, userId: string, after = 0): Promise<number> {
  const [slice] = await queryRows<{ bytes: string | null; last: number | null }>(
    db,
    sql`select sum(size) as bytes, case when count(*) = ${ROWS_PER_QUERY} then max(id) end as last
      from (select id, ${sql.raw(table.size)} as size ${rowsOf(table, userId)} and id > ${after}
        order by id limit ${ROWS_PER_QUERY}) slice`,
  );
  return Number(slice?.bytes) + (slice?.last ? await bytesInSlices(db, table, userId, slice.last) : 0);
}

/** The bytes of all the text and files that a user keeps, without what is derived for search. */
export async function bytesStored(services: Services, userId: string): Promise<number> {
  const tables = tablesOf(services);
  tables.known ??= await queryRows<Counted>(services.db, COUNTED_TABLES);
  const others = tables.known.filter(({ isNumbered }) => !isNumbered);
  let bytes = await bytesAtOnce(services.db, others, userId);
  for (const table of tables.known) if (table.isNumbered) bytes += await bytesInSlices(services.db, table, userId);
  return bytes;
}
