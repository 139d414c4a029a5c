import { and, asc, desc, gt, lt } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { ownTasks } from './access.ts';
import { type Filter, matching } from './filter.ts';
import { plainPage } from './plain-page.ts';
import { tasks } from './schema.ts';
import { amongIndexed, type Walk } from './search/matching.ts';
import { type ShownRow, shownColumns } from './task.ts';

export function findRows(ctx: Context, filter: Filter, walk: Walk): Promise<ShownRow[]> {
  const { status, terms, priority, parentId, due, completed, owners, sourcePath } = filter;
  const { newestFirst, after } = walk;
  const hasOwnIndex = Boolean(parentId || due || completed || sourcePath || Array.isArray(owners));
  const needsSearch = terms.length > 0 || priority;
  if (!needsSearch && !hasOwnIndex && !owners) return plainPage(ctx.db, status, walk);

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
