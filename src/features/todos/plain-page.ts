import { and, asc, desc, gt, lt, type Placeholder, sql } from 'drizzle-orm';
import { type Db, prepared } from '../../platform/db/index.ts';
import { together } from '../../platform/db/together.ts';
import { inListOf } from './access.ts';
import { hasStatus, LISTED_STATUSES, type ListedStatus } from './filter.ts';
import { tasks } from './schema.ts';
import type { Walk } from './search/matching.ts';
import { type ShownRow, shownColumns } from './task.ts';

type PageReader = (db: Db, walk: Walk) => Promise<ShownRow[]>;

function pageReader(status: ListedStatus, newestFirst: boolean): PageReader {
  const statement = prepared((db) => {
    const page = db
      .select()
      .from(tasks)
      .where(and(inListOf(sql`walk.user_id`), (newestFirst ? lt : gt)(tasks.id, sql`walk.after`), hasStatus(status)))
      .orderBy((newestFirst ? desc : asc)(tasks.id))
      // drizzle writes any SQL here, but its type names only placeholders.
      .limit(sql`walk.size` as unknown as Placeholder);
    // A lateral join keeps each page's order.
    return db
      .select({ ...shownColumns, walk: sql<number>`walk.number::int - 1` })
      .from(sql`
        unnest(${sql.placeholder('users')}::uuid[], ${sql.placeholder('afters')}::int[], ${sql.placeholder('sizes')}::int[])
        with ordinality as walk(user_id, after, size, number)`)
      .crossJoinLateral(page.as('tasks'))
      .prepare(`list_tasks_${status}_${newestFirst}`);
  });
  return together(async (db, walks: Walk[]) => {
    const pages = walks.map((): ShownRow[] => []);
    const rows = await statement(db).execute({
      users: walks.map(({ userId }) => userId),
      afters: walks.map(({ after }) => after),
      sizes: walks.map(({ limit }) => limit),
    });
    for (const row of rows) pages[row.walk]?.push(row);
    return pages;
  });
}

const READERS = Object.fromEntries(
  LISTED_STATUSES.map((status) => [status, { oldest: pageReader(status, false), newest: pageReader(status, true) }]),
) as Record<ListedStatus, Record<'oldest' | 'newest', PageReader>>;

/** A page of a user's tasks, chosen by status alone. */
export function plainPage(db: Db, status: ListedStatus, walk: Walk): Promise<ShownRow[]> {
  return READERS[status][walk.newestFirst ? 'newest' : 'oldest'](db, walk);
}
