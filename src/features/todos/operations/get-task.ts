import { z } from 'zod';
import { defineOperation } from '../../../core/operation.ts';
import { taskId } from '../fields.ts';
import { findRow, requireRow } from '../store.ts';
import { presentTask, taskSchema } from '../task.ts';

export const getTask = defineOperation({
  name: 'get_task',
  title: 'Get a task',
  description: 'One todo with all its notes, even if it was deleted.',
  scope: 'todos:read',
  effect: 'read',
  // Not a listed tool: `fetch` and the task's resource give assistants the same.
  surfaces: ['web', 'workflow'],
  input: z.object({ task_id: taskId }),
  output: z.object({ task: taskSchema }),
  async run({ task_id }, ctx) {
    const row = await requireRow(ctx, task_id, { evenDeleted: true });
    const parent = row.parentId ? await findRow(ctx, row.parentId) : undefined;
    return { task: presentTask({ ...row, parentTitle: parent?.title }, ctx.user.timeZone) };
  },
});
