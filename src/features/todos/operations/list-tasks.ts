import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { readRangeEnd, type When } from '../../../core/dates/index.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { searchTerms } from '../../../core/search/terms.ts';
import { ORDERS, type Order, taskCursor } from '../cursor.ts';
import { PRIORITIES, taskId } from '../fields.ts';
import { type Filter, LISTED_STATUSES, ownersMeant, type Range } from '../filter.ts';
import { findRows } from '../find.ts';
import { byDue, byPriority, type Position } from '../ordered.ts';
import { projectTerm, tagTerm } from '../search/grams.ts';
import { presentOf } from '../store.ts';
import { presentListedTask, type ShownRow, taskSchema } from '../task.ts';

export const BEYOND_LAST_ID = 2 ** 31 - 1;
const text = z.string().trim().max(200).optional();

function readRange(ctx: Context, first?: string, last?: string): Range | undefined {
  if (!first && !last) return undefined;
  const from = first ? readRangeEnd(first, 'first', presentOf(ctx)) : undefined;
  const end = (recent: boolean): When | undefined =>
    last ? readRangeEnd(last, 'last', { ...presentOf(ctx), recent }) : undefined;
  let to = end(true);
  // In January, "Jan 1" to "Dec 31" ends next December.
  if (from && to && to.day < from.day) to = end(false);
  if (!from || !to || from.day <= to.day) return { from, to };
  throw new AppError('invalid_date', `The range starts (${from.iso}) after it ends (${to.iso}).`, {
    fix: 'Give both as YYYY-MM-DD, the earlier one first.',
  });
}

const echo = (range?: Range): string | undefined => range && `${range.from?.iso ?? 'any'} to ${range.to?.iso ?? 'any'}`;

function readPage(ctx: Context, filter: Filter, order: Order, limit: number, last?: Position): Promise<ShownRow[]> {
  if (order === 'due') return byDue(ctx, filter, limit, last);
  if (order === 'priority') return byPriority(ctx, filter, limit, last);
  const newestFirst = order === 'newest';
  const after = last?.id ?? (newestFirst ? BEYOND_LAST_ID : 0);
  return findRows(ctx, filter, { userId: ctx.user.id, newestFirst, after, limit });
}

export const listTasks = defineOperation({
  name: 'list_tasks',
  title: 'List tasks',
  description: 'List or search todos. For more, pass next_cursor with the same filters.',
  scope: 'todos:read',
  effect: 'read',
  surfaces: EVERY_SURFACE,
  input: z.object({
    status: z.enum(LISTED_STATUSES).default('all'),
    query: text.describe('Words in the title, notes, project or tags'),
    project: text,
    tag: text,
    priority: z.enum(PRIORITIES).optional(),
    owner: text.describe('A name, "me" or "others"'),
    note_id: text.describe('From this meeting'),
    due_from: text.describe('Day, time or "last week". Ranges are inclusive'),
    due_to: text,
    completed_from: text,
    completed_to: text,
    parent_id: taskId.optional(),
    order: z.enum(ORDERS).default('oldest'),
    limit: z.int().min(1).max(200).default(50),
    cursor: z.string().optional(),
  }),
  output: z.object({
    tasks: z.array(taskSchema),
    next_cursor: z.string().nullable(),
    due_range: z.string().optional(),
    completed_range: z.string().optional(),
  }),
  async run(input, ctx) {
    const { query, project, tag, owner, note_id, limit, cursor } = input;
    const filter: Filter = {
      status: input.status,
      terms: [
        ...(query ? searchTerms(query) : []),
        ...(project ? [projectTerm(project)] : []),
        ...(tag ? [tagTerm(tag)] : []),
      ],
      priority: input.priority,
      parentId: input.parent_id,
      due: readRange(ctx, input.due_from, input.due_to),
      completed: readRange(ctx, input.completed_from, input.completed_to),
      owners: owner ? await ownersMeant(ctx, owner) : undefined,
      sourcePath: note_id && `/meetings/${note_id}`,
    };
    const last = cursor ? taskCursor.read(cursor) : undefined;
    const order = last?.order ?? input.order;
    const rows = await readPage(ctx, filter, order, limit + 1, last);
    return {
      tasks: rows.slice(0, limit).map((row) => presentListedTask(row, ctx.user.timeZone)),
      due_range: echo(filter.due),
      completed_range: echo(filter.completed),
      next_cursor: rows.length > limit ? taskCursor.write({ ...(rows[limit - 1] as ShownRow), order }) : null,
    };
  },
});
