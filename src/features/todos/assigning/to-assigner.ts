import { displayName, type User } from '../../../core/users.ts';
import type { Reply, TaskRow } from '../schema.ts';
import { findRow, type Locked, saveRow } from '../store.ts';
import { isOpen } from '../task.ts';
import { tellOfTask } from './news.ts';
import { assignedTo, OWN } from './owner.ts';
import { relink, sameDue, takeStatusOf, withDueOf } from './twins.ts';

/** What the assignee did, done in the assigner's list. Their own wording and notes never travel. */

async function record(ctx: Locked, row: TaskRow, changed: TaskRow, reply: Reply): Promise<TaskRow> {
  const saved = await saveRow(ctx, row, { ...changed, reply, repliedAt: ctx.clock.now() });
  await tellOfTask(ctx, saved, reply.change, reply.by);
  return saved;
}

/** Undoing a hand-back takes the task on again, unless the assigner has done something with it since. */
async function takeOnAgain(ctx: Locked, assignee: User, copy: TaskRow, original?: TaskRow): Promise<void> {
  const { reply, owner, twinId } = original ?? {};
  const isFree = reply?.change === 'handed_back' && !owner && twinId === copy.id;
  if (original && isOpen(original) && isFree && reply.by === displayName(assignee)) {
    await saveRow(ctx, original, { ...original, ...assignedTo(assignee), twinId: copy.id });
    return;
  }
  await relink(ctx, copy, { assignerId: null, twinId: null });
  if (original?.assigneeId === assignee.id && twinId === copy.id)
    await relink(ctx, original, { assigneeId: null, twinId: null });
}

export async function reportBack(ctx: Locked, assignee: User, copy: TaskRow, before: TaskRow): Promise<void> {
  let original = copy.twinId ? await findRow(ctx, copy.twinId) : undefined;
  const by = displayName(assignee);
  if (original?.assigneeId !== assignee.id || original.twinId !== copy.id || original.deletedAt) {
    if (before.deletedAt && !copy.deletedAt) await takeOnAgain(ctx, assignee, copy, original);
    return;
  }
  // Without a date the repeat would end, and the assignee does not see that there is one.
  if (!sameDue(copy, original) && (copy.due || !original.recurrence))
    original = await record(ctx, original, withDueOf(ctx, original, copy), { by, change: 'moved' });
  if (copy.status !== original.status) {
    original = await takeStatusOf(ctx, original, copy);
    original = await record(ctx, original, original, { by, change: copy.status === 'done' ? 'completed' : 'reopened' });
  }
  if (copy.deletedAt && isOpen(original))
    await record(ctx, original, { ...original, ...OWN, twinId: copy.id }, { by, change: 'handed_back' });
}
