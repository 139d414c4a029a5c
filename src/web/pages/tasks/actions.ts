import { dayIn, readRepeatPhrase, tryReadWhen } from '../../../core/dates/index.ts';
import {
  addTask,
  completeTask,
  deleteTask,
  getTask,
  reminderWarning,
  type Task,
  updateTask,
} from '../../../features/todos/index.ts';
import { type Reply, redirect } from '../../reply.ts';
import { action, type Route, type Visit } from '../../route.ts';
import { dueText } from './due-label.tsx';
import { offerUndo } from './undo.tsx';

export const todayOf = ({ ctx, user }: Visit): string => dayIn(ctx.clock.now(), user.timeZone);

const pathOf = ({ id }: Task, verb: string): string => `/tasks/${id}/${verb}`;
const dueNote = (visit: Visit, task: Task, lead: string): string =>
  task.due ? `${lead} ${dueText(task.due, todayOf(visit))}` : '';

export async function addFromForm(
  visit: Visit,
  { when = '', ...fields }: { when?: string; [field: string]: unknown },
): Promise<Reply> {
  const { task } = await visit.call(addTask, {
    ...fields,
    [readRepeatPhrase(when, visit.user.language) ? 'repeat' : 'due']: when,
  });
  return offerUndo(visit, {
    message: `Added “${task.title}”${dueNote(visit, task, ', due')}.`,
    action: pathOf(task, 'delete'),
  });
}

export async function complete(visit: Visit, task_id = visit.params.id): Promise<Reply> {
  const { task, next } = await visit.call(completeTask, { task_id });
  const message = `Completed “${task.title}”${next ? dueNote(visit, next, '. Next:') : ''}.`;
  return offerUndo(visit, { message, action: pathOf(task, 'reopen') });
}

export async function reopen(visit: Visit, task_id = visit.params.id): Promise<Reply> {
  const { task: before } = await visit.call(getTask, { task_id });
  const { task } = await visit.call(updateTask, { task_id: before.id, status: 'pending' });
  const once = before.repeat && !task.repeat ? ' as a single task, since its series has gone on' : '';
  return offerUndo(visit, {
    message: `Reopened “${task.title}”${once}.${reminderWarning(task)}`,
    action: pathOf(task, 'complete'),
  });
}

/** Moving a task to another day keeps its time. */
function keepingTime({ ctx, user }: Visit, phrase: string, { due }: Task): string {
  const when = tryReadWhen(phrase, { now: ctx.clock.now(), timeZone: user.timeZone, language: user.language });
  return when?.kind === 'day' && due ? when.day + due.slice(10, 19) : phrase;
}

export const taskActions: Route[] = [
  action('/tasks', (visit) => {
    const { title, when, priority, project, tags } = visit.form;
    return addFromForm(visit, { title, when, priority, project, tags });
  }),
  action('/tasks/:id/complete', complete),
  action('/tasks/:id/reopen', reopen),
  action('/tasks/:id/move', async (visit) => {
    const { day, due, clear, undoing } = visit.form;
    const { task: before } = await visit.call(getTask, { task_id: visit.params.id });
    const phrase = undoing ? due : keepingTime(visit, day ?? due ?? '', before);
    const { task } = await visit.call(updateTask, { task_id: before.id, due: phrase, clear });
    const hidden: Record<string, string> = before.due ? { due: before.due } : { clear: 'due' };
    return offerUndo(visit, {
      message: `Moved “${task.title}”${dueNote(visit, task, ' to')}.${reminderWarning(task)}`,
      action: pathOf(task, 'move'),
      hidden,
    });
  }),
  action('/tasks/:id/delete', async (visit) => {
    const { task } = await visit.call(deleteTask, { task_id: visit.params.id });
    const back = visit.back === `/tasks/${task.id}` ? '/tasks' : visit.back;
    const message = task.can_hand_back
      ? `Handed “${task.title}” back to ${task.assigned_by}.`
      : `Deleted “${task.title}”.`;
    return offerUndo({ ...visit, back }, { message, action: pathOf(task, 'restore') });
  }),
  action('/tasks/:id/restore', async ({ call, params, back }) => {
    const { task } = await call(deleteTask, { task_id: params.id, undo: true });
    return redirect(back, `Restored “${task.title}”.`);
  }),
];
