import { AppError } from '../../../core/errors.ts';
import type { TaskFields } from '../client/tasks-api.ts';
import type { Located } from './locate.ts';
import { moveTask } from './move.ts';
import type { GoogleTasks } from './reader.ts';

export interface TaskChanges extends TaskFields {
  /** `null` lifts a subtask to the top level. */
  parent?: string | null;
}

/** Google completes a task's open subtasks with it, but does not reopen them. Those ticked earlier keep their stamp. */
async function reopenSubtasks(google: GoogleTasks, { task, list }: Located): Promise<void> {
  const ids = (await google.tasks(list.id, { hidden: true }))
    .filter(
      ({ parent, completed }) => parent === task.id && Date.parse(completed ?? '') >= Date.parse(task.completed ?? ''),
    )
    .map(({ id }) => id);
  if (ids.length === 0) return;
  await google.write([list.id], ids, () =>
    Promise.all(ids.map((id) => google.api.patchTask(list.id, id, { status: 'needsAction' }))),
  );
}

export async function updateTask(
  google: GoogleTasks,
  located: Located,
  { parent, ...fields }: TaskChanges,
): Promise<Located> {
  const { task, list } = located;
  if (fields.notes && task.assignmentInfo?.surfaceType === 'DOCUMENT') {
    throw new AppError('google_notes_refused', `"${task.title}" was assigned from a document, and cannot have notes.`, {
      fix: 'Leave notes out.',
    });
  }
  // Only what differs is sent: writing the same due day again may erase a time set in Google's apps.
  const changed = Object.entries(fields).filter(
    ([name, value]) => value !== undefined && (value ?? undefined) !== task[name as keyof TaskFields],
  );
  const patch = async (current: Located): Promise<Located> =>
    changed.length === 0
      ? current
      : {
          list,
          task: await google.write([list.id], [task.id], () =>
            google.api.patchTask(list.id, task.id, Object.fromEntries(changed)),
          ),
        };
  const move = async (current: Located): Promise<Located> =>
    parent === undefined || (parent ?? undefined) === task.parent
      ? current
      : moveTask(google, current, list, { parent: parent ?? undefined });

  // Before the task itself, whose stamp a second try would need.
  if (fields.status === 'needsAction' && task.completed) await reopenSubtasks(google, located);
  // The move is likelier to be refused, so it goes first, unless the task must be reopened before it can move.
  return task.hidden && fields.status === 'needsAction' ? move(await patch(located)) : patch(await move(located));
}
