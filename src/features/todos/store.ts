import { and, desc, eq, getTableColumns, isNull, sql } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { AppError } from '../../core/errors.ts';
import { resourcesChanged } from '../../core/resource.ts';
import { inTransaction } from '../../core/services.ts';
import type { Present } from './dates.ts';
import { scheduleReminder } from './reminders.ts';
import { type TaskRow, taskCounters, tasks } from './schema.ts';
import { searchText } from './search/grams.ts';
import { indexWhenDue, writeIndex } from './search/indexing.ts';

export const TASKS_URI = 'minutehand://tasks';

/** A transaction in which nobody else changes this user's tasks. */
export interface Locked extends Context {
  counter: typeof taskCounters.$inferSelect;
}

export const presentOf = ({ clock, user }: Context): Present => ({
  now: clock.now(),
  timeZone: user.timeZone,
  language: user.language,
});
export const ownTask = ({ user }: Context, id: number): ReturnType<typeof and> =>
  and(eq(tasks.userId, user.id), eq(tasks.id, id));

export function withTasksLocked<Result>(outer: Context, work: (ctx: Locked) => Promise<Result>): Promise<Result> {
  return inTransaction(outer, async (ctx) => {
    const [counter] = await ctx.db
      .insert(taskCounters)
      .values({ userId: ctx.user.id, lastId: 0 })
      .onConflictDoUpdate({ target: taskCounters.userId, set: { lastId: taskCounters.lastId } })
      .returning();
    return work({ ...ctx, counter: counter as Locked['counter'] });
  });
}

/** Takes `count` ids and returns the first. */
export async function takeIds(ctx: Locked, count: number): Promise<number> {
  const first = ctx.counter.lastId + 1;
  ctx.counter.lastId += count;
  await ctx.db.update(taskCounters).set({ lastId: ctx.counter.lastId }).where(eq(taskCounters.userId, ctx.user.id));
  await indexWhenDue(ctx, ctx.user.id, first, ctx.counter.lastId);
  return first;
}

const COLUMNS = Object.entries(getTableColumns(tasks)) as [keyof TaskRow, { name: string }][];
const ROWS_PER_INSERT = 2000;

/** Stores rows whose ids came from `takeIds`. */
export async function insertRows(ctx: Locked, rows: TaskRow[]): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    // One JSON parameter: drizzle takes far longer to build thousands of value lists than Postgres to store them.
    const records = rows
      .slice(start, start + ROWS_PER_INSERT)
      .map((row) =>
        Object.fromEntries(
          COLUMNS.map(([field, { name }]) => [name, field === 'search' ? searchText(row) : row[field]]),
        ),
      );
    await ctx.db.execute(
      sql`insert into tasks select * from json_populate_recordset(null::tasks, ${JSON.stringify(records)}::text::json)`,
    );
    await new Promise(setImmediate);
  }
  for (const row of rows) await scheduleReminder(ctx, row);
  resourcesChanged(ctx, ctx.user.id, TASKS_URI);
}

export async function saveRow(ctx: Locked, before: TaskRow, changed: TaskRow): Promise<TaskRow> {
  const row = { ...changed, search: searchText(changed), updatedAt: ctx.clock.now() };
  const { userId, id, ...values } = row;
  await ctx.db.update(tasks).set(values).where(ownTask(ctx, id));
  const found = (['search', 'status', 'priority'] as const).some((field) => row[field] !== before[field]);
  if (found && id <= ctx.counter.indexedThrough) await writeIndex(ctx, [row]);
  await scheduleReminder(ctx, row, before);
  resourcesChanged(ctx, userId, TASKS_URI, `${TASKS_URI}/${id}`);
  return row;
}

export async function findRow(ctx: Context, id: number): Promise<TaskRow | undefined> {
  return (await ctx.db.select().from(tasks).where(ownTask(ctx, id)))[0];
}

export async function requireRow(ctx: Context, id: number, { evenDeleted = false } = {}): Promise<TaskRow> {
  const row = await findRow(ctx, id);
  if (row && (evenDeleted || !row.deletedAt)) return row;
  if (row)
    throw new AppError('task_not_found', `Task ${id} was deleted.`, {
      fix: 'delete_task with undo: true brings it back.',
    });
  const recent = await ctx.db
    .select({ id: tasks.id })
    .from(tasks)
    .where(and(eq(tasks.userId, ctx.user.id), isNull(tasks.deletedAt)))
    .orderBy(desc(tasks.status), desc(tasks.id))
    .limit(10);
  throw new AppError('task_not_found', `There is no task ${id}.`, {
    fix: recent.length > 0 ? 'list_tasks shows every id.' : 'There are no tasks yet.',
    choices: recent.map((each) => String(each.id)).reverse(),
  });
}

/** Subtasks at every depth, deleted ones included. */
export function descendants({ db, user }: Context, id: number): Promise<TaskRow[]> {
  const below = sql`
    with recursive below(id) as (
      select id from tasks where user_id = ${user.id} and parent_id = ${id}
      union select child.id from below join tasks child on child.user_id = ${user.id} and child.parent_id = below.id
    ) select id from below`;
  return db
    .select()
    .from(tasks)
    .where(and(eq(tasks.userId, user.id), sql`${tasks.id} = any(array(${below}))`))
    .orderBy(tasks.id);
}
