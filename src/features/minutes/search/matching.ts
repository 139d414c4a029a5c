import { and, desc, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { gramQuery, OWNER_DIGITS, pairGrams } from '../../../core/search/grams.ts';
import { columnHolds } from '../../../core/search/terms.ts';
import { notes } from '../schema.ts';
import { authorsFor, readableBy } from '../store/access.ts';
import { passages, REACHES, type Reach, shelfMark, UNINDEXED } from './schema.ts';

/** The day of a meeting or, while that is unknown, the day on which it was added. */
export const MEETING_DAY = sql<string>`coalesce(${notes.date}, to_char(${notes.createdAt} at time zone 'UTC', 'YYYY-MM-DD'))`;
export const LATEST_FIRST = [desc(MEETING_DAY), desc(notes.createdAt), desc(notes.id)];

interface Page {
  where?: SQL;
  order: SQL[];
  limit: number;
}

export const holdsAll = (terms: readonly string[]): SQL | undefined =>
  and(...terms.map((term) => columnHolds(passages.search, term)));

function inIndex(ctx: Context, reach: Reach, terms: readonly string[]): SQL {
  const shelf = sql`owner || ${shelfMark(reach)}`;
  const query = gramQuery(shelf, { terms, also: terms.flatMap(pairGrams), orElse: UNINDEXED });
  const owners = sql`select distinct left(id::text, ${OWNER_DIGITS}) as owner from (${authorsFor(ctx.user.id)}) as author(id)`;
  return sql`${notes.id} = any(array(select meetings_with_grams(${query}) from (${owners}) as owners))`;
}

/**
 * Selects the first meetings that the caller may search with this reach and that hold every term. One decision must
 * hold them all; elsewhere they may be spread. `offset 0` fixes the plan: candidates are read in order until the page is full.
 */
export function amongMatches(ctx: Context, reach: Reach, terms: readonly string[], { where, order, limit }: Page): SQL {
  const groups = reach === 'decisions' || terms.length === 0 ? [terms] : terms.map((term) => [term]);
  const inReach = and(eq(passages.noteId, sql`candidate.id`), inArray(passages.source, REACHES[reach]));
  const checks = groups.map(
    (group) => sql`exists (select from ${passages} where ${and(inReach, holdsAll(group))} offset 0)`,
  );
  const isCandidate = and(
    readableBy(ctx.user.id, reach === 'whole' ? 'transcript' : 'minutes'),
    where,
    terms.length > 0 ? inIndex(ctx, reach, terms) : undefined,
  );
  return sql`${notes.id} = any(array(
    select id from (
      select ${notes.id} from ${notes} where ${isCandidate} order by ${sql.join(order, sql`, `)} offset 0
    ) as candidate where ${and(...checks)} limit ${limit}))`;
}
