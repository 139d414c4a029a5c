import { and, type SQL, sql } from 'drizzle-orm';
import { ownRows } from '../../../core/schema.ts';
import { gramQuery, ownerShelf } from '../../../core/search/grams.ts';
import { inListOf } from '../access.ts';
import { taskCounters, taskGrams, tasks } from '../schema.ts';
import { BLOCK_SIZE, facet } from './grams.ts';

export interface Walk {
  userId: string;
  newestFirst: boolean;
  /** The id that the page before ended on. */
  after: number;
  limit: number;
}

/**
 * Selects one page of the tasks that meet `condition`, through the index of its terms and facets.
 * Lateral joins and `offset 0` fix the plan, so that the time depends neither on how common a word is
 * nor on the statistics that the planner has, and they keep the order of the blocks.
 */
export function amongIndexed(
  walk: Walk,
  terms: string[],
  facets: string[],
  condition: SQL | undefined,
): SQL | undefined {
  const { userId, newestFirst, after, limit } = walk;
  // Someone who has never had a task has no counter, and `least` would pass over the null to walk every block.
  const indexedThrough = sql`coalesce((select indexed_through from task_counters where ${ownRows(taskCounters, userId)}), 0)`;
  const beyondCursor = newestFirst ? sql`id < ${after}` : sql`id > ${after}`;
  const direction = sql.raw(newestFirst ? 'desc' : 'asc');
  const size = sql.raw(String(BLOCK_SIZE));
  const blocks = newestFirst
    ? sql`generate_series(least(${after}, ${indexedThrough}) / ${size}, 0, -1)`
    : sql`generate_series(${after}::int / ${size}, ${indexedThrough} / ${size})`;
  const indexed = sql`
    select found.id from ${blocks} as block,
    lateral (
      select id from (
        select user_id, id from task_grams
        where grams @@ ${gramQuery(sql`${ownerShelf(userId)}::text || block || '/'`, { terms, also: facets.map(facet) })}
        offset 0
      ) as task_grams where ${ownRows(taskGrams, userId)} and ${beyondCursor} order by id ${direction} offset 0
    ) as found,
    lateral (select from (select * from tasks where ${inListOf(userId)} and id = found.id offset 0) as tasks where ${condition} offset 0) as checked
    limit ${limit}`;
  const recent = sql`
    select id from (
      select * from tasks where ${inListOf(userId)} and id > ${indexedThrough} and ${beyondCursor} order by id ${direction} offset 0
    ) as tasks where ${condition} limit ${limit}`;
  const [first, second] = newestFirst ? [recent, indexed] : [indexed, recent];
  return and(inListOf(userId), sql`${tasks.id} = any(array((${first}) union all (${second}) limit ${limit}))`);
}
