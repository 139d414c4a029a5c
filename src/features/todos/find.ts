import { and, asc, desc, gt, lt, sql } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { type Db, prepared } from '../../platform/db/index.ts';
import { inListOf, ownTasks } from './access.ts';
import { type Filter, hasStatus, LISTED_STATUSES, type ListedStatus, matching } from './filter.ts';
import { tasks } from './schema.ts';
import { amongIndexed, type Walk } from './search/matching.ts';
import { type ShownRow, shownColumns } from './task.ts';

type PlainPage = (db: Db) => { execute(walk: Record<string, unknown>): Promise<ShownRow[]> };

function plainPage(status: ListedStatus, newestFirst: boolean): PlainPage {
  return prepared((db) =>
    db
      .select(shownColumns)
      .from(tasks)
      .where(
        and(
          inListOf(sql.placeholder('userId')),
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

export function findRows(ctx: Context, filter: Filter, walk: Walk): Promise<ShownRow[]> {
  const { status, terms, priority, parentId, due, completed, owners, sourcePath } = filter;
  const { newestFirst, after } = walk;
  const hasOwnIndex = Boolean(parentId || due || completed || sourcePath || Array.isArray(owners));
  const needsSearch = terms.length > 0 || priority;
  if (!needsSearch && !hasOwnIndex && !owners)
    return PLAIN_PAGES[status][newestFirst ? 'newest' : 'oldest'](ctx.db).execute({ ...walk });

  const condition = matching(filter, ctx.user.timeZone);
  const facets = [priority, status === 'all' ? undefined : status].filter((facet) => facet !== undefined);
  return ctx.db
    .select(shownColumns)
    .from(tasks)
    .where(
      hasOwnIndex || !needsSearch || status === 'deleted'
        ? and(ownTasks(ctx), (newestFirst ? lt : gt)(tasks.id, after), condition)
        : amongIndexed(walk, terms, facets, condition),
    )
    .orderBy((newestFirst ? desc : asc)(tasks.id))
    .limit(walk.limit);
}
