import { AppError } from '../../../core/errors.ts';
import type { TaskList } from '../client/shapes.ts';
import type { TaskPosition } from '../client/tasks-api.ts';
import { locateIn } from './locate.ts';
import type { GoogleTasks } from './reader.ts';

export function badPlace(cause: string, fix: string): AppError {
  return new AppError('google_invalid_place', cause, { fix });
}

/** Checks a place before writing, because Google's refusals name no cause. `previous` alone implies its parent. */
export async function findPosition(google: GoogleTasks, list: TaskList, wanted: TaskPosition): Promise<TaskPosition> {
  const [parent, previous] = await Promise.all(
    [wanted.parent, wanted.previous].map(async (id) => (id ? (await locateIn(google, id, list)).task : undefined)),
  );
  const hidden = [parent, previous].find((task) => task?.hidden);
  if (hidden) {
    throw badPlace(
      `"${hidden.title}" is completed and hidden, so nothing can go under or after it.`,
      'Reopen it first.',
    );
  }
  if (parent?.parent) {
    throw badPlace(
      `"${parent.title}" is itself a subtask, and Google has one level of subtasks.`,
      `Use its parent, ${parent.parent}, as the parent.`,
    );
  }
  if (parent?.assignmentInfo) {
    throw badPlace(`"${parent.title}" was assigned from Docs or Chat, and cannot have subtasks.`, 'Leave parent out.');
  }
  if (parent && previous && previous.parent !== parent.id) {
    throw badPlace(`"${previous.title}" is not a subtask of "${parent.title}".`, 'Leave out parent or previous.');
  }
  return { parent: parent?.id ?? previous?.parent, previous: previous?.id };
}
