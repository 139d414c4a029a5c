import { isDeepStrictEqual } from 'node:util';
import { and, desc, getTableColumns, inArray, isNull, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { AppError } from '../../core/errors.ts';
import { resourcesChanged } from '../../core/resource.ts';
import { ownRows } from '../../core/schema.ts';
import type { Services } from '../../core/services.ts';
import { queryRows } from '../../platform/db/index.ts';
import { ownTask, ownTasks } from './access.ts';
import { scheduleNudges } from './assigning/nudges.ts';
import type { Present } from './present.ts';
import { withComingReminder } from './reminder-time.ts';
import { awaitedAt, scheduleReminder } from './reminders.ts';
import { type TaskRow, taskCounters, taskGrams, tasks } from './schema.ts';
import { searchText } from './search/grams.ts';
import { indexWhenDue, writeIndex } from './search/indexing.ts';

export const TASKS_URI = 'minutehand://tasks';

type Counter = typeof taskCounters.$inferSelect;

/** A transaction in which nobody else changes this user's tasks. */
export interface Locked extends Context {
  counter: Counter;
  /** The assigned tasks that were written, by id, as they were before. */
  linkedChanges: Map<number, TaskRow | undefined>;
}

export const presentOf = ({ clock, user }: Context): Present => ({
  now: clock.now(),
  timeZone: user.timeZone,
  language: user.language,
});

/** Locks the lists of the users that a query selects, always in the same order, and gives one user's counter. */
export async function lockLists({ db }: Services, userIds: SQL, userId: string): Promise<Counter> {
  // A row that `where` leaves unchanged is locked all the same.
  const counters = await queryRows<Counter>(
    db,
    sql`insert into task_counters (user_id, last_id) select id, 0 from (${userIds}) as locked(id) order by id
      on conflict (user_id) do update set last_id = task_counters.last_id where ${ownRows(taskCounters, userId)}
      returning user_id as "userId", last_id as "lastId", indexed_through as "indexedThrough"`,
  );
  return counters.find((counter) => counter.userId === userId) as Counter;
}

/** For `withTasksLocked`, which also carries the changes over to teammates. */
export async function openList(ctx: Context, userIds = sql`select ${ctx.user.id}::uuid`): Promise<Locked> {
  return { ...ctx, counter: await lockLists(ctx, userIds, ctx.user.id), linkedChanges: new Map() };
}

async function afterWrite(ctx: Locked, row: TaskRow, before?: TaskRow): Promise<void> {
  const isLinked = row.assigneeId || row.assignerId || before?.assigneeId;
  if (isLinked && !ctx.linkedChanges.has(row.id)) ctx.linkedChanges.set(row.id, before);
  await scheduleReminder(ctx, row, before);
  await scheduleNudges(ctx, row, before);
}

/** Takes `count` ids and returns the first. */
export async function takeIds(ctx: Locked, count: number): Promise<number> {
  const first = ctx.counter.lastId + 1;
  ctx.counter.lastId += count;
  await ctx.db.update(taskCounters).set({ lastId: ctx.counter.lastId }).where(ownRows(taskCounters, ctx.user.id));
  await indexWhenDue(ctx, ctx.user.id, first, ctx.counter.lastId);
  return first;
}

const COLUMNS = Object.entries(getTableColumns(tasks)) as [keyof TaskRow, { name: string }][];

/** Stores rows whose ids came from `takeIds`, and gives them as they were stored. */
export async function insertRows(ctx: Locked, given: TaskRow[]): Promise<TaskRow[]> {
  const rows: TaskRow[] = [];
  for (const row of given) rows.push(row.remindAt ? await withComingReminder(row, presentOf(ctx)) : row);
  // One JSON parameter: drizzle takes far longer to build hundreds of value lists than Postgres to store them.
  const records = rows.map((row) =>
    Object.fromEntries(COLUMNS.map(([field, { name }]) => [name, field === 'search' ? searchText(row) : row[field]])),
  );
  await ctx.db.execute(
    sql`insert into tasks select * from json_populate_recordset(null::tasks, ${JSON.stringify(records)}::text::json)`,
  );
  for (const row of rows) await afterWrite(ctx, row);
  resourcesChanged(ctx, ctx.user.id, TASKS_URI);
  return rows;
}

/** What changes without anyone having edited the task. */
const STATE = new Set<keyof TaskRow>(['status', 'completedAt', 'deletedAt', 'nextId', 'remindAt', 'search']);

export async function saveRow(ctx: Locked, before: TaskRow, changed: TaskRow): Promise<TaskRow> {
  const isAwaited = awaitedAt(changed) === awaitedAt(before);
  const row = {
    ...(isAwaited ? changed : await withComingReminder(changed, presentOf(ctx))),
    search: searchText(changed),
  };
  const { userId, id } = row;
  const differing = COLUMNS.map(([field]) => field).filter((field) => !isDeepStrictEqual(row[field], before[field]));
  if (differing.some((field) => !STATE.has(field))) row.updatedAt = ctx.clock.now();
  const values = Object.fromEntries(differing.map((field) => [field, row[field]]));
  await ctx.db
    .update(tasks)
    .set({ ...values, updatedAt: row.updatedAt })
    .where(ownTask(ctx, id));
  const found = (['search', 'status', 'priority'] as const).some((field) => row[field] !== before[field]);
  if (found && id <= ctx.counter.indexedThrough) await writeIndex(ctx, [row]);
  await afterWrite(ctx, row, before);
  resourcesChanged(ctx, userId, TASKS_URI, `${TASKS_URI}/${id}`);
  return row;
}

/** Removes rows for good. A teammate's copy of one is withdrawn. */
export async function eraseRows(ctx: Locked, rows: TaskRow[]): Promise<void> {
  const ids = rows.map(({ id }) => id);
  await ctx.db.delete(tasks).where(and(ownTasks(ctx), inArray(tasks.id, ids)));
  await ctx.db.delete(taskGrams).where(and(ownRows(taskGrams, ctx.user.id), inArray(taskGrams.id, ids)));
  for (const row of rows) if (row.assigneeId) ctx.linkedChanges.set(row.id, row);
  resourcesChanged(ctx, ctx.user.id, TASKS_URI);
}

export async function findRow(ctx: Context, id: number): Promise<TaskRow | undefined> {
  return (await ctx.db.select().from(tasks).where(ownTask(ctx, id)))[0];
}

export async function requireRow(ctx: Context, id: number, { evenDeleted = false } = {}): Promise<TaskRow> {
  const row = await findRow(ctx, id);
  if (row && (evenDeleted || !row.deletedAt)) return row;
  if (row)
    throw new AppError('task_not_found', `Task ${id} was deleted.`, {
      fix: { tool: 'delete_task with undo: true brings it back.', page: 'Restore it from the Deleted tab.' },
    });
  const recent = await ctx.db
    .select({ id: tasks.id })
    .from(tasks)
    .where(and(ownTasks(ctx), isNull(tasks.deletedAt)))
    .orderBy(desc(tasks.status), desc(tasks.id))
    .limit(10);
  throw new AppError('task_not_found', `There is no task ${id}.`, {
    fix: recent.length > 0 ? { tool: 'list_tasks shows every id.' } : 'There are no tasks yet.',
    choices: recent.map((each) => String(each.id)).reverse(),
  });
}

/** Subtasks at every depth, deleted ones included. */
export function descendants(ctx: Context, id: number): Promise<TaskRow[]> {
  const below = sql`
    with recursive below(id) as (
      select id from tasks where ${ownTasks(ctx)} and parent_id = ${id}
      union select tasks.id from below join tasks on ${ownTasks(ctx)} and tasks.parent_id = below.id
    ) select id from below`;
  return ctx.db
    .select()
    .from(tasks)
    .where(and(ownTasks(ctx), sql`${tasks.id} = any(array(${below}))`))
    .orderBy(tasks.id);
}
