import { sql } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { invoke } from '../../../core/invoke.ts';
import { inTransaction } from '../../../core/services.ts';
import { addLinkedTasks, findLinkedTasks, type Task, updateTask } from '../../todos/index.ts';
import type { SavedAction } from '../draft/action-identity.ts';
import { meetingPath } from '../links.ts';
import { handoffs } from '../schema.ts';
import type { Revision } from '../store/revisions.ts';
import { describeAction } from './describe.ts';
import { changesToApply, HANDOFF_KEY, handoffsOf, type SentItem, taskFields } from './handoffs.ts';

const keyOf = ({ noteId }: Revision, { item }: SavedAction): string => `minutes:${noteId}:${item}`;

export function sendToTodos(outer: Context, minutes: Revision, actions: SavedAction[]): Promise<SentItem[]> {
  return inTransaction(outer, async (ctx) => {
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
    for (const [at, { task, created }] of linked.entries()) {
      const action = actions[at] as SavedAction;
      const sent = earlier.find((handoff) => handoff.item === action.item)?.sent ?? action;
      const changes = changesToApply(taskFields(ctx, minutes, sent), taskFields(ctx, minutes, action), {
        notes: '',
        ...task,
      });
      const changed = Object.keys(changes).length > 0;
      if (changed)
        await invoke(updateTask, { task_id: task.id, ...changes, clear: changes.due === null ? ['due'] : [] }, ctx);
      results.push({
        ...describeAction(action),
        status: created ? 'created' : changed ? 'updated' : 'existing',
        task_id: task.id,
      });
    }
    await ctx.db
      .insert(handoffs)
      .values(
        actions.map((sent) => ({
          userId: ctx.user.id,
          noteId: minutes.noteId,
          item: sent.item,
          target: 'todos' as const,
          sent,
        })),
      )
      .onConflictDoUpdate({ target: HANDOFF_KEY, set: { sent: sql`excluded.sent` } });
    return results;
  });
}

/** By item number. */
export async function todosOf(ctx: Context, minutes: Revision): Promise<Map<number, Task | undefined>> {
  const tasks = await findLinkedTasks(
    ctx,
    minutes.actions.map((action) => keyOf(minutes, action)),
  );
  return new Map(minutes.actions.map((action) => [action.item, tasks.get(keyOf(minutes, action))]));
}
