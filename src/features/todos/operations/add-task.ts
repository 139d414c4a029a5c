import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { idempotencyKey, once } from '../../../core/once.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { resourcesChanged } from '../../../core/resource.ts';
import { withOwner } from '../assigning/owner.ts';
import { applyFields, blankRow } from '../draft.ts';
import { type NewTaskFields, newTaskFields, type TaskFields } from '../fields.ts';
import { insertPlain } from '../insert-plain.ts';
import { withTasksLocked } from '../lock.ts';
import { refusePastReminder } from '../read-reminder.ts';
import type { TaskRow } from '../schema.ts';
import { indexWhenDue } from '../search/indexing.ts';
import { insertRows, type Locked, presentOf, requireRow, TASKS_URI, takeIds } from '../store.ts';
import { echoTask, presentTask, type Task, taskSchema } from '../task.ts';

export interface Answer {
  task: Task;
  next?: Task;
  message: string;
}

const draft = (ctx: Context, fields: TaskFields): Promise<TaskRow> => {
  const present = presentOf(ctx);
  return applyFields(blankRow(ctx.user.id, present.now), fields, present);
};

function answer({ user }: Context, row: TaskRow): Answer {
  return { task: presentTask(row, user.timeZone), message: `Added task ${row.id}${echoTask(row, user)}` };
}

async function addPlain(ctx: Context, fields: TaskFields): Promise<Answer | undefined> {
  const row = await draft(ctx, fields);
  const id = await insertPlain(ctx.db, row);
  if (id === undefined) return undefined;
  await indexWhenDue(ctx, ctx.user.id, id, id);
  resourcesChanged(ctx, ctx.user.id, TASKS_URI);
  return answer(ctx, { ...row, id });
}

export async function addLocked(ctx: Locked, fields: NewTaskFields): Promise<Answer> {
  const row = await withOwner(ctx, await draft(ctx, fields), fields);
  refusePastReminder(row, presentOf(ctx));
  if (row.parentId) {
    const parent = await requireRow(ctx, row.parentId);
    row.project ??= parent.project;
  }
  row.id = await takeIds(ctx, 1);
  const [stored = row] = await insertRows(ctx, [row]);
  return answer(ctx, stored);
}

const { shape } = newTaskFields;

export const addTask = defineOperation({
  name: 'add_task',
  title: 'Add a task',
  description: 'Add a todo. Pass dates as the user said them; the answer says how they were understood.',
  scope: 'todos:write',
  effect: 'write',
  stores: true,
  surfaces: EVERY_SURFACE,
  input: newTaskFields.extend({
    priority: shape.priority.describe('Default medium'),
    due: shape.due.describe(`ISO day or time, or a phrase as said: "tomorrow 3pm". In the user's time zone`),
    repeat: shape.repeat.describe('"every Monday 09:00", "3 days after completion" or an RRULE'),
    remind: shape.remind.describe('When to notify the user: a time, "at due" or "30 minutes before"'),
    parent_id: shape.parent_id.describe('Makes it a subtask'),
    owner: shape.owner.describe('Someone the user waits on; not told'),
    assignee: shape.assignee.describe("Teammate's address or whole name: puts it in their list"),
    idempotency_key: idempotencyKey,
  }),
  output: z.object({ task: taskSchema, message: z.string() }),
  async run({ idempotency_key: key, ...fields }, outer) {
    const { repeat, remind, parent_id, owner, assignee } = fields;
    const isPlain = !(key || repeat || remind || parent_id || owner || assignee);
    const added = isPlain && (await addPlain(outer, fields));
    if (added) return added;
    const request = { kind: 'task', userId: outer.user.id, key, args: fields };
    return withTasksLocked(outer, async (ctx) => (await once(ctx, request, () => addLocked(ctx, fields))).answer);
  },
});
