import { z } from 'zod';
import { type Context, hasScope } from '../../../core/context.ts';
import { googleTaskStatuses } from '../../google/index.ts';
import type { SavedAction } from '../draft/action-identity.ts';
import type { Revision } from '../store/revisions.ts';
import { actionItemSchema, describeAction, readAlike } from './describe.ts';
import { type Handoff, handoffsOf } from './handoffs.ts';
import { todosOf } from './todos.ts';

/** The minutes have changed the item since it was sent. */
const outdated = z.literal(true).optional();

export const trackedItemSchema = actionItemSchema.extend({
  /** A deleted one has only its status. */
  todo: z
    .object({ id: z.number().optional(), status: z.string(), due: z.string().nullable().optional(), outdated })
    .optional(),
  google_task: z
    .object({
      id: z.string(),
      taskListId: z.string(),
      status: z.enum(['pending', 'done', 'deleted', 'unknown']),
      outdated,
    })
    .optional(),
});
export type TrackedItem = z.infer<typeof trackedItemSchema>;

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
    const [todo, googleTask] = [todos?.get(action.item), google?.get(action.item)];
    const asTodo = todos && sentTo('todos', action);
    return {
      ...describeAction(action),
      todo: todo
        ? { id: todo.id, status: todo.status, due: todo.due, outdated: changedSince(asTodo, action) }
        : asTodo && { status: 'deleted' },
      google_task: googleTask && { ...googleTask, outdated: changedSince(sentTo('google', action), action) },
    };
  });
}

/** Sending it would add a task, or bring an open one up to date. */
export function needsSending({ todo, google_task }: TrackedItem): boolean {
  const tasks = [todo, google_task].filter((task) => task !== undefined);
  return tasks.length === 0 || tasks.some(({ status, outdated }) => outdated && status === 'pending');
}

/** By item number. */
async function googleTasksOf(ctx: Context, handoffs: Handoff[]): Promise<Map<number, TrackedItem['google_task']>> {
  if (!ctx.config.GOOGLE_CLIENT_ID) return new Map();
  const sent = handoffs.flatMap(({ item, googleTaskId: id, googleListId: taskListId }) =>
    id && taskListId ? { item, id, taskListId } : [],
  );
  const statuses = await googleTaskStatuses(ctx, sent);
  return new Map(sent.map(({ item, ...task }) => [item, { ...task, status: statuses.get(task.id) ?? 'unknown' }]));
}
