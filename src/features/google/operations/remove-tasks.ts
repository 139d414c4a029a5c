import { z } from 'zod';
import { requireConfirmation } from '../../../core/confirm.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { unlessMissing } from '../client/failures.ts';
import { openGoogle } from '../open.ts';
import { locate } from '../tasks/locate.ts';
import { ANEW } from '../tasks/reader.ts';
import { confirm, holdingList, id } from './fields.ts';
import { listView } from './views.ts';

export const deleteTask = defineOperation({
  name: 'google_task_delete',
  aliases: ['task.delete'],
  title: 'Delete a Google task',
  description:
    'Delete a Google task and its subtasks; a repeating task may lose its whole series. Asks the user first if it was assigned from Docs or Chat, because the original goes too.',
  scope: 'google:write',
  effect: 'destructive',
  surfaces: EVERY_SURFACE,
  openWorld: true,
  input: z.object({ id, taskListId: holdingList, confirm }),
  output: z.object({ deleted: z.object({ id: z.string(), taskListId: z.string(), title: z.string() }) }),
  async run(input, ctx) {
    const google = await openGoogle(ctx);
    const { task, list } = await locate(google, input.id, input.taskListId);
    if (task.assignmentInfo) {
      const origin = task.assignmentInfo.surfaceType === 'SPACE' ? 'Google Chat' : 'Google Docs';
      const question = `Delete "${task.title}"? It was assigned from ${origin}, and the original there is deleted too.`;
      requireConfirmation(ctx, { question, agreed: input.confirm });
    }
    await google.write([list.id], [task.id], () => google.api.deleteTask(list.id, task.id).catch(unlessMissing));
    return { deleted: { id: task.id, taskListId: list.id, title: task.title } };
  },
});

export const clearTasks = defineOperation({
  name: 'google_task_clear',
  aliases: ['task.clear'],
  title: 'Clear completed Google tasks',
  description: "Hide a Google list's completed tasks. Nothing is deleted, and search still finds them.",
  scope: 'google:write',
  effect: 'write',
  surfaces: EVERY_SURFACE,
  idempotent: true,
  openWorld: true,
  input: z.object({ taskListId: id.optional().describe('List id or title. Default: the default list') }),
  output: z.object({ taskList: listView, tasksHidden: z.int() }),
  async run({ taskListId = '@default' }, ctx) {
    const google = await openGoogle(ctx);
    const list = await google.list(taskListId);
    const completed = (await google.tasks(list.id, { notBefore: ANEW })).filter((task) => task.status === 'completed');
    const taskIds = completed.map((task) => task.id);
    await google.write([list.id], taskIds, () => google.api.clear(list.id));
    return { taskList: list, tasksHidden: completed.length };
  },
});
