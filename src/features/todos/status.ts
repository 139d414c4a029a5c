import { nextOccurrence } from '../../core/dates/index.ts';
import { emit } from '../../core/events.ts';
import { withDue } from './dates.ts';
import { blankRow } from './draft.ts';
import type { TaskRow } from './schema.ts';
import { descendants, findRow, insertRows, type Locked, presentOf, saveRow, takeIds } from './store.ts';
import { dueOf, presentTask } from './task.ts';

/** Completing, reopening, deleting and restoring. Subtasks follow their parent, and come back with it. */

const sameInstant = (a: Date | null, b: Date | null): boolean => a !== null && a.getTime() === b?.getTime();

/** The next occurrence is a new task, so completing the old id again cannot skip one. Its subtasks start afresh. */
async function addNextOccurrence(ctx: Locked, row: TaskRow, subtasks: TaskRow[]): Promise<number | null> {
  const present = presentOf(ctx);
  const due = dueOf(row, present.timeZone);
  const next = row.recurrence && due && (await nextOccurrence(row.recurrence, due, present));
  if (!next) return null;
  const firstId = await takeIds(ctx, 1 + subtasks.length);
  const newIds = new Map<number | null, number>([row, ...subtasks].map(({ id }, index) => [id, firstId + index]));
  const copy = ({
    id,
    title,
    priority,
    notes,
    project,
    tags,
    source,
    parentId,
    owner,
    waiting,
    assigneeId,
  }: TaskRow): TaskRow => ({
    ...blankRow(row.userId, present.now),
    id: newIds.get(id) as number,
    title,
    priority,
    notes,
    project,
    tags,
    source,
    owner,
    waiting,
    assigneeId,
    parentId: newIds.get(parentId) ?? parentId,
  });
  const { remindMinutesBefore } = row;
  const head = withDue({ ...copy(row), recurrence: next.recurrence, remindMinutesBefore }, next.due, present.timeZone);
  await insertRows(ctx, [head, ...subtasks.map(copy)]);
  return firstId;
}

export async function completeRow(ctx: Locked, row: TaskRow): Promise<TaskRow> {
  const completedAt = ctx.clock.now();
  const finish = async (each: TaskRow, nextId: number | null): Promise<TaskRow> => {
    const done = await saveRow(ctx, each, { ...each, status: 'done', completedAt, nextId });
    await emit(ctx, {
      type: 'task.completed',
      userId: ctx.user.id,
      data: { task: presentTask(done, ctx.user.timeZone) },
    });
    return done;
  };
  const subtasks = (await descendants(ctx, row.id)).filter(({ deletedAt }) => !deletedAt);
  for (const subtask of subtasks) if (subtask.status === 'pending') await finish(subtask, subtask.nextId);
  return finish(
    row,
    row.nextId ??
      (await addNextOccurrence(
        ctx,
        row,
        subtasks.filter(({ nextId }) => !nextId),
      )),
  );
}

/** Takes back the next occurrence too, unless somebody has worked on it since. */
export async function reopenRow(ctx: Locked, row: TaskRow): Promise<TaskRow> {
  for (const subtask of await descendants(ctx, row.id)) {
    if (sameInstant(subtask.completedAt, row.completedAt))
      await saveRow(ctx, subtask, { ...subtask, status: 'pending', completedAt: null });
  }
  const next = row.nextId ? await findRow(ctx, row.nextId) : undefined;
  const untouched =
    next &&
    [next, ...(await descendants(ctx, next.id))].every(
      (each) => !each.updatedAt && sameInstant(each.createdAt, next.createdAt),
    );
  if (untouched) await deleteRow(ctx, next);
  return saveRow(ctx, row, { ...row, status: 'pending', completedAt: null, nextId: untouched ? null : row.nextId });
}

export async function deleteRow(ctx: Locked, row: TaskRow): Promise<TaskRow> {
  const deletedAt = ctx.clock.now();
  for (const subtask of await descendants(ctx, row.id))
    if (!subtask.deletedAt) await saveRow(ctx, subtask, { ...subtask, deletedAt });
  return saveRow(ctx, row, { ...row, deletedAt });
}

export async function restoreRow(ctx: Locked, row: TaskRow): Promise<TaskRow> {
  for (const subtask of await descendants(ctx, row.id)) {
    if (sameInstant(subtask.deletedAt, row.deletedAt)) await saveRow(ctx, subtask, { ...subtask, deletedAt: null });
  }
  const parent = row.parentId ? await findRow(ctx, row.parentId) : undefined;
  return saveRow(ctx, row, { ...row, deletedAt: null, parentId: parent && !parent.deletedAt ? parent.id : null });
}
