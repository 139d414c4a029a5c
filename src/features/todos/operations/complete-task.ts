import { z } from 'zod';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { taskId } from '../fields.ts';
import { withTasksLocked } from '../lock.ts';
import type { TaskRow } from '../schema.ts';
import { completeRow } from '../status.ts';
import { findRow, type Locked, requireRow } from '../store.ts';
import { echoTask, presentTask, taskSchema } from '../task.ts';
import type { Answer } from './add-task.ts';

export async function completeLocked(ctx: Locked, row: TaskRow): Promise<Answer> {
  const done = row.status === 'done' ? row : await completeRow(ctx, row);
  const task = presentTask(done, ctx.user.timeZone);
  const message = row.status === 'done' ? `Task ${row.id} was already done.` : `Completed task ${row.id}.`;
  const next = done.nextId ? await findRow(ctx, done.nextId) : undefined;
  if (!next || next.deletedAt) return { task, message };
  return {
    task,
    next: presentTask(next, ctx.user.timeZone),
    message: `${message} The next one is task ${next.id}${echoTask(next, ctx.user)}`,
  };
}

export const completeTask = defineOperation({
  name: 'complete_task',
  title: 'Complete a task',
  description: 'Mark a todo and its subtasks done. A repeating todo gets its next occurrence as a new task.',
  scope: 'todos:write',
  effect: 'write',
  surfaces: EVERY_SURFACE,
  idempotent: true,
  input: z.object({ task_id: taskId }),
  output: z.object({ task: taskSchema, next: taskSchema.optional(), message: z.string() }),
  run: ({ task_id }, outer) =>
    withTasksLocked(outer, async (ctx) => completeLocked(ctx, await requireRow(ctx, task_id))),
});
