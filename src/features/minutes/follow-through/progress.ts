import { type Context, hasScope } from '../../../core/context.ts';
import { googleTaskStatuses } from '../../google/index.ts';
import type { Revision } from '../store/revisions.ts';
import { type ActionItem, describeAction } from './describe.ts';
import { handoffsOf } from './handoffs.ts';
import { todosOf } from './todos.ts';

export interface TrackedItem extends ActionItem {
  todo?: { id: number; status: string };
  google_task?: GoogleProgress;
}

/** The action items with what became of them, as far as the caller's scopes let it see. */
export async function trackItems(ctx: Context, minutes: Revision): Promise<TrackedItem[]> {
  if (minutes.actions.length === 0) return [];
  const todos = hasScope(ctx, 'todos:read') ? await todosOf(ctx, minutes) : undefined;
  const google = hasScope(ctx, 'google:read') ? await googleTasksOf(ctx, minutes) : undefined;
  return minutes.actions.map((action) => {
    const todo = todos?.get(action.item);
    return {
      ...describeAction(action),
      todo: todo && { id: todo.id, status: todo.status },
      google_task: google?.get(action.item),
    };
  });
}

interface GoogleProgress {
  id: string;
  taskListId: string;
  status: 'pending' | 'done' | 'deleted' | 'unknown';
}

/** By item number. */
async function googleTasksOf(ctx: Context, minutes: Revision): Promise<Map<number, GoogleProgress>> {
  if (!ctx.config.GOOGLE_CLIENT_ID) return new Map();
  const sent = (await handoffsOf(ctx, minutes.noteId)).flatMap(
    ({ item, googleTaskId: id, googleListId: taskListId }) => (id && taskListId ? { item, id, taskListId } : []),
  );
  const statuses = await googleTaskStatuses(ctx, sent);
  return new Map(sent.map(({ item, ...task }) => [item, { ...task, status: statuses.get(task.id) ?? 'unknown' }]));
}
