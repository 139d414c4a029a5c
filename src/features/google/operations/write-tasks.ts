import { z } from 'zod';
import { AppError } from '../../../core/errors.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { openGoogle } from '../open.ts';
import { createTask } from '../tasks/create.ts';
import { locate } from '../tasks/locate.ts';
import { moveTask } from '../tasks/move.ts';
import { type TaskChanges, updateTask } from '../tasks/update.ts';
import { readDay } from './due.ts';
import { holdingList, id, taskFields, title } from './fields.ts';
import { oneTask, viewTask } from './views.ts';

const previous = id.optional().describe('Id of the task to come after');

export const addTask = defineOperation({
  name: 'google_task_create',
  aliases: ['task.create'],
  title: 'Create a Google task',
  description: 'Create a Google task. Without previous, it goes first in its list, or last among subtasks.',
  scope: 'google:write',
  effect: 'write',
  surfaces: EVERY_SURFACE,
  openWorld: true,
  input: z.object({
    title,
    taskListId: id.optional().describe("List id or title. Default: the parent's list, or the default list"),
    ...taskFields,
    previous,
  }),
  output: oneTask,
  async run({ taskListId, due: phrase, ...fields }, ctx) {
    const due = phrase ? readDay(phrase, ctx) : undefined;
    const created = await createTask(await openGoogle(ctx), { ...fields, list: taskListId, due: due?.day });
    return { task: viewTask(created), note: due?.note };
  },
});

export const editTask = defineOperation({
  name: 'google_task_update',
  aliases: ['task.update'],
  title: 'Update a Google task',
  description:
    'Change, complete or reopen a Google task. Fields left out stay as they are. Subtasks are completed, and reopened, with it.',
  scope: 'google:write',
  effect: 'write',
  surfaces: EVERY_SURFACE,
  idempotent: true,
  openWorld: true,
  input: z.object({
    id,
    taskListId: holdingList,
    title: title.optional(),
    ...taskFields,
    clear: z
      .array(z.enum(['notes', 'due', 'parent']))
      .optional()
      .describe('Fields to empty'),
  }),
  output: oneTask,
  async run({ id: taskId, taskListId, clear = [], ...fields }, ctx) {
    const due = fields.due ? readDay(fields.due, ctx) : undefined;
    const changes: TaskChanges = { ...fields, due: due?.day };
    for (const name of clear) {
      if (fields[name] !== undefined) {
        throw new AppError('invalid_argument', `${name} is both given and cleared.`, { fix: 'Do one or the other.' });
      }
      changes[name] = null;
    }
    if (Object.values(changes).every((value) => value === undefined)) {
      throw new AppError('nothing_to_change', 'No change was given.', {
        fix: { tool: 'Give title, notes, due, status or parent. To empty a field, name it in clear.' },
      });
    }
    const google = await openGoogle(ctx);
    const updated = await updateTask(google, await locate(google, taskId, taskListId), changes);
    return { task: viewTask(updated), note: due?.note };
  },
});

export const relocateTask = defineOperation({
  name: 'google_task_move',
  aliases: ['task.move'],
  title: 'Move a Google task',
  description:
    'Reorder or nest a Google task, or move it with its subtasks to another list; ids stay. With neither parent nor previous, it goes to the top of the list.',
  scope: 'google:write',
  effect: 'write',
  surfaces: EVERY_SURFACE,
  idempotent: true,
  openWorld: true,
  input: z.object({
    id,
    taskListId: holdingList,
    destinationTaskListId: id.optional().describe('Id or title of the list to move it to'),
    parent: taskFields.parent,
    previous,
  }),
  output: oneTask,
  async run({ id: taskId, taskListId, destinationTaskListId, ...place }, ctx) {
    const google = await openGoogle(ctx);
    const from = await locate(google, taskId, taskListId);
    const destination = destinationTaskListId ? await google.list(destinationTaskListId) : from.list;
    return { task: viewTask(await moveTask(google, from, destination, place)) };
  },
});
