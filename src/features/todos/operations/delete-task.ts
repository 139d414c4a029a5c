import { z } from 'zod';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { taskId } from '../fields.ts';
import { withTasksLocked } from '../lock.ts';
import { deleteRow, restoreRow } from '../status.ts';
import { type Locked, requireRow } from '../store.ts';
import { presentTask, taskSchema } from '../task.ts';
import type { Answer } from './add-task.ts';

export const UNDO_DAYS = 30;

export async function deleteLocked(ctx: Locked, id: number, undo = false): Promise<Answer> {
  const row = await requireRow(ctx, id, { evenDeleted: true });
  const { timeZone } = ctx.user;
  if (undo !== Boolean(row.deletedAt))
    return { task: presentTask(row, timeZone), message: `Task ${id} ${undo ? 'is not' : 'was already'} deleted.` };
  if (undo) return { task: presentTask(await restoreRow(ctx, row), timeZone), message: `Restored task ${id}.` };
  const done =
    row.assignerId && row.status === 'pending' ? `Handed task ${id} back to ${row.assignedBy}` : `Deleted task ${id}`;
  return {
    task: presentTask(await deleteRow(ctx, row), timeZone),
    message: `${done}. This can be undone for ${UNDO_DAYS} days.`,
  };
}

export const deleteTask = defineOperation({
  name: 'delete_task',
  title: 'Delete a task',
  description: `Delete a todo and its subtasks, or with undo bring them back within ${UNDO_DAYS} days.`,
  scope: 'todos:write',
  effect: 'destructive',
  surfaces: EVERY_SURFACE,
  idempotent: true,
  input: z.object({ task_id: taskId, undo: z.boolean().optional() }),
  output: z.object({ task: taskSchema, message: z.string() }),
  run: ({ task_id, undo }, outer) => withTasksLocked(outer, (ctx) => deleteLocked(ctx, task_id, undo)),
});
