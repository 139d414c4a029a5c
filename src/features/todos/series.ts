import { nextOccurrence } from '../../core/dates/index.ts';
import { withDue } from './dates.ts';
import { blankRow } from './draft.ts';
import { reminderAfter } from './reminder-time.ts';
import type { TaskRow } from './schema.ts';
import { descendants, eraseRows, findRow, insertRows, type Locked, presentOf, saveRow, takeIds } from './store.ts';
import { dueOf } from './task.ts';

/**
 * A series is a chain of tasks, linked by `nextId`, so that completing an old id again cannot skip an occurrence.
 * Of its unfinished tasks, deleted ones included, only the last repeats.
 */

export const sameInstant = (a: Date | null, b: Date | null): boolean => a !== null && a.getTime() === b?.getTime();

function freshCopy(row: TaskRow, now: Date): TaskRow {
  const { title, priority, notes, project, tags, source, parentId, owner, waiting, assigneeId } = row;
  return {
    ...blankRow(row.userId, now),
    ...{ title, priority, notes, project, tags, source, parentId, owner, waiting, assigneeId },
  };
}

async function successorOf(ctx: Locked, row: TaskRow, now: Date): Promise<TaskRow | undefined> {
  const present = presentOf(ctx);
  const { recurrence, remindMinutesBefore, remindTime } = row;
  const due = dueOf(row, present.timeZone);
  const next = recurrence && due && row.status === 'pending' && (await nextOccurrence(recurrence, due, present));
  if (!next) return undefined;
  const copy = { ...freshCopy(row, now), recurrence: next.recurrence, remindMinutesBefore, remindTime };
  const successor = withDue(copy, next.due, present.timeZone);
  // A reminder whose time is over has been sent for the task that is now done.
  return { ...successor, remindAt: await reminderAfter(successor, present) };
}

/**
 * Adds what follows a task that is being completed with its subtasks, and gives the new id for each that repeats.
 * A next occurrence has fresh copies of the subtasks, and a subtask that repeats goes on there.
 */
export async function addSuccessors(ctx: Locked, row: TaskRow, subtasks: TaskRow[]): Promise<Map<number, number>> {
  const now = ctx.clock.now();
  const below = new Map<number | null, TaskRow[]>();
  for (const each of subtasks) below.get(each.parentId)?.push(each) ?? below.set(each.parentId, [each]);
  const copies = new Map<number | null, TaskRow>();
  const nextIds = new Map<number, number>();
  const parentsFirst = [row];
  for (const each of parentsFirst) {
    parentsFirst.push(...(below.get(each.id) ?? []));
    if (each.deletedAt || each.nextId) continue;
    const newParent = copies.get(each.parentId);
    const copy = each.recurrence ? await successorOf(ctx, each, now) : newParent && freshCopy(each, now);
    if (!copy) continue;
    const id = await takeIds(ctx, 1);
    copies.set(each.id, { ...copy, id, parentId: newParent?.id ?? each.parentId });
    if (each.recurrence) nextIds.set(each.id, id);
  }
  if (copies.size > 0) await insertRows(ctx, [...copies.values()]);
  return nextIds;
}

/** Whether nothing would be lost with it: it is as it was made, and each series in it goes back to a reopened task. */
function isAsMade(next: TaskRow, subtasks: TaskRow[], reopened: TaskRow[]): boolean {
  const returning = new Set(reopened.map(({ nextId }) => nextId));
  return [next, ...subtasks].every(
    (each) =>
      !each.updatedAt &&
      each.status === 'pending' &&
      sameInstant(each.createdAt, next.createdAt) &&
      Number(each.deletedAt) === Number(next.deletedAt) &&
      (!each.recurrence || returning.has(each.id)),
  );
}

/**
 * For tasks that are being reopened: gives the ids of those that carry their series on again.
 * The next occurrence makes way if it is deleted or nobody has worked on it. Otherwise the series stays with that one.
 */
export async function takeBackSuccessors(ctx: Locked, reopened: TaskRow[]): Promise<Set<number>> {
  const freed = new Set<number | null>();
  for (const { nextId, parentId } of reopened) {
    const next = nextId ? await findRow(ctx, nextId) : undefined;
    if (next?.status !== 'pending' || next.nextId) continue;
    const subtasks = await descendants(ctx, next.id);
    if (next.parentId === parentId && isAsMade(next, subtasks, reopened)) {
      await eraseRows(ctx, [next, ...subtasks]);
      for (const { id } of [next, ...subtasks]) freed.add(id);
    } else if (next.deletedAt) {
      await saveRow(ctx, next, { ...next, recurrence: null });
      freed.add(next.id);
    }
  }
  return new Set(reopened.filter(({ nextId }) => !nextId || freed.has(nextId)).map(({ id }) => id));
}
