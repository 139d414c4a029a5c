import { and, isNotNull, like, sql } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { resourcesChanged } from '../../../core/resource.ts';
import { ownTasks } from '../access.ts';
import { type TaskRow, tasks } from '../schema.ts';
import { catchUpIndex } from '../search/indexing.ts';
import { insertRows, type Locked, openList, TASKS_URI, takeIds } from '../store.ts';
import { type Claim, hideIds, release, takeClaim, underClaim, undo } from './claim.ts';
import { findNew } from './identity.ts';
import type { ImportedTask } from './to-task.ts';

const LARGEST_KEPT_ID = 1_000_000;
const ROWS_WORTH_NEW_STATISTICS = 1000;

const SLICE_COST = 250;

/** Each takes about as long to store. A reminder's job costs as much as ten plain rows, and so do 10,000 characters. */
function* slicesOf(fresh: ImportedTask[]): Generator<TaskRow[]> {
  let [slice, cost] = [[] as TaskRow[], 0];
  for (const { row } of fresh) {
    slice.push(row);
    cost += 1 + (row.remindAt ? 10 : 0) + (row.notes?.length ?? 0) / 1000;
    if (cost < SLICE_COST) continue;
    yield slice;
    [slice, cost] = [[], 0];
  }
  if (slice.length > 0) yield slice;
}

/** People know their tasks by number, so the file's ids stay when none of them is taken. */
async function giveIds(ctx: Locked, fresh: ImportedTask[]): Promise<void> {
  const { lastId } = ctx.counter;
  const own = fresh.map(({ id }) => Number(id));
  const kept =
    new Set(own).size === own.length && own.every((id) => Number.isInteger(id) && id > lastId && id <= LARGEST_KEPT_ID);
  const first = await takeIds(ctx, kept ? own.reduce((a, b) => Math.max(a, b), lastId) - lastId : fresh.length);
  for (const [index, { row }] of fresh.entries()) row.id = kept ? (own[index] as number) : first + index;
}

async function storeNew(outer: Context, claim: Claim, all: ImportedTask[]): Promise<ImportedTask[]> {
  const fresh = await findNew(outer, all);
  await underClaim(outer, claim, async (inner) => {
    const ctx = await openList(inner);
    // What was deleted may be imported again.
    await ctx.db
      .update(tasks)
      .set({ key: null })
      .where(and(ownTasks(ctx), isNotNull(tasks.deletedAt), like(tasks.key, 'import:%')));
    const firstId = ctx.counter.lastId + 1;
    await giveIds(ctx, fresh);
    await hideIds(ctx, claim, firstId, ctx.counter.lastId);
  });
  for (const { row, parent } of fresh) row.parentId = parent?.row.id ?? null;
  for (const slice of slicesOf(fresh))
    await underClaim(outer, claim, async (inner) => insertRows(await openList(inner), slice));
  await underClaim(outer, claim, (inner) => release(inner, claim));
  return fresh;
}

/** Stores all the new tasks or none. Those that are here already keep their id; the others are returned. */
export async function storeImported(outer: Context, all: ImportedTask[]): Promise<ImportedTask[]> {
  const claim = await takeClaim(outer);
  const added = await storeNew(outer, claim, all).catch(async (error) => {
    // Failing that, the tasks stay hidden until the next import or clean-up deletes them.
    await undo(outer, claim).catch((err) => outer.log.warn({ err }, 'a failed import was not undone yet'));
    throw error;
  });
  resourcesChanged(outer, outer.user.id, TASKS_URI);
  const isLarge = added.length >= ROWS_WORTH_NEW_STATISTICS;
  if (isLarge) await outer.db.execute(sql`analyze tasks`);
  await catchUpIndex(outer, outer.user.id);
  if (isLarge) await outer.db.execute(sql`analyze task_grams`);
  return added;
}
