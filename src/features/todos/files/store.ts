import { and, eq, isNotNull, isNull, like, sql } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { fingerprintOf } from '../../../core/once.ts';
import type { Present } from '../dates.ts';
import { applyFields, blankRow } from '../draft.ts';
import { type TaskRow, tasks } from '../schema.ts';
import { catchUpIndex } from '../search/indexing.ts';
import { insertRows, type Locked, presentOf, takeIds, withTasksLocked } from '../store.ts';
import { type ImportedTask, mapRows } from './read.ts';
import { invalidFile } from './records.ts';

interface Entry {
  imported: ImportedTask;
  row: TaskRow;
}

const LARGEST_KEPT_ID = 1_000_000;
const ROWS_WORTH_NEW_STATISTICS = 1000;
const seconds = (instant: Date): number => Math.floor(instant.getTime() / 1000);

async function draftRow(imported: ImportedTask, userId: string, present: Present): Promise<TaskRow> {
  const {
    fields,
    status,
    createdAt = present.now,
    updatedAt = null,
    completedAt = null,
    repeatStart,
    repeatSlot,
  } = imported;
  // A series is read as of the task's own date, because it may have ended since.
  const asOf =
    fields.repeat && fields.due ? { ...present, now: new Date(Date.parse(fields.due) - 86_400_000) } : present;
  const row = await applyFields(blankRow(userId, createdAt), fields, asOf);
  const recurrence = row.recurrence && {
    ...row.recurrence,
    start: repeatStart ?? row.recurrence.start,
    slot: repeatSlot ?? row.recurrence.slot,
  };
  return { ...row, recurrence, status, updatedAt, completedAt: status === 'done' ? completedAt : null };
}

/** What makes a row the same one in a later file. Its status does not, and rows that look alike are counted. */
function giveKeys(entries: Entry[]): void {
  const seen = new Map<string, number>();
  for (const { imported, row } of entries) {
    const { id, createdAt, fields } = imported;
    const identity = JSON.stringify([row.title, createdAt && seconds(createdAt), id ?? [row.project, fields.due]]);
    seen.set(identity, (seen.get(identity) ?? 0) + 1);
    row.key = `import:${fingerprintOf([identity, seen.get(identity)])}`;
  }
}

/** Gives the rows that are already stored their id: those imported before, and those exported from here. */
async function recognise({ db, user }: Locked, entries: Entry[]): Promise<void> {
  const { id, key, title, createdAt, updatedAt, deletedAt } = tasks;
  const ofUser = eq(tasks.userId, user.id);
  // What was deleted may be imported again.
  await db
    .update(tasks)
    .set({ key: null })
    .where(and(ofUser, isNotNull(deletedAt), like(key, 'import:%')));
  const stored = await db
    .select({ id, key, title, createdAt, updatedAt })
    .from(tasks)
    .where(and(ofUser, isNull(deletedAt)));
  const byKey = new Map(stored.map((row) => [row.key, row.id]));
  const byId = new Map(stored.map((row) => [String(row.id), row]));
  for (const { imported, row } of entries) {
    const namesake = byId.get(imported.id ?? '');
    // A spreadsheet may drop the seconds, and a task may have been renamed here since.
    const apart =
      namesake && imported.createdAt ? Math.abs(seconds(namesake.createdAt) - seconds(imported.createdAt)) : Infinity;
    const exportedFromHere =
      namesake?.title === row.title ? apart < 60 : apart === 0 && namesake?.updatedAt && !namesake.key;
    row.id = byKey.get(row.key) ?? (exportedFromHere ? namesake?.id : undefined) ?? 0;
  }
}

/** People know their tasks by number, so the file's ids stay when none of them is taken. */
async function giveIds(ctx: Locked, fresh: Entry[]): Promise<void> {
  const { lastId } = ctx.counter;
  const own = fresh.map(({ imported }) => Number(imported.id));
  const kept =
    new Set(own).size === own.length && own.every((id) => Number.isInteger(id) && id > lastId && id <= LARGEST_KEPT_ID);
  const first = await takeIds(ctx, kept ? own.reduce((a, b) => Math.max(a, b), lastId) - lastId : fresh.length);
  for (const [index, { row }] of fresh.entries()) row.id = kept ? (own[index] as number) : first + index;
}

function linkParents(entries: Entry[]): void {
  const byId = new Map(entries.map((entry) => [entry.imported.id, entry]));
  const parentOf = ({ imported }: Entry): Entry | undefined =>
    imported.parentId ? byId.get(imported.parentId) : undefined;
  const rooted = new Set<Entry>();
  for (const entry of entries) {
    const { parentId, line } = entry.imported;
    if (parentId && !parentOf(entry))
      throw invalidFile(`Line ${line()}: its parent_id, ${parentId}, is not an id in the file.`);
    const path = new Set<Entry>();
    for (let above: Entry | undefined = entry; above && !rooted.has(above); above = parentOf(above)) {
      if (path.has(above)) throw invalidFile(`Line ${line()}: its parent_id leads round in a circle.`);
      path.add(above);
    }
    for (const each of path) rooted.add(each);
    entry.row.parentId = parentOf(entry)?.row.id ?? null;
  }
}

/** Stores all the new tasks or none, and returns how many were new. */
export async function storeImported(outer: Context, all: ImportedTask[]): Promise<number> {
  const present = presentOf(outer);
  const entries = await mapRows(all, async (imported) => ({
    imported,
    row: await draftRow(imported, outer.user.id, present),
  }));
  giveKeys(entries);
  const added = await withTasksLocked(outer, async (ctx) => {
    await recognise(ctx, entries);
    const fresh = entries.filter(({ row }) => row.id === 0);
    await giveIds(ctx, fresh);
    linkParents(entries);
    await insertRows(
      ctx,
      fresh.map(({ row }) => row),
    );
    return fresh.length;
  });
  if (added >= ROWS_WORTH_NEW_STATISTICS) await outer.db.execute(sql`analyze tasks`);
  await catchUpIndex(outer, outer.user.id);
  if (added >= ROWS_WORTH_NEW_STATISTICS) await outer.db.execute(sql`analyze task_grams`);
  return added;
}
