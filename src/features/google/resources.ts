import type { Context } from '../../core/context.ts';
import { AppError } from '../../core/errors.ts';
import { invoke } from '../../core/invoke.ts';
import type { Completer, Resource } from '../../core/resource.ts';
import { matchesTerms, searchTerms } from '../../core/search/terms.ts';
import { openGoogle } from './open.ts';
import { getList, listLists } from './operations/lists.ts';
import { getTask } from './operations/read-tasks.ts';
import { viewPage } from './operations/views.ts';
import { browse } from './tasks/browse.ts';
import type { GoogleTasks } from './tasks/reader.ts';

const everything = { hidden: false, keep: () => true, limit: Number.POSITIVE_INFINITY };

async function allTasks(ctx: Context, list?: string): Promise<object> {
  const { tasks, failures } = viewPage(await browse(await openGoogle(ctx), { ...everything, list }));
  return { tasks, failures };
}

/** Suggests ids by their start, or by words of the title. */
function completer(candidates: (google: GoogleTasks) => Promise<{ id: string; title: string }[]>): Completer {
  return async (typed, ctx) => {
    const terms = searchTerms(typed);
    try {
      const all = await candidates(await openGoogle(ctx));
      return all.filter(({ id, title }) => id.startsWith(typed) || matchesTerms(title, terms)).map(({ id }) => id);
    } catch (error) {
      if (error instanceof AppError) return [];
      throw error;
    }
  };
}

const taskListId = completer((google) => google.lists());
const taskId = completer(async (google) => (await browse(google, everything)).found.map(({ task }) => task));

function resource(
  uri: string,
  name: string,
  description: string,
  read: (variables: Record<string, string>, ctx: Context) => Promise<object>,
  complete?: Resource['complete'],
): Resource {
  const json: Resource['read'] = async (variables, ctx) => JSON.stringify(await read(variables, ctx));
  return { uri, name, description, mimeType: 'application/json', scope: 'google:read', read: json, complete };
}

export const resources: Resource[] = [
  resource('gtasklists:///', 'google-task-lists', 'Every Google task list.', (_, ctx) => invoke(listLists, {}, ctx)),
  resource(
    'gtasklists:///{taskListId}',
    'google-task-list',
    'One Google task list, by id or title.',
    (variables, ctx) => invoke(getList, { id: variables.taskListId }, ctx),
    { taskListId },
  ),
  resource('gtasks:///', 'google-tasks', 'The tasks of every Google list.', (_, ctx) => allTasks(ctx)),
  resource('gtasks:///default', 'google-default-tasks', 'The tasks of the default Google list.', (_, ctx) =>
    allTasks(ctx, '@default'),
  ),
  resource(
    'gtasks:///{taskId}',
    'google-task',
    'One Google task, from whichever list holds it.',
    (variables, ctx) => invoke(getTask, { id: variables.taskId }, ctx),
    { taskId },
  ),
  resource(
    'gtasks:///{taskListId}/tasks/{taskId}',
    'google-task-in-list',
    'One Google task in a given list.',
    (variables, ctx) => invoke(getTask, { id: variables.taskId, taskListId: variables.taskListId }, ctx),
    { taskListId, taskId },
  ),
];
