import { z } from 'zod';
import { readWhen, type When } from '../../../core/dates/index.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation } from '../../../core/operation.ts';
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

export const listTasks = defineOperation({
  name: 'list_tasks',
  title: 'List tasks',
  description: 'List or search todos. When next_cursor is not null there are more: pass it with the same filters.',
  scope: 'todos:read',
  effect: 'read',
  input: z.object({
    status: z.enum(LISTED_STATUSES).default('all'),
    query: text.describe('Words in the title, notes, project or tags'),
    project: text,
    tag: text,
    priority: z.enum(PRIORITIES).optional(),
    due_from: text.describe('Day or time, inclusive'),
    due_to: text.describe('Inclusive'),
    parent_id: taskId.optional(),
    order: z.enum(['oldest', 'newest']).default('oldest'),
    limit: z.int().min(1).max(200).default(50),
    cursor: z.string().optional(),
  }),
  output: z.object({ tasks: z.array(taskSchema), next_cursor: z.string().nullable() }),
  async run(input, ctx) {
    const { status, query, project, tag, priority, order, limit, cursor } = input;
    const terms = [
      ...(query ? searchTerms(query) : []),
      ...(project ? [projectTerm(project)] : []),
      ...(tag ? [tagTerm(tag)] : []),
    ];
    const when = (phrase?: string): When | undefined => (phrase ? readWhen(phrase, presentOf(ctx)) : undefined);
    const start = cursor
      ? readCursor(cursor)
      : { newestFirst: order === 'newest', after: order === 'newest' ? BEYOND_LAST_ID : 0 };
    const rows = await findRows(
      ctx,
      { status, terms, priority, parentId: input.parent_id, dueFrom: when(input.due_from), dueTo: when(input.due_to) },
      { userId: ctx.user.id, ...start, limit: limit + 1 },
    );
    return {
      tasks: rows.slice(0, limit).map((row) => presentListedTask(row, ctx.user.timeZone)),
      next_cursor: rows.length > limit ? `${start.newestFirst ? 'before' : 'after'}-${rows[limit - 1]?.id}` : null,
    };
  },
});
