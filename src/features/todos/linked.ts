import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { requireScope } from '../../core/invoke.ts';
import { fingerprintOf } from '../../core/once.ts';
import { applyFields, blankRow } from './draft.ts';
import { LONGEST_NOTES, LONGEST_TITLE, type TaskFields } from './fields.ts';
import { withTasksLocked } from './lock.ts';
import { type TaskSource, tasks } from './schema.ts';
import { restoreRow } from './status.ts';
import { insertRows, type Locked, presentOf, takeIds } from './store.ts';
import { presentTask, type Task } from './task.ts';

/** A todo that another feature asks for, such as an action item of some minutes. */
export interface LinkedTask extends Pick<TaskFields, 'title' | 'notes' | 'due' | 'priority' | 'project' | 'tags'> {
  /** Unique for the user, such as `minutes:12:send-quote`. The same key is the same task. */
  key: string;
  source: TaskSource;
}

/** Hashed, because an index entry has a size limit and a key may hold a whole sentence. */
const storedKey = (key: string): string => `link:${fingerprintOf(key)}`;

async function addOne(ctx: Locked, { key, source, ...fields }: LinkedTask): Promise<{ task: Task; created: boolean }> {
  const present = presentOf(ctx);
  const [found] = await ctx.db
    .select()
    .from(tasks)
    .where(and(eq(tasks.userId, ctx.user.id), eq(tasks.key, storedKey(key))));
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
    { ...blankRow(ctx.user.id, present.now), key: storedKey(key), source },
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

/** The tasks that exist for these keys and are not deleted. The caller checks `todos:read`. */
export async function findLinkedTasks({ db, user }: Context, keys: readonly string[]): Promise<Map<string, Task>> {
  const keyOf = new Map<string | null, string>(keys.map((key) => [storedKey(key), key]));
  const rows = await db
    .select()
    .from(tasks)
    .where(and(eq(tasks.userId, user.id), inArray(tasks.key, keys.map(storedKey)), isNull(tasks.deletedAt)));
  return new Map(rows.map((row) => [keyOf.get(row.key) as string, presentTask(row, user.timeZone)]));
}
