import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { readRangeEnd, type When } from '../../../core/dates/index.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { searchTerms } from '../../../core/text.ts';
import { PRIORITIES, taskId } from '../fields.ts';
import { findRows, LISTED_STATUSES } from '../find.ts';
import { projectTerm, tagTerm } from '../search/grams.ts';
import { presentOf } from '../store.ts';
import { presentListedTask, taskSchema } from '../task.ts';

export const BEYOND_LAST_ID = 2 ** 31 - 1;
const text = z.string().trim().max(200).optional();

function readCursor(cursor: string): { newestFirst: boolean; after: number } {
  const [, side, id] = /^(after|before)-(\d{1,9})$/.exec(cursor) ?? [];
  if (id) return { newestFirst: side === 'before', after: Number(id) };
  throw new AppError('invalid_cursor', 'That cursor did not come from list_tasks.', {
    fix: 'Pass next_cursor unchanged, or leave it out to start again.',
  });
}

function readRange(from: string | undefined, to: string | undefined, ctx: Context): { dueFrom?: When; dueTo?: When } {
  const dueFrom = from ? readRangeEnd(from, 'first', presentOf(ctx)) : undefined;
  const end = (recent: boolean): When | undefined =>
    to ? readRangeEnd(to, 'last', { ...presentOf(ctx), recent }) : undefined;
  let dueTo = end(true);
  // In January, "Jan 1" to "Dec 31" ends next December.
  if (dueFrom && dueTo && dueTo.day < dueFrom.day) dueTo = end(false);
  if (!dueFrom || !dueTo || dueFrom.day <= dueTo.day) return { dueFrom, dueTo };
  throw new AppError('invalid_date', `due_from (${dueFrom.iso}) is after due_to (${dueTo.iso}).`, {
    fix: 'Give both as YYYY-MM-DD, the earlier one first.',
  });
}

export const listTasks = defineOperation({
  name: 'list_tasks',
  title: 'List tasks',
  description: 'List or search todos. When next_cursor is not null there are more: pass it with the same filters.',
  scope: 'todos:read',
  effect: 'read',
  surfaces: EVERY_SURFACE,
  input: z.object({
    status: z.enum(LISTED_STATUSES).default('all'),
    query: text.describe('Words in the title, notes, project or tags'),
    project: text,
    tag: text,
    priority: z.enum(PRIORITIES).optional(),
    due_from: text.describe('Day, time or "next week"; inclusive'),
    due_to: text.describe('Inclusive'),
    parent_id: taskId.optional(),
    order: z.enum(['oldest', 'newest']).default('oldest'),
    limit: z.int().min(1).max(200).default(50),
    cursor: z.string().optional(),
  }),
  output: z.object({
    tasks: z.array(taskSchema),
    next_cursor: z.string().nullable(),
    due_range: z.string().optional(),
  }),
  async run(input, ctx) {
    const { status, query, project, tag, priority, order, limit, cursor } = input;
    const terms = [
      ...(query ? searchTerms(query) : []),
      ...(project ? [projectTerm(project)] : []),
      ...(tag ? [tagTerm(tag)] : []),
    ];
    const { dueFrom, dueTo } = readRange(input.due_from, input.due_to, ctx);
    const start = cursor
      ? readCursor(cursor)
      : { newestFirst: order === 'newest', after: order === 'newest' ? BEYOND_LAST_ID : 0 };
    const rows = await findRows(
      ctx,
      { status, terms, priority, parentId: input.parent_id, dueFrom, dueTo },
      { userId: ctx.user.id, ...start, limit: limit + 1 },
    );
    return {
      tasks: rows.slice(0, limit).map((row) => presentListedTask(row, ctx.user.timeZone)),
      ...((dueFrom || dueTo) && { due_range: `${dueFrom?.iso ?? 'any'} to ${dueTo?.iso ?? 'any'}` }),
      next_cursor: rows.length > limit ? `${start.newestFirst ? 'before' : 'after'}-${rows[limit - 1]?.id}` : null,
    };
  },
});
