import { and, asc, desc, eq, gt, gte, isNotNull, isNull, like, lt, or, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { addDays, startOfDay, type When } from '../../core/dates/index.ts';
import { likePattern } from '../../core/text.ts';
import { type Db, prepared } from '../../platform/db/index.ts';
import type { Priority } from './fields.ts';
import { tasks } from './schema.ts';
import { amongIndexed, type Walk } from './search/matching.ts';
import { type ShownRow, shownColumns } from './task.ts';

export const LISTED_STATUSES = ['all', 'pending', 'done', 'deleted'] as const;
type ListedStatus = (typeof LISTED_STATUSES)[number];

export interface Filter {
  status: ListedStatus;
  /** Each must be in the `search` column. */
  terms: string[];
  priority?: Priority;
  parentId?: number;
  dueFrom?: When;
  dueTo?: When;
}

// Literals, so that a prepared statement's plan may use the partial indexes.
function hasStatus(status: ListedStatus): SQL | undefined {
  if (status === 'deleted') return isNotNull(tasks.deletedAt);
  return and(isNull(tasks.deletedAt), status === 'all' ? undefined : sql`${tasks.status} = ${sql.raw(`'${status}'`)}`);
}

/** Both ends are included, and a day means the user's whole day. */
function isDueWithin(from: When | undefined, to: When | undefined, timeZone: string): SQL | undefined {
  const { due, wholeDay, status } = tasks;
  const days = and(from && gte(due, new Date(from.day)), to && lt(due, new Date(addDays(to.day, 1))));
  const times = and(
    from && gte(due, from.kind === 'time' ? from.instant : startOfDay(from.day, timeZone)),
    to &&
      lt(due, to.kind === 'time' ? new Date(to.instant.getTime() + 1000) : startOfDay(addDays(to.day, 1), timeZone)),
  );
  const anyStatus = sql`${status} in ('pending', 'done')`;
  return or(and(anyStatus, sql`${wholeDay}`, days), and(anyStatus, sql`not ${wholeDay}`, times));
}

type PlainPage = (db: Db) => { execute(walk: Record<string, unknown>): Promise<ShownRow[]> };

function plainPage(status: ListedStatus, newestFirst: boolean): PlainPage {
  return prepared((db) =>
    db
      .select(shownColumns)
      .from(tasks)
      .where(
        and(
          eq(tasks.userId, sql.placeholder('userId')),
          (newestFirst ? lt : gt)(tasks.id, sql.placeholder('after')),
          hasStatus(status),
        ),
      )
      .orderBy((newestFirst ? desc : asc)(tasks.id))
      .limit(sql.placeholder('limit'))
      .prepare(`list_tasks_${status}_${newestFirst}`),
  );
}

const PLAIN_PAGES = Object.fromEntries(
  LISTED_STATUSES.map((status) => [status, { oldest: plainPage(status, false), newest: plainPage(status, true) }]),
) as Record<ListedStatus, Record<'oldest' | 'newest', PlainPage>>;

export function findRows({ db, user }: Context, filter: Filter, walk: Walk): Promise<ShownRow[]> {
  const { status, terms, priority, parentId, dueFrom, dueTo } = filter;
  const { newestFirst, after } = walk;
  const hasOwnIndex = Boolean(parentId || dueFrom || dueTo);
  if (terms.length === 0 && !priority && !hasOwnIndex)
    return PLAIN_PAGES[status][newestFirst ? 'newest' : 'oldest'](db).execute({ ...walk });

  const condition = and(
    hasStatus(status),
    priority && eq(tasks.priority, priority),
    parentId ? eq(tasks.parentId, parentId) : undefined,
    (dueFrom || dueTo) && isDueWithin(dueFrom, dueTo, user.timeZone),
    ...terms.map((term) => like(tasks.search, likePattern(term))),
  );
  const facets = [priority, status === 'all' ? undefined : status].filter((facet) => facet !== undefined);
  return db
    .select(shownColumns)
    .from(tasks)
    .where(
      hasOwnIndex || status === 'deleted'
        ? and(eq(tasks.userId, user.id), (newestFirst ? lt : gt)(tasks.id, after), condition)
        : amongIndexed(walk, terms, facets, condition),
    )
    .orderBy((newestFirst ? desc : asc)(tasks.id))
    .limit(walk.limit);
}
