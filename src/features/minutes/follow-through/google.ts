import { isNull, lt, or } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { AppError, isNotFound } from '../../../core/errors.ts';
import { invoke, requireScope } from '../../../core/invoke.ts';
import type { Operation } from '../../../core/operation.ts';
import { inTransaction } from '../../../core/services.ts';
import { MINUTE, secondsFromNow } from '../../../platform/clock.ts';
import { createGoogleTask, googleTaskLists, googleTaskUpdate } from '../../google/index.ts';
import type { SavedAction } from '../draft/action-identity.ts';
import { handoffs } from '../schema.ts';
import { inheritedHandoffs } from '../series/carried.ts';
import { lockNote, requireNote } from '../store/notes.ts';
import type { Revision } from '../store/revisions.ts';
import { describeAction } from './describe.ts';
import {
  changesToApply,
  HANDOFF_KEY,
  type Handoff,
  handoffsOf,
  isHandoff,
  itemMark,
  reasonToLeave,
  type SentItem,
  type TaskFields,
  taskFields,
} from './handoffs.ts';

type GoogleTask = Awaited<ReturnType<typeof createGoogleTask>>;
type Outcome = Pick<SentItem, 'status' | 'left_alone' | 'task_id' | 'taskListId' | 'error'>;

/** Longer than a call to Google with its retries. */
const BUSY_SECONDS = 2 * MINUTE;

export async function sendToGoogle(
  ctx: Context,
  minutes: Revision,
  actions: SavedAction[],
  taskListId?: string,
): Promise<SentItem[]> {
  if (!ctx.config.GOOGLE_CLIENT_ID) {
    throw new AppError('google_off', 'Google Tasks is not set up on this server.', {
      fix: 'Send them to todos.',
      choices: ['todos'],
    });
  }
  requireScope(ctx, 'google:write');
  // Fails once, with the way to mend the link, where each item would fail alike.
  await invoke(googleTaskLists, {}, ctx);
  const inherited = (await inheritedHandoffs(ctx, await requireNote(ctx, minutes.noteId), 'google')).filter(
    ({ item, googleTaskId }) => googleTaskId && actions.some((action) => action.item === item),
  );
  if (inherited.length > 0)
    await ctx.db
      .insert(handoffs)
      .values(inherited.map((handoff) => ({ ...handoff, busyUntil: null })))
      .onConflictDoNothing();
  const tried = new Set(
    (await handoffsOf(ctx, minutes.noteId)).flatMap((handoff) => (handoff.target === 'google' ? handoff.item : [])),
  );
  const results: SentItem[] = [];
  // Google puts each new task on top.
  for (const action of actions.toReversed()) {
    const outcome = await sendOne(ctx, minutes, action, { taskListId, triedBefore: tried.has(action.item) }).catch(
      (error): Outcome => {
        if (error instanceof AppError && error.code !== 'note_not_found')
          return { status: 'failed', error: error.explain() };
        throw error;
      },
    );
    results.unshift({ ...describeAction(action), ...outcome });
  }
  return results;
}

/** Marks the item as being sent, so that a second call does not make a second task. */
function reserve(outer: Context, minutes: Revision, action: SavedAction): Promise<Handoff> {
  return inTransaction(outer, async (ctx) => {
    await lockNote(ctx, minutes.noteId);
    const busyUntil = secondsFromNow(ctx.clock, BUSY_SECONDS);
    const [handoff] = await ctx.db
      .insert(handoffs)
      .values({
        userId: ctx.user.id,
        noteId: minutes.noteId,
        item: action.item,
        target: 'google',
        sent: action,
        revision: minutes.revision,
        busyUntil,
      })
      .onConflictDoUpdate({
        target: HANDOFF_KEY,
        set: { busyUntil },
        setWhere: or(isNull(handoffs.busyUntil), lt(handoffs.busyUntil, ctx.clock.now())),
      })
      .returning();
    if (!handoff)
      throw new AppError('in_progress', 'Another call is sending this item.', { fix: 'Try again in two minutes.' });
    return handoff;
  });
}

async function sendOne(
  ctx: Context,
  minutes: Revision,
  action: SavedAction,
  options: { taskListId?: string; triedBefore: boolean },
): Promise<Outcome> {
  const handoff = await reserve(ctx, minutes, action);
  let record: Partial<Handoff> = {};
  try {
    const fields = (from: SavedAction): TaskFields => ({
      ...taskFields(ctx, minutes, from),
      due: from.dueDate?.slice(0, 10) ?? null,
    });
    const wanted = fields(action);
    const found = options.triedBefore || handoff.googleTaskId ? await findTask(ctx, handoff) : undefined;
    const task =
      found ??
      (await createGoogleTask(ctx, { ...wanted, due: wanted.due ?? undefined, taskListId: options.taskListId }));
    const left_alone = found && reasonToLeave(handoff, minutes, action, found.status === 'completed');
    const changes =
      found && !left_alone ? changesToApply(fields(handoff.sent), wanted, { ...found, notes: found.notes ?? '' }) : {};
    const changed = Object.keys(changes).length > 0;
    if (changed)
      await invoke(
        googleTaskUpdate,
        { id: task.id, taskListId: task.taskListId, ...changes, clear: changes.due === null ? ['due'] : [] },
        ctx,
      );
    const sent = left_alone ? {} : { sent: action, revision: Math.max(minutes.revision, handoff.revision) };
    record = { ...sent, googleTaskId: task.id, googleListId: task.taskListId };
    return {
      status: !found ? 'created' : changed ? 'updated' : 'existing',
      left_alone,
      task_id: task.id,
      taskListId: task.taskListId,
    };
  } finally {
    await ctx.db
      .update(handoffs)
      .set({ ...record, busyUntil: null })
      .where(isHandoff(handoff));
  }
}

const callTool = <Output>(ctx: Context, name: string, args: object): Promise<Output> =>
  invoke(ctx.catalog.findOperation(name) as Operation, args, ctx) as Promise<Output>;

/** By its id, or else by its link back: Google may have made a task whose answer never arrived. */
async function findTask(
  ctx: Context,
  { noteId, item, googleTaskId: id, googleListId: taskListId }: Handoff,
): Promise<GoogleTask | undefined> {
  try {
    if (id) return (await callTool<{ task: GoogleTask }>(ctx, 'google_task_get', { id, taskListId })).task;
  } catch (error) {
    if (!isNotFound(error)) throw error;
  }
  const { tasks, failures } = await callTool<{ tasks: GoogleTask[]; failures?: unknown }>(ctx, 'google_task_search', {
    query: itemMark(noteId, item),
  });
  if (tasks.length > 0 || !failures) return tasks[0];
  throw new AppError('google_unavailable', 'Not every Google list could be searched for this task.', {
    fix: 'Try again in a minute.',
  });
}
