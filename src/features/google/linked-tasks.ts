import type { Context } from '../../core/context.ts';
import { AppError } from '../../core/errors.ts';
import { invoke } from '../../core/invoke.ts';
import { clip } from '../../core/text.ts';
import { unlessMissing } from './client/failures.ts';
import type { Task } from './client/shapes.ts';
import { openGoogle } from './open.ts';
import { NOTES_LENGTH, TITLE_LENGTH } from './operations/fields.ts';
import type { TaskView } from './operations/views.ts';
import { addTask } from './operations/write-tasks.ts';
import { beforeDeadline, deadlineIn, USUAL_WAIT_MS } from './tasks/deadline.ts';

type GoogleTaskStatus = 'pending' | 'done' | 'deleted';

/** Creates a task for another feature, whose text is clipped where a caller's would be refused. */
export async function createGoogleTask(
  ctx: Context,
  task: { title: string; notes?: string; due?: string; taskListId?: string },
): Promise<TaskView> {
  const text = { title: clip(task.title, TITLE_LENGTH), notes: task.notes && clip(task.notes, NOTES_LENGTH) };
  return (await invoke(addTask, { ...task, ...text }, ctx)).task;
}

function unknown(error: unknown): undefined {
  if (!(error instanceof AppError)) throw error;
}

/** By task id. A task is left out when Google could not say in time. */
export async function googleTaskStatuses(
  ctx: Context,
  tasks: readonly { id: string; taskListId: string }[],
): Promise<Map<string, GoogleTaskStatus>> {
  const google = tasks.length > 0 ? await openGoogle(ctx).catch(unknown) : undefined;
  if (!google) return new Map();
  const statusOf = async (id: string, listId: string): Promise<GoogleTaskStatus> => {
    const inList = await google.tasks(listId, { hidden: true }).catch(unlessMissing);
    // A task that is not in its list may have been moved. Reading the others once serves every such task.
    const others = async (): Promise<Task[]> =>
      (await Promise.all((await google.lists()).map((list) => google.tasks(list.id, { hidden: true })))).flat();
    const task = inList?.find((each) => each.id === id) ?? (await others()).find((each) => each.id === id);
    if (!task) return 'deleted';
    return task.status === 'completed' ? 'done' : 'pending';
  };
  const deadline = deadlineIn(USUAL_WAIT_MS);
  const statuses = new Map<string, GoogleTaskStatus>();
  await Promise.all(
    tasks.map(async ({ id, taskListId }) => {
      const status = await beforeDeadline(statusOf(id, taskListId), deadline).catch(unknown);
      if (status) statuses.set(id, status);
    }),
  );
  return statuses;
}
