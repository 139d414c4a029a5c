import { AppError } from '../../../core/errors.ts';
import { unlessMissing } from '../client/failures.ts';
import type { Task, TaskList } from '../client/shapes.ts';
import type { GoogleTasks } from './reader.ts';

export interface Located {
  task: Task;
  list: TaskList;
}

/** Reads a task as it is now. Google cannot look up a bare id, so without a list this asks each of them. */
export async function locate(google: GoogleTasks, id: string, listName?: string): Promise<Located> {
  if (listName) return locateIn(google, id, await google.list(listName));

  const home = google.lastSeenIn(id);
  const lists = await google.lists();
  const likely = lists.filter((list) => list.id === home);
  const others = lists.filter((list) => list.id !== home);
  const added = async (): Promise<TaskList[]> => {
    const asked = new Set(lists.map((list) => list.id));
    return (await google.lists(google.startedAt)).filter((list) => !asked.has(list.id));
  };
  const found =
    (await askEach(google, id, likely)) ??
    (await askEach(google, id, others)) ??
    (await askEach(google, id, await added()));
  if (found) return found;
  throw new AppError('google_task_not_found', `None of your Google task lists holds a task with the id "${id}".`, {
    fix: 'Find its id with google_task_search.',
  });
}

export async function locateIn(google: GoogleTasks, id: string, list: TaskList): Promise<Located> {
  const found = await askEach(google, id, [list]);
  if (found) return found;
  throw new AppError('google_task_not_found', `The Google list "${list.title}" holds no task with the id "${id}".`, {
    fix: 'Find its id and list with google_task_search.',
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
