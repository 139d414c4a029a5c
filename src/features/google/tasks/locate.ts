import { AppError } from '../../../core/errors.ts';
import { GONE, unlessMissing } from '../client/failures.ts';
import type { Task, TaskList } from '../client/shapes.ts';
import type { GoogleTasks } from './reader.ts';

export interface Located {
  task: Task;
  list: TaskList;
}

/** Google cannot look up a bare id, so this asks the likeliest list, then the others, then any new ones. */
export async function findTask(
  google: GoogleTasks,
  id: string,
  likelyListId = google.lastSeenIn(id),
): Promise<Located | undefined> {
  const asked = new Set<string>();
  const ask = (lists: TaskList[]): Promise<Located | undefined> =>
    askEach(
      google,
      id,
      lists.filter((list) => !asked.has(list.id) && asked.add(list.id)),
    );
  const lists = await google.lists();
  return (
    (await ask(lists.filter((list) => list.id === likelyListId))) ??
    (await ask(lists)) ??
    ask(await google.lists(google.startedAt))
  );
}

/** Reads a task as it is now, never from the cache. */
export async function locate(google: GoogleTasks, id: string, listName?: string): Promise<Located> {
  if (listName) return locateIn(google, id, await google.list(listName));
  const found = await findTask(google, id);
  if (found) return found;
  throw new AppError('google_task_not_found', `None of your Google task lists holds a task with the id "${id}".`, {
    fix: { tool: 'Find its id with google_task_search.', page: GONE },
  });
}

export async function locateIn(google: GoogleTasks, id: string, list: TaskList): Promise<Located> {
  const found = await askEach(google, id, [list]);
  if (found) return found;
  throw new AppError('google_task_not_found', `The Google list "${list.title}" holds no task with the id "${id}".`, {
    fix: { tool: 'taskListId is the list that holds the task now: leave it out to look in every list.', page: GONE },
  });
}

/** A task counts as absent only if every list has answered. */
async function askEach(google: GoogleTasks, id: string, lists: TaskList[]): Promise<Located | undefined> {
  const answers = await Promise.allSettled(
    lists.map(async (list) => {
      const task = await google.api.task(list.id, id).catch(unlessMissing);
      return task && { task, list };
    }),
  );
  for (const answer of answers) {
    if (answer.status !== 'fulfilled' || !answer.value) continue;
    google.remember(answer.value.task, answer.value.list.id);
    return answer.value;
  }
  const failed = answers.find((answer) => answer.status === 'rejected');
  if (failed) throw failed.reason;
  return undefined;
}
