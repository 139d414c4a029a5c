import { and, sql } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { addDays, startOfDay } from '../../core/dates/index.ts';
import { prepared } from '../../platform/db/index.ts';
import { inListOf } from './access.ts';
import { inDueOrder } from './ordered.ts';
import { tasks, URGENCY } from './schema.ts';
import { presentListedTask, shownColumns, type Task } from './task.ts';

const SECTIONS = ['overdue', 'today', 'upcoming'] as const;
type Section = (typeof SECTIONS)[number];

interface DueTasks extends Record<Section, Task[]> {
  /** The sections that hold more than the limit. */
  cutShort: Section[];
}

const userId = sql.placeholder('userId');

/** Reads the start of each range from the index, however many tasks lie beyond. */
const firstOfRanges = prepared((db) =>
  db
    .select(shownColumns)
    .from(tasks)
    .where(
      and(
        inListOf(userId),
        sql`${tasks.id} = any(array(
          select found.id
          from json_to_recordset(${sql.placeholder('ranges')}::text::json) as range(whole_day boolean, since timestamptz, until timestamptz),
          lateral (
            select id from tasks
            where ${inListOf(userId)} and status = 'pending' and deleted_at is null and not waiting
              and whole_day = range.whole_day and due >= range.since and due < range.until
            order by due, ${URGENCY}, id limit ${sql.placeholder('limit')}
          ) as found))`,
      ),
    )
    .prepare('due_tasks'),
);

const dayOf = ({ due }: Task): string => due?.slice(0, 10) ?? '';

/** The user's own pending tasks due before, on and in the `days` after the user's `today`. */
export async function dueTasks({ db, user }: Context, today: string, days: number, limit: number): Promise<DueTasks> {
  const edges = [today, addDays(today, 1), addDays(today, days + 1)];
  const ranges = [true, false].flatMap((wholeDay) => {
    const instants = edges.map((day) => (wholeDay ? new Date(day) : startOfDay(day, user.timeZone)));
    return instants.map((until, index) => ({ whole_day: wholeDay, since: instants[index - 1] ?? '-infinity', until }));
  });
  const rows = await firstOfRanges(db).execute({ userId: user.id, ranges: JSON.stringify(ranges), limit: limit + 1 });
  const found: DueTasks = { overdue: [], today: [], upcoming: [], cutShort: [] };
  for (const task of rows.sort(inDueOrder(user.timeZone)).map((row) => presentListedTask(row, user.timeZone))) {
    const section = dayOf(task) < today ? 'overdue' : dayOf(task) === today ? 'today' : 'upcoming';
    if (found[section].length < limit) found[section].push(task);
    else if (!found.cutShort.includes(section)) found.cutShort.push(section);
  }
  return found;
}
