import { and, eq } from 'drizzle-orm';
import { displayName, type User } from '../../../core/users.ts';
import { hashToken } from '../../../platform/secrets.ts';
import { requireActive } from '../../teams/index.ts';
import { ownTasks } from '../access.ts';
import { blankRow } from '../draft.ts';
import { type HeldNews, type TaskRow, tasks } from '../schema.ts';
import { deleteRow, restoreRow } from '../status.ts';
import { descendants, eraseRows, findRow, insertRows, type Locked, saveRow, takeIds } from '../store.ts';
import { isOpen } from '../task.ts';
import { tellOfTask } from './news.ts';
import { relink, sameDue, takeStatusOf, withDueOf } from './twins.ts';

/** What the assigner did, done in the assignee's list. Subtasks, tags, reminders and the repeat stay with each person. */

const WORDING = ['title', 'notes', 'priority'] as const;

async function tell(ctx: Locked, copy: TaskRow, held: HeldNews['held'], assigner: User): Promise<void> {
  const by = displayName(assigner);
  await relink(ctx, copy, { reply: { by, held }, repliedAt: ctx.clock.now() });
  await tellOfTask(ctx, copy, held, by);
}

async function addCopy(ctx: Locked, assigner: User, original: TaskRow, before: TaskRow): Promise<void> {
  // Hashed, because the copy outlasts the assigner's account.
  const key = `assigned:${hashToken(assigner.id)}:${original.id}`;
  const [earlier] = await ctx.db
    .select()
    .from(tasks)
    .where(and(ownTasks(ctx), eq(tasks.key, key)));
  // One that they kept when the link ended, such as by leaving the team, is linked again.
  if (earlier && isOpen(earlier)) {
    await relink(ctx, earlier, { assignerId: assigner.id, twinId: original.id });
    await relink(ctx, original, { twinId: earlier.id });
    await tell(ctx, earlier, 'assigned', assigner);
    return passOn(ctx, assigner, { ...original, twinId: earlier.id }, earlier.updatedAt ? before : earlier);
  }
  if (earlier) await relink(ctx, earlier, { key: null });
  const { title, notes, priority, due, wholeDay, source } = original;
  const copy: TaskRow = {
    ...blankRow(ctx.user.id, ctx.clock.now()),
    ...{ title, notes, priority, due, wholeDay, source, key },
    id: await takeIds(ctx, 1),
    assignerId: assigner.id,
    assignedBy: displayName(assigner),
    twinId: original.id,
  };
  await insertRows(ctx, [copy]);
  await relink(ctx, original, { twinId: copy.id });
  await tell(ctx, copy, 'assigned', assigner);
}

async function removeCopy(ctx: Locked, assigner: User, copy: TaskRow): Promise<void> {
  if (isOpen(copy)) await tell(ctx, await deleteRow(ctx, copy), 'withdrawn', assigner);
}

const copyOf = async (ctx: Locked, { twinId }: TaskRow): Promise<TaskRow | undefined> =>
  twinId ? findRow(ctx, twinId) : undefined;

/** The task was taken back or given to someone else, or it was `erased`: a next occurrence whose tick was undone. */
export async function withdraw(ctx: Locked, assigner: User, original: TaskRow, erased: boolean): Promise<void> {
  const copy = await copyOf(ctx, original);
  // One that was handed back keeps its link, so that this can be undone.
  if (!copy || copy.deletedAt) return;
  if (erased && !copy.updatedAt && !copy.remindAt && (await descendants(ctx, copy.id)).length === 0)
    return eraseRows(ctx, [copy]);
  await removeCopy(ctx, assigner, await saveRow(ctx, copy, { ...copy, assignerId: null, twinId: null }));
}

export async function passOn(ctx: Locked, assigner: User, original: TaskRow, before = original): Promise<void> {
  let copy = await copyOf(ctx, original);
  if (!copy) return isOpen(original) ? addCopy(ctx, assigner, original, before) : undefined;
  if (original.deletedAt) return removeCopy(ctx, assigner, copy);
  if (copy.deletedAt && !isOpen(original)) return;
  if (copy.deletedAt) {
    copy = await restoreRow(ctx, copy);
    await tell(ctx, copy, 'assigned', assigner);
  }
  if (copy.status !== original.status) {
    copy = await takeStatusOf(ctx, copy, original);
    await tell(ctx, copy, copy.status === 'done' ? 'completed' : 'reopened', assigner);
  }
  const current = copy;
  // What the assignee has reworded stays as they left it.
  const reworded = WORDING.filter((name) => original[name] !== before[name] && current[name] === before[name]);
  const moved = !sameDue(copy, original);
  if (reworded.length === 0 && !moved) return;
  // New words would reach someone who may have let themselves in, and holding them back would leave a stale copy.
  if (reworded.length > 0) await requireActive(ctx, { personId: assigner.id });
  const changed = { ...copy, ...Object.fromEntries(reworded.map((name) => [name, original[name]])) };
  copy = await saveRow(ctx, copy, moved ? withDueOf(ctx, changed, original) : changed);
  if (moved && isOpen(copy)) await tell(ctx, copy, 'moved', assigner);
}
