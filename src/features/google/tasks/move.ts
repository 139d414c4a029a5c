import { AppError } from '../../../core/errors.ts';
import { failedWith, unlessMissing } from '../client/failures.ts';
import type { Task, TaskList } from '../client/shapes.ts';
import type { TaskPosition } from '../client/tasks-api.ts';
import type { Located } from './locate.ts';
import { descendants } from './order.ts';
import { badPlace, findPosition } from './place.ts';
import { ANEW, type GoogleTasks } from './reader.ts';

/** Moves a task with its subtasks, keeping every id. A refused move is never imitated by copying. */
export async function moveTask(
  google: GoogleTasks,
  from: Located,
  destination: TaskList,
  wanted: TaskPosition,
): Promise<Located> {
  const { task, list: source } = from;
  if (wanted.parent === task.id || wanted.previous === task.id) {
    throw badPlace('A task cannot go under or after itself.', 'Name another task.');
  }
  const place = await findPosition(google, destination, wanted);
  const changesList = destination.id !== source.id;
  const nests = place.parent !== undefined && place.parent !== task.parent;
  const subtasks =
    changesList || nests ? descendants(await google.tasks(source.id, { hidden: true, notBefore: ANEW }), task.id) : [];
  if (task.hidden && (place.parent || place.previous)) {
    throw badPlace(`"${task.title}" is completed and hidden, so it cannot be nested or ordered.`, 'Reopen it first.');
  }
  if (nests && task.assignmentInfo) {
    throw badPlace(
      `"${task.title}" was assigned from Docs or Chat, and cannot be a subtask.`,
      'Keep it at the top level.',
    );
  }
  if (nests && subtasks.length > 0) {
    throw badPlace(`"${task.title}" has subtasks, and Google has one level of them.`, 'Move its subtasks out first.');
  }

  return google.write([source.id, destination.id], [task.id], async () => {
    const moved = await sendMove(google, from, destination, place);
    if (changesList && subtasks.length > 0) await bringSubtasks(google, subtasks, source, destination);
    return { task: moved, list: destination };
  });
}

async function sendMove(
  google: GoogleTasks,
  { task, list }: Located,
  destination: TaskList,
  place: TaskPosition,
): Promise<Task> {
  const moved = await google.api.moveTask(list.id, task.id, destination.id, place).catch(async (error) => {
    if (failedWith(error, 'google_refused')) {
      throw new AppError('google_move_refused', `${error.message} "${task.title}" stays where it was.`, {
        fix: 'A repeating task cannot change list, be a subtask or have subtasks. Stop the repeat in Google Tasks first.',
      });
    }
    // When the answer to a move is lost, the second try finds the task gone from its old list.
    if (failedWith(error, 'google_not_found') && destination.id !== list.id)
      return google.api.task(destination.id, task.id);
    throw error;
  });
  google.remember(moved, destination.id);
  return moved;
}

/** Whether subtasks follow their parent to another list is not documented, so any that stayed behind are moved. */
async function bringSubtasks(
  google: GoogleTasks,
  subtasks: Task[],
  source: TaskList,
  destination: TaskList,
): Promise<void> {
  const lastChildOf = new Map<string | undefined, string>();
  try {
    const arrived = new Set((await google.api.tasks(destination.id, true)).map(({ id }) => id));
    for (const task of subtasks.filter(({ id }) => !arrived.has(id))) {
      const place = task.hidden ? {} : { parent: task.parent, previous: lastChildOf.get(task.parent) };
      const moved = await sendMove(google, { task, list: source }, destination, place).catch(unlessMissing);
      if (moved && !task.hidden) lastChildOf.set(task.parent, task.id);
    }
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    const cause = `The task is now in "${destination.title}", but some of its subtasks may still be in "${source.title}".`;
    throw new AppError('google_move_incomplete', `${cause} ${error.message}`, {
      fix: 'List both, and move what stayed behind.',
    });
  }
}
