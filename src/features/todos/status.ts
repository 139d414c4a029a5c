import { emit } from '../../core/events.ts';
import type { TaskRow } from './schema.ts';
import { addSuccessors, sameInstant, takeBackSuccessors } from './series.ts';
import { descendants, type Locked, saveRow } from './store.ts';
import { isOpen, presentTask } from './task.ts';

/** Completing, reopening, deleting and restoring. Subtasks follow their parent, and come back with it. */

export async function completeRow(ctx: Locked, row: TaskRow): Promise<TaskRow> {
  const completedAt = ctx.clock.now();
  const subtasks = await descendants(ctx, row.id);
  const nextIds = await addSuccessors(ctx, row, subtasks);
  const finish = async (each: TaskRow): Promise<TaskRow> => {
    const nextId = nextIds.get(each.id) ?? each.nextId;
    const done = await saveRow(ctx, each, { ...each, status: 'done', completedAt, nextId });
    await emit(ctx, {
      type: 'task.completed',
      userId: ctx.user.id,
      data: { task: presentTask(done, ctx.user.timeZone) },
    });
    return done;
  };
  for (const subtask of subtasks.filter(isOpen)) await finish(subtask);
  return finish(row);
}

/** An occurrence whose series has gone on without it comes back as a task that does not repeat. */
export async function reopenRow(ctx: Locked, row: TaskRow): Promise<TaskRow> {
  const subtasks = (await descendants(ctx, row.id)).filter(
    ({ completedAt, deletedAt }) => !deletedAt && sameInstant(completedAt, row.completedAt),
  );
  const repeating = await takeBackSuccessors(ctx, [row, ...subtasks]);
  const reopen = (each: TaskRow): Promise<TaskRow> =>
    saveRow(ctx, each, {
      ...each,
      status: 'pending',
      completedAt: null,
      ...(repeating.has(each.id) ? { nextId: null } : { recurrence: null }),
    });
  for (const subtask of subtasks) await reopen(subtask);
  return reopen(row);
}

export async function deleteRow(ctx: Locked, row: TaskRow): Promise<TaskRow> {
  const deletedAt = ctx.clock.now();
  for (const subtask of await descendants(ctx, row.id))
    if (!subtask.deletedAt) await saveRow(ctx, subtask, { ...subtask, deletedAt });
  return saveRow(ctx, row, { ...row, deletedAt });
}

/** A subtask stays with a parent that is still deleted, which may yet be restored too. */
export async function restoreRow(ctx: Locked, row: TaskRow): Promise<TaskRow> {
  for (const subtask of await descendants(ctx, row.id)) {
    if (sameInstant(subtask.deletedAt, row.deletedAt)) await saveRow(ctx, subtask, { ...subtask, deletedAt: null });
  }
  return saveRow(ctx, row, { ...row, deletedAt: null });
}
