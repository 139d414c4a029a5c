import { z } from 'zod';
import { type Context, hasScope } from '../../../core/context.ts';
import { type Task, taskSchema } from '../../todos/index.ts';
import type { SavedAction } from '../draft/action-identity.ts';
import type { Revision } from '../store/revisions.ts';
import { actionItemSchema, describeAction, readAlike } from './describe.ts';
import { googleProgressSchema, googleTasksOf } from './google-progress.ts';
import { type Handoff, handoffsOf } from './handoffs.ts';
import { todosOf } from './todos.ts';

/** The minutes have changed the item since it was sent. */
const outdated = z.literal(true).optional();

export const trackedItemSchema = actionItemSchema.extend({
  /** A deleted one has only its status. */
  todo: z
    .object({
      id: z.number().optional(),
      status: z.string(),
      due: z.string().nullable().optional(),
      waiting_on: z.string().optional(),
      assignee: z.string().optional(),
      update: taskSchema.shape.update,
      outdated,
    })
    .optional(),
  google_task: googleProgressSchema.extend({ outdated }).optional(),
});
export type TrackedItem = z.infer<typeof trackedItemSchema>;

function describeTodo({
  id,
  status,
  due,
  owner,
  waiting_on,
  assignee,
  update,
}: Task): NonNullable<TrackedItem['todo']> {
  return { id, status, due, waiting_on: waiting_on && !assignee ? owner : undefined, assignee, update };
}

/** The action items with what became of them, as far as the caller's scopes let it see. */
export async function trackItems(ctx: Context, minutes: Revision): Promise<TrackedItem[]> {
  if (minutes.actions.length === 0) return [];
  const handoffs = await handoffsOf(ctx, minutes.noteId);
  const todos = hasScope(ctx, 'todos:read') ? await todosOf(ctx, minutes) : undefined;
  const google = hasScope(ctx, 'google:read') ? await googleTasksOf(ctx, handoffs) : undefined;
  const sentTo = (target: Handoff['target'], { item }: SavedAction): Handoff | undefined =>
    handoffs.find((handoff) => handoff.target === target && handoff.item === item);
  const changedSince = (handoff: Handoff | undefined, action: SavedAction): true | undefined =>
    (handoff && handoff.revision < minutes.revision && !readAlike([handoff.sent], [action])) || undefined;
  return minutes.actions.map((action) => {
    const [todo, googleTask] = [todos?.get(action.item), google?.get(sentTo('google', action))];
    const asTodo = todos && sentTo('todos', action);
    return {
      ...describeAction(action),
      todo: todo ? { ...describeTodo(todo), outdated: changedSince(asTodo, action) } : asTodo && { status: 'deleted' },
      google_task: googleTask && { ...googleTask, outdated: changedSince(sentTo('google', action), action) },
    };
  });
}

/** Sending it would add a task, or bring an open one up to date. */
export function needsSending({ todo, google_task }: TrackedItem): boolean {
  const tasks = [todo, google_task].filter((task) => task !== undefined);
  return tasks.length === 0 || tasks.some(({ status, outdated }) => outdated && status === 'pending');
}
