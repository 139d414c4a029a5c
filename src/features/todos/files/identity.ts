import { setImmediate } from 'node:timers/promises';
import { and, gt, isNull } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { fingerprintOf } from '../../../core/once.ts';
import { ownTasks } from '../access.ts';
import { type TaskRow, tasks } from '../schema.ts';
import { mapRows } from './records.ts';
import type { ImportedTask } from './to-task.ts';

/** Which rows of a file are tasks that are here already. In doubt a row is new: a double can be deleted. */

type Stored = Pick<TaskRow, 'id' | 'key' | 'title' | 'project' | 'due' | 'notes' | 'createdAt' | 'updatedAt'>;

/** What the `uid` of each task in a person's own exports starts with. */
export const uidPrefix = (userId: string): string => `mh${fingerprintOf(userId).slice(0, 10)}-`;

const seconds = (instant: Date): number => Math.floor(instant.getTime() / 1000);
/** A row's number is no id: next week's sheet starts at 1 again. A UUID or the like is one. */
const LONG_ID = /^(?=.*\d)[\w-]{16,}$/;

/** An id that two rows share was copied or rounded in a spreadsheet, and names neither. */
function settleUids(all: ImportedTask[]): void {
  const uses = new Map<string | undefined, number>();
  for (const task of all) {
    task.uid ??= LONG_ID.test(task.id ?? '') ? task.id : undefined;
    uses.set(task.uid, (uses.get(task.uid) ?? 0) + 1);
  }
  for (const task of all) if (uses.get(task.uid) !== 1) task.uid = undefined;
}

/** The key names the task by its real id, or else by its content. Its status is no part of it, and twins are counted. */
function keyOf({ uid, row, created, notes, parent }: ImportedTask, seen: Map<string, number>): string {
  if (uid) return `import:uid:${fingerprintOf(uid)}`;
  const content = fingerprintOf([
    row.title,
    created && seconds(row.createdAt),
    row.project,
    row.due,
    notes,
    parent?.row.title,
  ]);
  seen.set(content, (seen.get(content) ?? 0) + 1);
  return `import:${content}:${seen.get(content)}`;
}

/** A number together with the second at which the task was made survives a renaming. */
const birthOf = ({ id, created, row }: ImportedTask): string =>
  id && /^\d+$/.test(id) && created?.kind === 'time' ? ` ${id}@${seconds(row.createdAt)}` : '';

const looksOf = (row: Stored): string => JSON.stringify([row.title, row.project, row.due, row.notes]);

const madeAlike = ({ title, project, due, createdAt }: Stored): string =>
  JSON.stringify([title, project, due, Math.floor(seconds(createdAt) / 60)]);

interface Match {
  /** What a stored task is looked up by, if this way applies to it. */
  ofStored(task: Stored): string | undefined | null | false;
  ofRow(task: ImportedTask): string | undefined | null | false;
}

/** The surest first. Each stored task answers for one row at most. */
function matches(userId: string): Match[] {
  const prefix = uidPrefix(userId);
  const imported = ({ key }: Stored): boolean => key?.startsWith('import:') ?? false;
  return [
    { ofStored: ({ id }) => `${prefix}${id}`, ofRow: ({ uid }) => uid },
    { ofStored: ({ key }) => key?.split(' ')[0], ofRow: ({ row }) => row.key?.split(' ')[0] },
    // The same title, made in the same minute: a spreadsheet drops seconds and rounds long ids.
    { ofStored: madeAlike, ofRow: ({ row, created }) => created && madeAlike(row) },
    { ofStored: ({ key }) => key?.split(' ')[1], ofRow: ({ row }) => row.key?.split(' ')[1] },
    // An export of ours without its uid column, of a task that was changed here since.
    {
      ofStored: (task) => task.updatedAt && ` ${task.id}@${seconds(task.createdAt)}`,
      ofRow: (task) => !task.uid && birthOf(task),
    },
    // An imported task that has been changed here to just what the file now says.
    {
      ofStored: (task) => imported(task) && !task.key?.startsWith('import:uid:') && looksOf(task),
      ofRow: ({ row, parent }) => parent?.row.id !== 0 && looksOf(row),
    },
  ];
}

const ROWS_PER_READ = 500;

async function readStored(ctx: Context): Promise<Stored[]> {
  const { id, key, title, project, due, notes, createdAt, updatedAt } = tasks;
  const stored: Stored[] = [];
  for (;;) {
    const rows = await ctx.db
      .select({ id, key, title, project, due, notes, createdAt, updatedAt })
      .from(tasks)
      .where(and(ownTasks(ctx), isNull(tasks.deletedAt), gt(id, stored.at(-1)?.id ?? 0)))
      .orderBy(id)
      .limit(ROWS_PER_READ);
    stored.push(...rows);
    if (rows.length < ROWS_PER_READ) return stored;
  }
}

/** Gives each row that is stored already its id, and returns the others. */
export async function findNew(ctx: Context, all: ImportedTask[]): Promise<ImportedTask[]> {
  settleUids(all);
  const seen = new Map<string, number>();
  await mapRows(all, (task) => {
    task.row.key = keyOf(task, seen) + (task.uid ? '' : birthOf(task));
  });
  let stored = await readStored(ctx);
  const heldKeys = new Set(stored.map((task) => task.key));
  let fresh = all;
  for (const { ofStored, ofRow } of matches(ctx.user.id)) {
    if (stored.length === 0) break;
    const candidates = new Map<unknown, number[]>();
    for (const [index, task] of stored.toReversed().entries()) {
      if (index % ROWS_PER_READ === 0) await setImmediate();
      const found = ofStored(task);
      if (found) candidates.get(found)?.push(task.id) ?? candidates.set(found, [task.id]);
    }
    await mapRows(fresh, (task) => {
      task.row.id = candidates.get(ofRow(task))?.pop() ?? 0;
    });
    const taken = new Set(fresh.map(({ row }) => row.id));
    stored = stored.filter((task) => !taken.has(task.id));
    fresh = fresh.filter(({ row }) => row.id === 0);
  }
  // A task that was matched in another way may hold the key that a new row would get.
  for (const { row } of fresh) if (heldKeys.has(row.key)) row.key = null;
  return fresh;
}
