import { type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { idempotencyKey, once } from '../../../core/once.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { resourcesChanged } from '../../../core/resource.ts';
import { prepared } from '../../../platform/db/index.ts';
import { withOwner } from '../assigning/owner.ts';
import { applyFields, blankRow } from '../draft.ts';
import { type NewTaskFields, newTaskFields, type TaskFields } from '../fields.ts';
import { withTasksLocked } from '../lock.ts';
import { refusePastReminder } from '../read-reminder.ts';
import { type TaskRow, taskCounters, tasks } from '../schema.ts';
import { searchText } from '../search/grams.ts';
import { indexWhenDue } from '../search/indexing.ts';
import { insertRows, type Locked, presentOf, requireRow, TASKS_URI, takeIds } from '../store.ts';
import { echoTask, presentTask, type Task, taskSchema } from '../task.ts';

export interface Answer {
  task: Task;
  next?: Task;
  message: string;
}

const PLAIN_COLUMNS = [
  'userId',
  'title',
  'priority',
  'due',
  'wholeDay',
  'notes',
  'project',
  'tags',
  'search',
  'createdAt',
] as const;

/** Takes the next id and stores the task in one statement, which is its own transaction. */
const insertPlain = prepared((db) => {
  const counter = db.$with('counter').as(
    db
      .insert(taskCounters)
      .values({ userId: sql.placeholder('userId'), lastId: 1 })
      .onConflictDoUpdate({ target: taskCounters.userId, set: { lastId: sql`${taskCounters.lastId} + 1` } })
      .returning({ lastId: taskCounters.lastId }),
  );
  // Wrapped in `sql`, because drizzle's encoders fail on a placeholder that is null.
  const values = Object.fromEntries(PLAIN_COLUMNS.map((name) => [name, sql`${sql.placeholder(name)}`])) as Record<
    (typeof PLAIN_COLUMNS)[number],
    SQL
  >;
  return db
    .with(counter)
    .insert(tasks)
    .values({ ...values, id: sql`(select last_id from counter)` })
    .returning({ id: tasks.id })
    .prepare('add_task');
});

const draft = (ctx: Context, fields: TaskFields): Promise<TaskRow> => {
  const present = presentOf(ctx);
  return applyFields(blankRow(ctx.user.id, present.now), fields, present);
};

function answer({ user }: Context, row: TaskRow): Answer {
  return { task: presentTask(row, user.timeZone), message: `Added task ${row.id}${echoTask(row, user)}` };
}

async function addPlain(ctx: Context, fields: TaskFields): Promise<Answer> {
  const row = await draft(ctx, fields);
  const [{ id }] = (await insertPlain(ctx.db).execute({
    ...row,
    search: searchText(row),
    tags: row.tags && JSON.stringify(row.tags),
    due: row.due?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
  })) as [{ id: number }];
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
  run({ idempotency_key: key, ...fields }, outer) {
    const { repeat, remind, parent_id, owner, assignee } = fields;
    if (!(key || repeat || remind || parent_id || owner || assignee)) return addPlain(outer, fields);
    const request = { kind: 'task', userId: outer.user.id, key, args: fields };
    return withTasksLocked(outer, async (ctx) => (await once(ctx, request, () => addLocked(ctx, fields))).answer);
  },
});
