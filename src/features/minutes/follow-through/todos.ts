import type { Context } from '../../../core/context.ts';
import { invoke } from '../../../core/invoke.ts';
import { inTransaction } from '../../../core/services.ts';
import { addLinkedTasks, findLinkedTasks, type Task, updateTask } from '../../todos/index.ts';
import type { SavedAction } from '../draft/action-identity.ts';
import { meetingPath } from '../links.ts';
import { handoffs } from '../schema.ts';
import { lockNote } from '../store/notes.ts';
import type { Revision } from '../store/revisions.ts';
import { describeAction } from './describe.ts';
import {
  changesToApply,
  HANDOFF_KEY,
  type Handoff,
  handoffsOf,
  reasonToLeave,
  type SentItem,
  taskFields,
} from './handoffs.ts';

const keyOf = ({ noteId }: Pick<Revision, 'noteId'>, { item }: SavedAction): string => `minutes:${noteId}:${item}`;

export function sendToTodos(outer: Context, minutes: Revision, actions: SavedAction[]): Promise<SentItem[]> {
  return inTransaction(outer, async (ctx) => {
    await lockNote(ctx, minutes.noteId);
    const source = { label: minutes.title, path: meetingPath(minutes.noteId) };
    const linked = await addLinkedTasks(
      ctx,
      actions.map((action) => ({
        ...taskFields(ctx, minutes, action),
        due: action.dueDate ?? undefined,
        key: keyOf(minutes, action),
        source,
      })),
    );
    const earlier = (await handoffsOf(ctx, minutes.noteId)).filter((handoff) => handoff.target === 'todos');
    const results: SentItem[] = [];
    for (const [index, { task, created }] of linked.entries()) {
      const action = actions[index] as SavedAction;
      const handoff = earlier.find(({ item }) => item === action.item);
      const left_alone = reasonToLeave(handoff, minutes, action, task.status === 'done');
      const changed = !left_alone && (await bringUpToDate(ctx, minutes, action, task, handoff));
      const status = created ? 'created' : changed ? 'updated' : 'existing';
      results.push({ ...describeAction(action), status, left_alone, task_id: task.id });
    }
    return results;
  });
}

/** Tells whether the task had to change. */
async function bringUpToDate(
  ctx: Context,
  minutes: Revision,
  action: SavedAction,
  task: Task,
  handoff: Handoff | undefined,
): Promise<boolean> {
  const [sent, wanted] = [taskFields(ctx, minutes, handoff?.sent ?? action), taskFields(ctx, minutes, action)];
  const changes = changesToApply(sent, wanted, { notes: '', ...task });
  const changed = Object.keys(changes).length > 0;
  if (changed)
    await invoke(updateTask, { task_id: task.id, ...changes, clear: changes.due === null ? ['due'] : [] }, ctx);
  const record = { sent: action, revision: Math.max(minutes.revision, handoff?.revision ?? 0) };
  await ctx.db
    .insert(handoffs)
    .values({ userId: ctx.user.id, noteId: minutes.noteId, item: action.item, target: 'todos', ...record })
    .onConflictDoUpdate({ target: HANDOFF_KEY, set: record });
  return changed;
}

/** By item number. */
export async function todosOf(
  ctx: Context,
  minutes: Pick<Revision, 'noteId' | 'actions'>,
): Promise<Map<number, Task | undefined>> {
  const tasks = await findLinkedTasks(
    ctx,
    minutes.actions.map((action) => keyOf(minutes, action)),
  );
  return new Map(minutes.actions.map((action) => [action.item, tasks.get(keyOf(minutes, action))]));
}
