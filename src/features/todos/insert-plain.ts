import { sql } from 'drizzle-orm';
import { type Db, prepared, wasRefused } from '../../platform/db/index.ts';
import { together } from '../../platform/db/together.ts';
import type { TaskRow } from './schema.ts';
import { searchText } from './search/grams.ts';

/** Takes ids and stores the tasks in one statement, which is its own transaction. It passes over a locked list. */
const statement = prepared((db) => {
  const wanted = db.$with('wanted', {}).as(sql`
    select * from json_to_recordset(${sql.placeholder('rows')}::text::json) as task(user_id uuid, place int, title text,
      priority text, due timestamptz, whole_day boolean, notes text, project text, tags jsonb, search text, created_at timestamptz)`);
  const counted = db.$with('counted', {}).as(sql`
    update task_counters as counter set last_id = last_id + (select count(*) from wanted where user_id = counter.user_id)
    where user_id = any(array(
      select user_id from task_counters where user_id = any(array(select user_id from wanted)) for update skip locked))
    returning user_id, last_id`);
  const added = db.$with('added', {}).as(sql`
    insert into tasks (user_id, id, title, priority, due, whole_day, notes, project, tags, search, created_at)
    select user_id, last_id - place, title, priority, due, whole_day, notes, project, tags, search, created_at
    from wanted join counted using (user_id)`);
  return db
    .with(wanted, counted, added)
    .select({ userId: sql<string>`user_id`, lastId: sql<number>`last_id` })
    .from(sql`counted`)
    .prepare('add_tasks');
});

async function insertAll(db: Db, rows: TaskRow[]): Promise<(number | undefined)[]> {
  const records = rows.map((row, index) => ({
    user_id: row.userId,
    // Counted back from the user's last.
    place: rows.slice(index + 1).filter(({ userId }) => userId === row.userId).length,
    title: row.title,
    priority: row.priority,
    due: row.due,
    whole_day: row.wholeDay,
    notes: row.notes,
    project: row.project,
    tags: row.tags,
    search: searchText(row),
    created_at: row.createdAt,
  }));
  const counters = await statement(db)
    .execute({ rows: JSON.stringify(records) })
    // One user's row must not fail the others'.
    .catch((error) => (rows.length > 1 && wasRefused(error) ? [] : Promise.reject(error)));
  return records.map(({ user_id, place }) => {
    const counter = counters.find(({ userId }) => userId === user_id);
    return counter && counter.lastId - place;
  });
}

/** Stores a task that has no repeat, reminder, parent or owner. Without an id in answer, nothing was stored. */
export const insertPlain = together(insertAll);
