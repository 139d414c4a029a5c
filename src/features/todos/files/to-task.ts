import { parseArguments } from '../../../core/arguments.ts';
import { readWhen, type When } from '../../../core/dates/index.ts';
import { AppError } from '../../../core/errors.ts';
import { clip } from '../../../core/text.ts';
import { applyFields, blankRow } from '../draft.ts';
import { LONGEST_OWNER, LONGEST_PROJECT, LONGEST_TAG, LONGEST_TITLE, taskFields } from '../fields.ts';
import type { Present } from '../present.ts';
import type { TaskRow } from '../schema.ts';
import { instantOf, readDateCell, readPriority, readStatus, readTags } from './cells.ts';
import { paragraphs, type TaskRecord } from './records.ts';

export interface ImportedTask {
  line(): number;
  /** Its `id` is 0 until it is found among the stored tasks, or stored. */
  row: TaskRow;
  id?: string;
  uid?: string;
  parentId?: string;
  parent?: ImportedTask;
  /** The notes as the file has them, without `odd`. */
  notes?: string;
  created?: When;
  odd: string[];
}

const plainId = (cell = ''): string | undefined => cell.replace(/^(\d+)\.0+$/, '$1') || undefined;
const characters = (text: string): number => [...text].length;
const shortened = (text: string, limit: number): string =>
  text.length <= limit ? text : clip(text, limit, characters);

/** Adds the repeat and the reminder, or notes one that cannot be read as odd. */
async function withSchedule(
  row: TaskRow,
  { values }: TaskRecord,
  due: string | undefined,
  present: Present,
  odd: string[],
): Promise<TaskRow> {
  // A series is read as of the task's own date, because it may have ended since.
  const asOf = values.repeat && due ? { ...present, now: new Date(Date.parse(due) - 86_400_000) } : present;
  let scheduled = row;
  for (const [name, label] of [
    ['repeat', 'Repeat'],
    ['remind', 'Reminder'],
  ] as const) {
    if (!values[name]) continue;
    try {
      scheduled = await applyFields(scheduled, { due, [name]: values[name].slice(0, 200) }, asOf);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      odd.push(`${label}: ${values[name]}`);
    }
  }
  const { recurrence } = scheduled;
  if (!recurrence) return scheduled;
  const wallClock = (cell?: string): string | undefined =>
    cell ? readWhen(cell, { ...present, timeZone: 'UTC' }).iso.slice(0, 19) : undefined;
  const [start = recurrence.start, slot = recurrence.slot] = [values.repeat_start, values.repeat_slot].map(wallClock);
  return { ...scheduled, recurrence: { ...recurrence, start, slot } };
}

export async function toTask(record: TaskRecord, userId: string, present: Present): Promise<ImportedTask> {
  const { line, values } = record;
  const odd = [...(record.odd ?? [])];
  function read<Value>(
    label: string,
    cell: string | undefined,
    reader: (cell: string) => Value | undefined,
  ): Value | undefined {
    const value = cell ? reader(cell) : undefined;
    if (cell && value === undefined) odd.push(`${label}: ${cell}`);
    return value;
  }
  const asDate = (cell: string): When | undefined => readDateCell(cell, { ...present, needsYear: true });
  const instant = (when?: When): Date | null => (when ? instantOf(when, present.timeZone) : null);

  // A "Completed" column holds either yes and no, or when.
  const doneOn = /\d[-/.]\d|\d{4}/.test(values.status ?? '') ? asDate(values.status ?? '') : undefined;
  const completed = doneOn ?? read('Completed', values.completed_at, asDate);
  const status = (doneOn ? 'done' : read('Status', values.status, readStatus)) ?? (completed ? 'done' : 'pending');
  const priority = read('Priority', values.priority, readPriority);
  const due = read('Due', values.due && `${values.due} ${values.due_time ?? ''}`.trim(), asDate)?.iso;
  const created = read('Created', values.created_at, asDate);
  const updatedAt = instant(read('Changed', values.updated_at, asDate));
  const title = shortened(values.title ?? '', LONGEST_TITLE);
  const owner = shortened(values.owner ?? '', LONGEST_OWNER).replace(/\s+/g, ' ') || null;
  const fields = parseArguments(taskFields, {
    title,
    notes: paragraphs(title !== (values.title ?? '') && values.title, values.notes),
    project: shortened(values.project ?? '', LONGEST_PROJECT),
    tags: readTags(values.tags)
      .filter(Boolean)
      .map((tag) => shortened(tag, LONGEST_TAG)),
    priority,
    due,
  });
  const plain = await applyFields(blankRow(userId, instant(created) ?? present.now), fields, present);
  const row = await withSchedule(plain, record, due, present, odd);
  return {
    line,
    id: plainId(values.id),
    uid: values.uid || undefined,
    parentId: plainId(values.parent_id),
    notes: fields.notes,
    created,
    odd,
    row: {
      ...row,
      status,
      owner,
      // A sheet's Owner column may name the user, so only our own column says that a task is someone else's.
      waiting: owner !== null && /^(?:yes|true)$/i.test(values.waiting_on ?? ''),
      updatedAt,
      completedAt: status === 'done' ? instant(completed) : null,
      notes: paragraphs(fields.notes, odd.join('\n')) || null,
    },
  };
}
