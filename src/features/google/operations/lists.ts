import { z } from 'zod';
import { requireConfirmation } from '../../../core/confirm.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { counted } from '../../../core/text.ts';
import { unlessMissing } from '../client/failures.ts';
import { openGoogle } from '../open.ts';
import { createList } from '../tasks/create.ts';
import { ANEW, LISTS } from '../tasks/reader.ts';
import { confirm, listName, title } from './fields.ts';
import { listView } from './views.ts';

const oneList = z.object({ taskList: listView });

export const listLists = defineOperation({
  name: 'google_tasklist_list',
  aliases: ['tasklist.list'],
  title: 'List Google task lists',
  description: "List the user's Google task lists.",
  scope: 'google:read',
  effect: 'read',
  surfaces: EVERY_SURFACE,
  openWorld: true,
  input: z.object({ maxResults: z.int().min(1).optional().describe('Default: all') }),
  output: z.object({ taskLists: z.array(listView), total: z.int() }),
  async run({ maxResults }, ctx) {
    const lists = await (await openGoogle(ctx)).lists();
    return { taskLists: lists.slice(0, maxResults), total: lists.length };
  },
});

export const getList = defineOperation({
  name: 'google_tasklist_get',
  aliases: ['tasklist.get'],
  title: 'Get a Google task list',
  description: 'Get one Google task list, without its tasks. "@default" names the default list.',
  scope: 'google:read',
  effect: 'read',
  surfaces: EVERY_SURFACE,
  openWorld: true,
  input: z.object({ id: listName }),
  output: oneList,
  run: async ({ id }, ctx) => ({ taskList: await (await openGoogle(ctx)).list(id) }),
});

export const addList = defineOperation({
  name: 'google_tasklist_create',
  aliases: ['tasklist.create'],
  title: 'Create a Google task list',
  description: 'Create a Google task list.',
  scope: 'google:write',
  effect: 'write',
  surfaces: EVERY_SURFACE,
  openWorld: true,
  input: z.object({ title }),
  output: oneList,
  run: async (input, ctx) => ({ taskList: await createList(await openGoogle(ctx), input.title) }),
});

export const renameList = defineOperation({
  name: 'google_tasklist_update',
  aliases: ['tasklist.update'],
  title: 'Rename a Google task list',
  description: 'Rename a Google task list.',
  scope: 'google:write',
  effect: 'write',
  surfaces: EVERY_SURFACE,
  idempotent: true,
  openWorld: true,
  input: z.object({ id: listName, title }),
  output: oneList,
  async run(input, ctx) {
    const google = await openGoogle(ctx);
    const { id } = await google.list(input.id, ANEW);
    return { taskList: await google.write([LISTS, id], [], () => google.api.renameList(id, input.title)) };
  },
});

export const deleteList = defineOperation({
  name: 'google_tasklist_delete',
  aliases: ['tasklist.delete'],
  title: 'Delete a Google task list',
  description: 'Delete a Google task list and every task in it, for good. Asks the user to confirm first.',
  scope: 'google:write',
  effect: 'destructive',
  surfaces: EVERY_SURFACE,
  openWorld: true,
  input: z.object({ id: listName, confirm }),
  output: z.object({ deleted: listView, tasksDeleted: z.int() }),
  async run(input, ctx) {
    const google = await openGoogle(ctx);
    const [list, defaultList] = await Promise.all([google.list(input.id, ANEW), google.defaultList()]);
    if (list.id === defaultList.id) {
      throw new AppError('google_default_list', `"${list.title}" is the default list, which Google cannot delete.`, {
        fix: 'Rename it, or delete its tasks.',
      });
    }
    const tasks = await google.tasks(list.id, { hidden: true, notBefore: ANEW });
    const assigned = tasks.filter((task) => task.assignmentInfo).length;
    const warning = assigned ? ` ${assigned} of them came from Docs or Chat, and the assigned originals go too.` : '';
    const contents = counted(tasks.length, 'task');
    requireConfirmation(ctx, {
      question: `Delete the Google list "${list.title}" and its ${contents} for good?${warning}`,
      agreed: input.confirm,
    });
    const taskIds = tasks.map(({ id }) => id);
    await google.write([LISTS, list.id], taskIds, () => google.api.deleteList(list.id).catch(unlessMissing));
    return { deleted: list, tasksDeleted: tasks.length };
  },
});
