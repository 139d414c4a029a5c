import { and, eq, isNotNull, like, sql } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { withTasksLocked } from '../lock.ts';
import { tasks } from '../schema.ts';
import { catchUpIndex } from '../search/indexing.ts';
import { insertRows, type Locked, takeIds } from '../store.ts';
import { findNew } from './identity.ts';
import type { ImportedTask } from './to-task.ts';

const LARGEST_KEPT_ID = 1_000_000;
const ROWS_WORTH_NEW_STATISTICS = 1000;

/** People know their tasks by number, so the file's ids stay when none of them is taken. */
async function giveIds(ctx: Locked, fresh: ImportedTask[]): Promise<void> {
  const { lastId } = ctx.counter;
  const own = fresh.map(({ id }) => Number(id));
  const kept =
    new Set(own).size === own.length && own.every((id) => Number.isInteger(id) && id > lastId && id <= LARGEST_KEPT_ID);
  const first = await takeIds(ctx, kept ? own.reduce((a, b) => Math.max(a, b), lastId) - lastId : fresh.length);
  for (const [index, { row }] of fresh.entries()) row.id = kept ? (own[index] as number) : first + index;
}

/** Stores all the new tasks or none. Those that are here already keep their id; the others are returned. */
export async function storeImported(outer: Context, all: ImportedTask[]): Promise<ImportedTask[]> {
  const added = await withTasksLocked(outer, async (ctx) => {
    // What was deleted may be imported again.
    await ctx.db
      .update(tasks)
      .set({ key: null })
      .where(and(eq(tasks.userId, ctx.user.id), isNotNull(tasks.deletedAt), like(tasks.key, 'import:%')));
    const fresh = await findNew(ctx, all);
    await giveIds(ctx, fresh);
    for (const { row, parent } of fresh) row.parentId = parent?.row.id ?? null;
    await insertRows(
      ctx,
      fresh.map(({ row }) => row),
    );
    return fresh;
  });
  const isLarge = added.length >= ROWS_WORTH_NEW_STATISTICS;
  if (isLarge) await outer.db.execute(sql`analyze tasks`);
  await catchUpIndex(outer, outer.user.id);
  if (isLarge) await outer.db.execute(sql`analyze task_grams`);
  return added;
}
