import type { Context } from '../../../core/context.ts';
import { invoke } from '../../../core/invoke.ts';
import { inTransaction } from '../../../core/services.ts';
import {
  addLinkedTasks,
  findLinkedTasks,
  type Holder,
  passLinkedTask,
  type Task,
  updateTask,
} from '../../todos/index.ts';
import type { SavedAction } from '../draft/action-identity.ts';
import { meetingPath } from '../links.ts';
import { OWN_TASK, type WhoIsWho } from '../people/who-is-who.ts';
import { handoffs } from '../schema.ts';
import { inheritedHandoffs } from '../series/carried.ts';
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
  todoKey,
} from './handoffs.ts';

interface Sending {
  action: SavedAction;
  /** What was sent for it before, by this meeting or an earlier one of its series. */
  handoff: Handoff | undefined;
  holder: Holder;
}

/** A task stays with its assignee, with or without `assign`, for as long as the minutes name them. */
function holderFor(action: SavedAction, handoff: Handoff | undefined, who: WhoIsWho, assign: boolean): Holder {
  const given = handoff?.holder;
  const assignee = who.teammates.find(({ id }) => id === given?.assigneeId);
  const isNamed = handoff?.sent.owner === action.owner || who.soleOwner(action.owner)?.person === assignee;
  return given && assignee && isNamed ? given : who.holderOf(action.owner, assign);
}

export function sendToTodos(
  outer: Context,
  minutes: Revision,
  actions: SavedAction[],
  { who, assign }: { who: WhoIsWho; assign: boolean },
): Promise<SentItem[]> {
  return inTransaction(outer, async (ctx) => {
    const note = await lockNote(ctx, minutes.noteId);
    const earlier = [...(await todoHandoffs(ctx, note.id)), ...(await inheritedHandoffs(ctx, note, 'todos'))];
    const handoffOf = (action: SavedAction): Handoff | undefined => earlier.find(({ item }) => item === action.item);
    const sentByTeammate = actions.filter((action) => (handoffOf(action) ?? note).userId !== ctx.user.id);
    const sendings = actions
      .filter((action) => !sentByTeammate.includes(action))
      .map((action): Sending => {
        const handoff = handoffOf(action);
        return { action, handoff, holder: holderFor(action, handoff, who, assign) };
      });
    const linked = await addLinkedTasks(
      ctx,
      sendings.map(({ action, handoff, holder }) => ({
        ...taskFields(ctx, minutes, action),
        due: action.dueDate ?? undefined,
        key: todoKey(handoff ?? { noteId: note.id, item: action.item }),
        source: { label: minutes.title, path: meetingPath(note.id) },
        holder,
      })),
    );
    const results = sentByTeammate.map(
      (action): SentItem => ({ ...describeAction(action), status: 'existing', left_alone: 'sent_by_teammate' }),
    );
    for (const [index, { task, created }] of linked.entries()) {
      const sending = sendings[index] as Sending;
      const { now, left_alone } = await bringUpToDate(ctx, minutes, sending, task);
      const status = created ? 'created' : JSON.stringify(now) === JSON.stringify(task) ? 'existing' : 'updated';
      const { id: task_id, assignee, waiting_on } = now;
      results.push({ ...describeAction(sending.action), status, left_alone, task_id, assignee, waiting_on });
    }
    return actions.flatMap(({ item }) => results.filter((result) => result.item === item));
  });
}

async function bringUpToDate(
  ctx: Context,
  minutes: Revision,
  { action, handoff, holder }: Sending,
  task: Task,
): Promise<{ now: Task; left_alone?: SentItem['left_alone'] }> {
  const left_alone = reasonToLeave(handoff, minutes, action, task.status === 'done');
  if (left_alone) return { now: task, left_alone };
  const [sent, wanted] = [taskFields(ctx, minutes, handoff?.sent ?? action), taskFields(ctx, minutes, action)];
  const changes = changesToApply(sent, wanted, { notes: '', ...task });
  const update = { task_id: task.id, ...changes, clear: changes.due === null ? ['due'] : [] };
  const updated = Object.keys(changes).length > 0 ? (await invoke(updateTask, update, ctx)).task : task;
  const from = handoff ? (handoff.holder ?? OWN_TASK) : holder;
  const passed = await passLinkedTask(ctx, task.id, from, holder);
  const record = {
    sent: action,
    revision: Math.max(minutes.revision, handoff?.revision ?? 0),
    holder: passed ? holder : from,
    taskKey: handoff?.taskKey,
  };
  await ctx.db
    .insert(handoffs)
    .values({ userId: ctx.user.id, noteId: minutes.noteId, item: action.item, target: 'todos', ...record })
    .onConflictDoUpdate({ target: HANDOFF_KEY, set: record });
  if (passed || task.status === 'done') return { now: passed ?? updated };
  return { now: updated, left_alone: task.update?.change === 'handed_back' ? 'handed_back' : 'owner_changed' };
}

const todoHandoffs = async (ctx: Context, noteId: string): Promise<Handoff[]> =>
  (await handoffsOf(ctx, noteId)).filter(({ target }) => target === 'todos');

/** By item number. */
export async function todosOf(
  ctx: Context,
  { noteId, actions }: Pick<Revision, 'noteId' | 'actions'>,
): Promise<Map<number, Task | undefined>> {
  const sent = (await todoHandoffs(ctx, noteId)).filter(({ item }) => actions.some((action) => action.item === item));
  const tasks = await findLinkedTasks(ctx, sent.map(todoKey));
  return new Map(sent.map((handoff) => [handoff.item, tasks.get(todoKey(handoff))]));
}
