import { getTableColumns, sql } from 'drizzle-orm';
import { z } from 'zod';
import { dayWhen, describeWhen, isoIn, timeWhen, type When } from '../../core/dates/index.ts';
import { counted } from '../../core/text.ts';
import type { User } from '../../core/users.ts';
import { REPLIES, type TaskRow, tasks } from './schema.ts';

const optionalText = z.string().optional();

/** A task as callers see it. What it does not have is left out, except `due`. */
export const taskSchema = z.object({
  id: z.int(),
  title: z.string(),
  priority: z.string(),
  status: z.string(),
  due: z.string().nullable(),
  repeat: optionalText,
  remind_at: optionalText,
  remind: optionalText,
  notes: optionalText,
  project: optionalText,
  tags: z.array(z.string()).optional(),
  parent_id: z.int().optional(),
  parent_title: optionalText,
  source: z.object({ label: z.string(), path: z.string() }).optional(),
  owner: optionalText,
  waiting_on: z.boolean().optional(),
  assignee: optionalText,
  assigned_by: optionalText,
  can_hand_back: z.boolean().optional(),
  update: z.object({ by: z.string(), change: z.enum(REPLIES), at: z.string() }).optional(),
  created_at: z.string(),
  completed_at: optionalText,
  deleted_at: optionalText,
});
export type Task = z.infer<typeof taskSchema>;

const { userId, key, search, nextId, updatedAt, twinId, ...shown } = getTableColumns(tasks);
const parentTitle = sql<string | null>`case when tasks.parent_id is not null then (
  select parent.title from tasks parent where parent.user_id = tasks.user_id and parent.id = tasks.parent_id) end`;
export const shownColumns = { ...shown, parentTitle };
export type ShownRow = Pick<TaskRow, keyof typeof shown> & { parentTitle?: string | null };

export const isOpen = ({ status, deletedAt }: TaskRow): boolean => status === 'pending' && !deletedAt;

export function dueOf({ due, wholeDay }: Pick<TaskRow, 'due' | 'wholeDay'>, timeZone: string): When | undefined {
  if (!due) return undefined;
  return wholeDay ? dayWhen(due.toISOString().slice(0, 10)) : timeWhen(due, timeZone);
}

export function dueColumns(due: When | undefined): Pick<TaskRow, 'due' | 'wholeDay'> {
  if (!due) return { due: null, wholeDay: false };
  return due.kind === 'day' ? { due: new Date(due.day), wholeDay: true } : { due: due.instant, wholeDay: false };
}

/** In words that read back as the same reminder. */
function describeLead(minutes: number, time: string | null): string {
  if (time) {
    const day = ['on the day', 'the day before'][minutes / 1440] ?? describeLead(minutes, null);
    return `${day} at ${time.replace(/:00$/, '')}`;
  }
  if (minutes === 0) return 'at due';
  const [size, unit] = minutes % 1440 === 0 ? [1440, 'day'] : minutes % 60 === 0 ? [60, 'hour'] : [1, 'minute'];
  const count = Math.abs(minutes / size);
  return `${counted(count, unit)} ${minutes > 0 ? 'before' : 'after due'}`;
}

export function presentTask(row: ShownRow, timeZone: string): Task {
  const { id, title, priority, status } = row;
  const task: Task = {
    id,
    title,
    priority,
    status,
    due: dueOf(row, timeZone)?.iso ?? null,
    created_at: isoIn(row.createdAt, timeZone),
  };
  if (row.recurrence) task.repeat = row.recurrence.text;
  if (row.remindAt) task.remind_at = isoIn(row.remindAt, timeZone);
  if (row.remindMinutesBefore !== null) task.remind = describeLead(row.remindMinutesBefore, row.remindTime);
  if (row.notes) task.notes = row.notes;
  if (row.project) task.project = row.project;
  if (row.tags) task.tags = row.tags;
  if (row.parentId) task.parent_id = row.parentId;
  if (row.parentTitle) task.parent_title = row.parentTitle;
  if (row.source) task.source = row.source;
  if (row.owner) task.owner = row.owner;
  if (row.waiting) task.waiting_on = true;
  if (row.assigneeId && row.owner) task.assignee = row.owner;
  if (row.assignedBy) task.assigned_by = row.assignedBy;
  if (row.assignerId && row.status === 'pending') task.can_hand_back = true;
  if (row.reply?.change && row.repliedAt) task.update = { ...row.reply, at: isoIn(row.repliedAt, timeZone) };
  if (row.completedAt) task.completed_at = isoIn(row.completedAt, timeZone);
  if (row.deletedAt) task.deleted_at = isoIn(row.deletedAt, timeZone);
  return task;
}

const LISTED_NOTES = 1000;

/** In a list, a few long notes must not crowd out the rest. */
export function presentListedTask(row: ShownRow, timeZone: string): Task {
  const task = presentTask(row, timeZone);
  if (task.notes && task.notes.length > LISTED_NOTES) {
    task.notes = `${task.notes.slice(0, LISTED_NOTES).toWellFormed()}… [cut short: fetch "task:${task.id}" has all the notes]`;
  }
  return task;
}

/** The owner and the dates as they were understood, to end a sentence such as "Added task 3". */
export function echoTask(row: ShownRow, { timeZone, language }: User): string {
  const due = dueOf(row, timeZone);
  const reminder = row.remindAt
    ? `, with a reminder on ${describeWhen(timeWhen(row.remindAt, timeZone), language)}`
    : '';
  const owner = row.waiting ? `, ${row.assigneeId ? 'assigned to' : 'waiting on'} ${row.owner}` : '';
  return `${owner}${due ? `, due ${describeWhen(due, language)}` : ''}${reminder}.${reminderWarning(presentTask(row, timeZone))}`;
}

/** A sentence, after a space, for a reminder that will not do what the person expects. */
export function reminderWarning({ due, remind, remind_at: at, repeat, status }: Task): string {
  if (!due || status === 'done') return '';
  if (!at) return remind ? ` The time of its reminder (${remind}) has passed, so none is to come.` : '';
  const isAfterDue = due.includes('T') ? Date.parse(at) > Date.parse(due) : at.slice(0, 10) > due;
  return isAfterDue && !repeat && !remind?.endsWith('after due') ? ' Its reminder comes after it is due.' : '';
}
