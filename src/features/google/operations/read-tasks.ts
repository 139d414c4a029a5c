import { z } from 'zod';
import { AppError } from '../../../core/errors.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { searchTerms } from '../../../core/search/terms.ts';
import { openGoogle } from '../open.ts';
import { browse } from '../tasks/browse.ts';
import { locate } from '../tasks/locate.ts';
import { mentions } from '../tasks/search.ts';
import { readDay } from './due.ts';
import { holdingList, id } from './fields.ts';
import { oneTask, pageView, viewPage, viewTask } from './views.ts';

const paging = {
  taskListId: id.optional().describe('List id or title. Default: all lists'),
  cursor: z.string().max(4000).optional().describe('next_cursor, with the other arguments unchanged'),
  limit: z.int().min(1).max(1000).default(100),
};

export const listTasks = defineOperation({
  name: 'google_task_list',
  aliases: ['task.list'],
  title: 'List Google tasks',
  description:
    "List Google tasks in the user's own order, each followed by its subtasks. Tasks that were cleared, or ticked in Google's apps, are hidden unless status is completed or all. Lists that could not be read are named in failures.",
  scope: 'google:read',
  effect: 'read',
  surfaces: EVERY_SURFACE,
  openWorld: true,
  input: z.object({
    ...paging,
    status: z.enum(['needsAction', 'completed', 'all']).optional(),
    dueBy: z.string().max(200).optional().describe('Last due day to include: YYYY-MM-DD or a phrase'),
  }),
  output: pageView,
  async run({ taskListId, cursor, limit, status, dueBy }, ctx) {
    const lastDay = dueBy && readDay(dueBy, ctx).day;
    return viewPage(
      await browse(await openGoogle(ctx), {
        list: taskListId,
        cursor,
        limit,
        hidden: status === 'completed' || status === 'all',
        keep: (task) =>
          (!status || status === 'all' || task.status === status) && (!lastDay || (!!task.due && task.due <= lastDay)),
      }),
    );
  },
});

export const searchTasks = defineOperation({
  name: 'google_task_search',
  aliases: ['task.search'],
  title: 'Search Google tasks',
  description:
    'Find Google tasks whose title or notes hold every word of the query, completed and hidden ones included. Case and accents are ignored.',
  scope: 'google:read',
  effect: 'read',
  surfaces: EVERY_SURFACE,
  openWorld: true,
  input: z.object({ query: z.string().max(500), ...paging }),
  output: pageView,
  async run({ query, taskListId, cursor, limit }, ctx) {
    const terms = searchTerms(query);
    if (terms.length === 0) {
      throw new AppError('invalid_argument', 'The query is empty.', {
        fix: { tool: 'Give a word, or use google_task_list.' },
      });
    }
    const selection = { list: taskListId, cursor, limit, hidden: true, keep: mentions(terms) };
    return viewPage(await browse(await openGoogle(ctx), selection));
  },
});

export const getTask = defineOperation({
  name: 'google_task_get',
  aliases: ['task.get'],
  title: 'Get a Google task',
  description: 'Get one Google task, with its whole notes.',
  scope: 'google:read',
  effect: 'read',
  surfaces: EVERY_SURFACE,
  openWorld: true,
  input: z.object({ id, taskListId: holdingList }),
  output: oneTask,
  run: async (input, ctx) => ({ task: viewTask(await locate(await openGoogle(ctx), input.id, input.taskListId)) }),
});
