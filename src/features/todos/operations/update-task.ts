import { z } from 'zod';
import { AppError } from '../../../core/errors.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { handsBack, withOwner } from '../assigning/owner.ts';
import { applyFields, CLEARABLE, clearFields } from '../draft.ts';
import { newTaskFields, taskId } from '../fields.ts';
import { withTasksLocked } from '../lock.ts';
import { refusePastReminder } from '../read-reminder.ts';
import type { TaskRow } from '../schema.ts';
import { reopenRow } from '../status.ts';
import { descendants, type Locked, presentOf, requireRow, saveRow } from '../store.ts';
import { echoTask, presentTask, taskSchema } from '../task.ts';
import type { Answer } from './add-task.ts';
import { completeLocked } from './complete-task.ts';
import { deleteLocked } from './delete-task.ts';

export const taskChanges = z.object({
  task_id: taskId,
  ...newTaskFields.partial().shape,
  status: z.enum(['pending', 'done']).optional(),
  clear: z.array(z.enum(CLEARABLE)).optional(),
});

const LEFT_SERIES = ' Its series has gone on, so this one no longer repeats.';

/** A sentence, after a space, for what depended on a date that was cleared. */
function droppedWithDate(before: TaskRow, after: TaskRow, cleared: readonly string[]): string {
  const lost = [
    before.recurrence && !cleared.includes('repeat') && 'its repeat',
    before.remindAt && !after.remindAt && !cleared.includes('remind') && 'its reminder',
  ].filter(Boolean);
  return !after.due && lost.length > 0 ? ` With its date, it lost ${lost.join(' and ')}.` : '';
}

async function checkParent(ctx: Locked, id: number, parentId: number): Promise<void> {
  await requireRow(ctx, parentId);
  if (parentId !== id && (await descendants(ctx, id)).every((subtask) => subtask.id !== parentId)) return;
  throw new AppError('invalid_parent', `Task ${id} cannot be a subtask of itself or of one of its subtasks.`, {
    fix: 'Choose another parent.',
  });
}

/** Deleting an open task that a teammate assigned is what hands it back. */
async function handBack(ctx: Locked, row: TaskRow): Promise<Answer> {
  if (row.status === 'done')
    throw new AppError('invalid_argument', `Task ${row.id} is done.`, { fix: 'Reopen it to hand it back.' });
  return deleteLocked(ctx, row.id);
}

export async function updateLocked(
  ctx: Locked,
  { task_id: id, status, clear = [], ...fields }: z.infer<typeof taskChanges>,
): Promise<Answer> {
  const given = Object.entries(fields).flatMap(([name, value]) => (String(value) ? [name] : []));
  const both = clear.find((name) => given.includes(name));
  if (both) throw new AppError('invalid_argument', `${both} is both given and in clear.`, { fix: 'Choose one.' });
  let row = await requireRow(ctx, id);
  const edits = given.length + clear.length > 0;
  if (!edits && !status) {
    throw new AppError('nothing_to_change', 'No change was given: an empty field stays as it is.', {
      fix: { tool: `To erase a field, name it in clear: ${CLEARABLE.join(', ')}.` },
    });
  }
  const ownerChange = { ...fields, cleared: clear.includes('owner') || clear.includes('assignee') };
  const goesBack = await handsBack(ctx, row, ownerChange);
  const reopens = status === 'pending' && row.status === 'done';
  const repeated = Boolean(row.recurrence);
  if (reopens) row = await reopenRow(ctx, row);
  const leftSeries = repeated && !row.recurrence && !fields.repeat;
  if (fields.parent_id) await checkParent(ctx, id, fields.parent_id);
  let dropped = '';
  if (edits) {
    const present = presentOf(ctx);
    const changed = await applyFields(clearFields(row, clear, present.timeZone), fields, present);
    if (fields.remind) refusePastReminder(changed, present);
    dropped = droppedWithDate(row, changed, clear);
    row = await saveRow(ctx, row, await withOwner(ctx, changed, ownerChange));
  }
  if (goesBack) return handBack(ctx, row);
  if (status === 'done') return completeLocked(ctx, row);
  return {
    task: presentTask(row, ctx.user.timeZone),
    message: `${reopens ? 'Reopened' : 'Updated'} task ${id}${echoTask(row, ctx.user)}${leftSeries ? LEFT_SERIES : ''}${dropped}`,
  };
}

export const updateTask = defineOperation({
  name: 'update_task',
  title: 'Update a task',
  description:
    'Change, reschedule or reopen (status pending) a todo. Fields are as in add_task; tags replaces the list. Omitted or null fields stay: only clear erases. A new due moves one occurrence. Clearing assignee hands or takes a task back.',
  scope: 'todos:write',
  effect: 'write',
  stores: ({ notes }) => Boolean(notes),
  surfaces: EVERY_SURFACE,
  idempotent: true,
  input: taskChanges,
  output: z.object({ task: taskSchema, next: taskSchema.optional(), message: z.string() }),
  run: (changes, outer) => withTasksLocked(outer, (ctx) => updateLocked(ctx, changes)),
});
