import pLimit from 'p-limit';
import { AppError } from '../../../core/errors.ts';
import { failedWith } from '../client/failures.ts';
import type { Task, TaskList } from '../client/shapes.ts';
import { isLinkProblem } from '../link/problems.ts';
import { FRESH_MS, PAGING_MS } from './cache.ts';
import { browseCursor, resume } from './cursor.ts';
import { beforeDeadline, type Deadline } from './deadline.ts';
import type { Located } from './locate.ts';
import type { GoogleTasks } from './reader.ts';

/** How many requests one user may have open at Google. */
export const PARALLEL_REQUESTS = 10;

export interface Selection {
  /** An id or title. Without it, every list. */
  list?: string;
  hidden: boolean;
  keep(task: Task): boolean;
  limit: number;
  cursor?: string;
  /** Lists that are not read by then count as failed. */
  deadline?: Deadline;
}

interface ListFailure {
  list: TaskList;
  error: AppError;
}

export interface TaskPage {
  found: Located[];
  failures: ListFailure[];
  nextCursor?: string;
}

/** One page of tasks in display order. It reads little further than the page needs. */
export async function browse(google: GoogleTasks, selection: Selection): Promise<TaskPage> {
  const cursor = selection.cursor ? browseCursor.read(selection.cursor) : undefined;
  const startedAt = Math.min(cursor?.startedAt ?? google.startedAt, google.startedAt);
  const notBefore = Math.max(startedAt - FRESH_MS, google.startedAt - PAGING_MS);
  const { hidden, deadline } = selection;
  if (!selection.list && !cursor) void readFormerLists(google, hidden);
  const lists = selection.list
    ? [await google.list(selection.list, notBefore)]
    : await beforeDeadline(google.lists(notBefore), deadline);
  const read = ({ id }: TaskList): Promise<Task[]> => beforeDeadline(google.tasks(id, { hidden, notBefore }), deadline);
  const cursorIndex = lists.findIndex(({ id }) => id === cursor?.listId);
  const remaining = lists.slice(cursorIndex >= 0 ? cursorIndex : cursor?.listIndex);

  const found: Located[] = [];
  const failures: ListFailure[] = [];
  for await (const { list, tasks } of readAhead(remaining, read)) {
    if (!Array.isArray(tasks)) {
      // A list deleted since the lists were read has no tasks to miss.
      if (selection.list || !failedWith(tasks.error, 'google_not_found')) failures.push(asFailure(list, tasks.error));
      continue;
    }
    for (const task of (list.id === cursor?.listId ? resume(tasks, cursor) : tasks).filter(selection.keep)) {
      if (found.length === selection.limit) {
        const place = { listId: list.id, listIndex: lists.indexOf(list), nextId: task.id };
        return {
          found,
          failures,
          nextCursor: browseCursor.write({ startedAt, ...place, lastId: found.at(-1)?.task.id ?? '' }),
        };
      }
      found.push({ task, list });
    }
  }
  if (failures[0] && failures.length === remaining.length) throw failures[0].error;
  return { found, failures };
}

/** Lists seldom change, so their tasks are asked for at once, which saves waiting for the lists first. */
async function readFormerLists(google: GoogleTasks, hidden: boolean): Promise<void> {
  const former = (await google.formerLists()?.catch(() => [])) ?? [];
  await Promise.allSettled(former.slice(0, PARALLEL_REQUESTS).map(({ id }) => google.tasks(id, { hidden })));
}

/** Yields lists in order while the next few are being read. Those not begun when the caller stops are never read. */
async function* readAhead(
  lists: TaskList[],
  read: (list: TaskList) => Promise<Task[]>,
): AsyncGenerator<{ list: TaskList; tasks: Task[] | { error: unknown } }> {
  const limit = pLimit(PARALLEL_REQUESTS);
  const readings = lists.map((list) =>
    limit(async () => ({ list, tasks: await read(list).catch((error) => ({ error })) })),
  );
  try {
    for (const reading of readings) yield await reading;
  } finally {
    limit.clearQueue();
  }
}

function asFailure(list: TaskList, error: unknown): ListFailure {
  if (!(error instanceof AppError) || isLinkProblem(error)) throw error;
  return { list, error };
}
