import { and, eq, gt, gte, isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { addDays, dayIn, startOfDay } from '../../core/dates/index.ts';
import { ownTasks } from './access.ts';
import { PRIORITIES } from './fields.ts';
import { type Filter, matching } from './filter.ts';
import { findRows } from './find.ts';
import { tasks, URGENCY } from './schema.ts';
import { type ShownRow, shownColumns } from './task.ts';

/** The task that the page before ended on, as it was then. */
export type Position = Pick<ShownRow, 'id' | 'priority' | 'due' | 'wholeDay'>;

const URGENT_FIRST = PRIORITIES.toReversed();
const urgency = ({ priority }: Position): number => URGENT_FIRST.indexOf(priority);

/** High before medium before low, and within each the oldest first. */
export async function byPriority(ctx: Context, filter: Filter, limit: number, last?: Position): Promise<ShownRow[]> {
  const rows: ShownRow[] = [];
  for (const priority of URGENT_FIRST.slice(last ? urgency(last) : 0)) {
    if (rows.length === limit || (filter.priority ?? priority) !== priority) continue;
    const after = priority === last?.priority ? last.id : 0;
    const walk = { userId: ctx.user.id, newestFirst: false, after, limit: limit - rows.length };
    rows.push(...(await findRows(ctx, { ...filter, priority }, walk)));
  }
  return rows;
}

const dayOf = ({ due, wholeDay }: Position, timeZone: string): string =>
  due ? dayIn(due, wholeDay ? 'UTC' : timeZone) : '';

/** The agenda's order for dated tasks: by the user's day, times before whole days, then the urgent first. */
export const inDueOrder =
  (timeZone: string) =>
  (a: Position, b: Position): number =>
    dayOf(a, timeZone).localeCompare(dayOf(b, timeZone)) ||
    Number(a.wholeDay) - Number(b.wholeDay) ||
    Number(a.due) - Number(b.due) ||
    urgency(a) - urgency(b) ||
    a.id - b.id;

function comesAfter(last: Position, wholeDay: boolean, timeZone: string): SQL {
  if (wholeDay === last.wholeDay)
    return sql`(due, ${URGENCY}, id) > (${last.due?.toISOString()}::timestamptz, ${urgency(last)}, ${last.id})`;
  const day = dayOf(last, timeZone);
  return gte(tasks.due, wholeDay ? new Date(day) : startOfDay(addDays(day, 1), timeZone));
}

/** Each status's whole days and times are read apart, in the order of the index, and merged. Undated tasks come last. */
export async function byDue(ctx: Context, filter: Filter, limit: number, last?: Position): Promise<ShownRow[]> {
  const { timeZone } = ctx.user;
  const read = (condition: SQL | undefined, order: SQL): Promise<ShownRow[]> =>
    ctx.db
      .select(shownColumns)
      .from(tasks)
      .where(and(ownTasks(ctx), matching(filter, timeZone), condition))
      .orderBy(order)
      .limit(limit);
  const pastDated = last && !last.due;
  const rows: ShownRow[] = [];
  for (const status of pastDated ? [] : (['pending', 'done'] as const)) {
    if (filter.status !== status && ['pending', 'done'].includes(filter.status)) continue;
    for (const wholeDay of [false, true]) {
      const stretch = and(eq(tasks.status, status), eq(tasks.wholeDay, wholeDay), isNotNull(tasks.due));
      rows.push(...(await read(and(stretch, last && comesAfter(last, wholeDay, timeZone)), sql`due, ${URGENCY}, id`)));
    }
  }
  rows.sort(inDueOrder(timeZone));
  if (rows.length < limit)
    rows.push(...(await read(and(isNull(tasks.due), gt(tasks.id, pastDated ? last.id : 0)), sql`id`)));
  return rows.slice(0, limit);
}
