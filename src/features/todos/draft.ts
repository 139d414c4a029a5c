import { AppError } from '../../core/errors.ts';
import { foldText } from '../../core/text.ts';
import { withDates, withDue } from './dates.ts';
import { MOST_TAGS, type TaskFields } from './fields.ts';
import type { Present } from './present.ts';
import { NO_REMINDER } from './read-reminder.ts';
import type { TaskRow } from './schema.ts';

/** Turns what a person said about a task into its row, without touching the database. */

export const CLEARABLE = [
  'due',
  'repeat',
  'remind',
  'notes',
  'project',
  'tags',
  'parent_id',
  'owner',
  'assignee',
] as const;
type Clearable = (typeof CLEARABLE)[number];

/** The id is given when the row is stored. */
export function blankRow(userId: string, now: Date): TaskRow {
  return {
    userId,
    id: 0,
    title: '',
    priority: 'medium',
    status: 'pending',
    due: null,
    wholeDay: false,
    recurrence: null,
    nextId: null,
    ...NO_REMINDER,
    notes: null,
    project: null,
    tags: null,
    parentId: null,
    source: null,
    owner: null,
    waiting: false,
    assigneeId: null,
    assignerId: null,
    assignedBy: null,
    twinId: null,
    reply: null,
    repliedAt: null,
    key: null,
    search: '',
    createdAt: now,
    updatedAt: null,
    completedAt: null,
    deletedAt: null,
  };
}

function uniqueTags(tags: string[]): string[] {
  // Models send "home, urgent" as one text. A CSV export could not tell such a tag from two either.
  const plain = tags
    .flatMap((tag) => tag.split(','))
    .map((tag) => tag.trim().replace(/^[#@]/, ''))
    .filter(Boolean);
  if (plain.length > MOST_TAGS) throw new AppError('invalid_argument', `A task takes up to ${MOST_TAGS} tags.`);
  return plain.filter((tag, index) => plain.findIndex((other) => foldText(other) === foldText(tag)) === index);
}

/** Empty values change nothing: only `clearFields` erases. */
export async function applyFields(row: TaskRow, fields: Partial<TaskFields>, present: Present): Promise<TaskRow> {
  const tags = uniqueTags(fields.tags ?? []);
  return {
    ...(await withDates(row, fields, present)),
    title: fields.title ?? row.title,
    priority: fields.priority ?? row.priority,
    notes: fields.notes || row.notes,
    project: fields.project || row.project,
    tags: tags.length > 0 ? tags : row.tags,
    parentId: fields.parent_id ?? row.parentId,
  };
}

/** `withOwner` clears the owner and the assignee. */
const CLEARED: Partial<Record<Clearable, Partial<TaskRow>>> = {
  due: { recurrence: null },
  repeat: { recurrence: null },
  remind: NO_REMINDER,
  notes: { notes: null },
  project: { project: null },
  tags: { tags: null },
  parent_id: { parentId: null },
};

export function clearFields(row: TaskRow, names: readonly Clearable[], timeZone: string): TaskRow {
  const cleared: TaskRow = Object.assign({ ...row }, ...names.map((name) => CLEARED[name]));
  return names.includes('due') ? withDue(cleared, undefined, timeZone) : cleared;
}
