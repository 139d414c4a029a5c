import { and, gt, lt, sql } from 'drizzle-orm';
import { type Db, prepared } from '../../platform/db/index.ts';
import { together } from '../../platform/db/together.ts';
import { inListOf } from './access.ts';
import { hasStatus, LISTED_STATUSES, type ListedStatus } from './filter.ts';
import { tasks } from './schema.ts';
import type { Walk } from './search/matching.ts';
import { type ShownRow, shownColumns } from './task.ts';

type PageReader = (db: Db, walk: Walk) => Promise<ShownRow[]>;

const FIELDS = sql.join(
  Object.entries(shownColumns).map(([name, column]) => sql`${column} as ${sql.identifier(name)}`),
  sql`, `,
);
const TIMES = Object.entries(shownColumns).flatMap(([name, column]) =>
  'dataType' in column && column.dataType === 'date' ? name : [],
);

function withDates(rows: Record<string, unknown>[]): ShownRow[] {
  for (const row of rows) for (const name of TIMES) if (row[name] !== null) row[name] = new Date(row[name] as string);
  return rows as ShownRow[];
}

/** Each page comes as one JSON value, which costs this thread far less to read than drizzle's rows. */
function pageReader(status: ListedStatus, newestFirst: boolean): PageReader {
  const order = sql.raw(newestFirst ? 'id desc' : 'id');
  const wanted = and(
    inListOf(sql`walk.user_id`),
    (newestFirst ? lt : gt)(tasks.id, sql`walk.after`),
    hasStatus(status),
  );
  const page = sql`(
    select coalesce(json_agg(page order by ${order}), '[]')
    from (select ${FIELDS} from tasks where ${wanted} order by ${order} limit walk.size) as page)`;
  const statement = prepared((db) =>
    db
      .select({ rows: page.mapWith(withDates) })
      .from(sql`
        unnest(${sql.placeholder('users')}::uuid[], ${sql.placeholder('afters')}::int[], ${sql.placeholder('sizes')}::int[])
        with ordinality as walk(user_id, after, size, number)`)
      .orderBy(sql`walk.number`)
      .prepare(`list_tasks_${status}_${newestFirst}`),
  );
  return together(async (db, walks: Walk[]) => {
    const pages = await statement(db).execute({
      users: walks.map(({ userId }) => userId),
      afters: walks.map(({ after }) => after),
      sizes: walks.map(({ limit }) => limit),
    });
    return pages.map(({ rows }) => rows);
  });
}

const READERS = Object.fromEntries(
  LISTED_STATUSES.map((status) => [status, { oldest: pageReader(status, false), newest: pageReader(status, true) }]),
) as Record<ListedStatus, Record<'oldest' | 'newest', PageReader>>;

/** A page of a user's tasks, chosen by status alone. */
export function plainPage(db: Db, status: ListedStatus, walk: Walk): Promise<ShownRow[]> {
  return READERS[status][walk.newestFirst ? 'newest' : 'oldest'](db, walk);
}
