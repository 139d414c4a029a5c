import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { requireScope } from '../../core/invoke.ts';
import { fingerprintOf } from '../../core/once.ts';
import { users } from '../../core/schema.ts';
import { areTeammates, requireActive } from '../teams/index.ts';
import { inListOf, ownTasks } from './access.ts';
import { type Holder, OWN } from './assigning/owner.ts';
import { applyFields, blankRow } from './draft.ts';
import { LONGEST_NOTES, LONGEST_TITLE, type TaskFields } from './fields.ts';
import { withTasksLocked } from './lock.ts';
import { type TaskRow, type TaskSource, tasks } from './schema.ts';
import { restoreRow } from './status.ts';
import { findRow, insertRows, type Locked, presentOf, saveRow, takeIds } from './store.ts';
import { isOpen, presentTask, type Task } from './task.ts';

/** A todo that another feature asks for, such as an action item of some minutes. */
interface LinkedTask extends Pick<TaskFields, 'title' | 'notes' | 'due' | 'priority' | 'project' | 'tags'> {
  /** Unique for the user, such as `minutes:12:send-quote`. The same key is the same task. */
  key: string;
  source: TaskSource;
  /** For a task that is new. By default the user's own. */
  holder?: Holder;
}

/** Hashed, because an index entry has a size limit and a key may hold a whole sentence. */
const storedKey = (key: string): string => `link:${fingerprintOf(key)}`;

/** A holder is chosen before the lists are locked. One who has left the team since is only waited on. */
async function withinTeam(ctx: Locked, holder: Holder, row?: TaskRow): Promise<Holder> {
  const { assigneeId } = holder;
  if (!assigneeId || assigneeId === row?.assigneeId) return holder;
  const isTeammate = and(eq(users.id, assigneeId), areTeammates(ctx.user.id, assigneeId, 'also paused'));
  if ((await ctx.db.$count(users, isTeammate)) === 0) return { ...holder, assigneeId: null };
  await requireActive(ctx, { personId: assigneeId });
  return holder;
}

async function addOne(
  ctx: Locked,
  { key, source, holder, ...fields }: LinkedTask,
): Promise<{ task: Task; created: boolean }> {
  const present = presentOf(ctx);
  const [found] = await ctx.db
    .select()
    .from(tasks)
    .where(and(ownTasks(ctx), eq(tasks.key, storedKey(key))));
  if (found)
    return {
      task: presentTask(found.deletedAt ? await restoreRow(ctx, found) : found, present.timeZone),
      created: Boolean(found.deletedAt),
    };
  const characters = [...fields.title];
  const clipped = characters.length > LONGEST_TITLE;
  const title = clipped ? `${characters.slice(0, LONGEST_TITLE - 1).join('')}…` : fields.title;
  const notes = [clipped && fields.title, fields.notes]
    .filter(Boolean)
    .join('\n\n')
    .slice(0, LONGEST_NOTES)
    .toWellFormed();
  const row = await applyFields(
    {
      ...blankRow(ctx.user.id, present.now),
      key: storedKey(key),
      source,
      ...(holder && (await withinTeam(ctx, holder))),
    },
    { ...fields, title, notes },
    present,
  );
  row.id = await takeIds(ctx, 1);
  await insertRows(ctx, [row]);
  return { task: presentTask(row, present.timeZone), created: true };
}

/** Adds those that are not there yet, and brings back any that were deleted. Needs `todos:write`. */
export function addLinkedTasks(
  outer: Context,
  items: readonly LinkedTask[],
): Promise<{ task: Task; created: boolean }[]> {
  requireScope(outer, 'todos:write');
  return withTasksLocked(outer, async (ctx) => {
    const results = [];
    for (const item of items) results.push(await addOne(ctx, item));
    return results;
  });
}

const holds = (row: TaskRow, { owner, assigneeId }: Holder): boolean =>
  row.assigneeId ? row.assigneeId === assigneeId : row.owner === owner;

/** Moves an open task on from one holder. Gives nothing if it is done, or has since gone to someone else. */
export function passLinkedTask(outer: Context, id: number, from: Holder, chosen: Holder): Promise<Task | undefined> {
  return withTasksLocked(outer, async (ctx) => {
    const row = await findRow(ctx, id);
    if (!row || !isOpen(row) || !holds(row, from)) return undefined;
    const to = await withinTeam(ctx, chosen, row);
    const isThere = holds(row, to) && row.waiting === to.waiting && row.assigneeId === to.assigneeId;
    return presentTask(isThere ? row : await saveRow(ctx, row, { ...row, ...OWN, ...to }), ctx.user.timeZone);
  });
}

async function rowsByKey({ db }: Context, userId: string, keys: readonly string[]): Promise<[string, TaskRow][]> {
  const keyOf = new Map<string | null, string>(keys.map((key) => [storedKey(key), key]));
  const rows = await db
    .select()
    .from(tasks)
    .where(and(inListOf(userId), sql`${tasks.key} = any(${sql.param([...keyOf.keys()])})`, isNull(tasks.deletedAt)));
  return rows.map((row) => [keyOf.get(row.key) as string, row]);
}

/** The tasks that exist for these keys and are not deleted. The caller checks `todos:read`. */
export async function findLinkedTasks(ctx: Context, keys: readonly string[]): Promise<Map<string, Task>> {
  const rows = await rowsByKey(ctx, ctx.user.id, keys);
  return new Map(rows.map(([key, row]) => [key, presentTask(row, ctx.user.timeZone)]));
}

export interface TaskProgress {
  status: string;
  completedAt?: Date | null;
  handedBack?: boolean;
  /** Where the caller has it in their own list. */
  task?: Task;
}

/**
 * How far the linked tasks of the caller are, or those of a teammate who has shared what the keys name.
 * Nothing that the teammate wrote is told: a task that they assigned to the caller comes as the caller's own copy.
 */
export async function progressOfLinkedTasks(
  ctx: Context,
  authorId: string,
  keys: readonly string[],
): Promise<Map<string, TaskProgress>> {
  const rows = await rowsByKey(ctx, authorId, keys);
  const copies = await ctx.db
    .select()
    .from(tasks)
    .where(and(ownTasks(ctx), eq(tasks.assignerId, authorId), isNotNull(tasks.source), isNull(tasks.deletedAt)));
  const copyOf = new Map(copies.map((copy) => [copy.twinId, copy]));
  return new Map(
    rows.map(([key, row]) => {
      const own = authorId === ctx.user.id ? row : copyOf.get(row.id);
      const { status, completedAt, reply } = row;
      const task = own && presentTask(own, ctx.user.timeZone);
      return [key, { status, completedAt, handedBack: reply?.change === 'handed_back', task }];
    }),
  );
}
