import {
  instantAt,
  readRepeatPhrase,
  readWhen,
  startRecurrence,
  timeWhen,
  tryReadWhen,
  type When,
} from '../../core/dates/index.ts';
import { AppError } from '../../core/errors.ts';
import type { TaskFields } from './fields.ts';
import type { Present } from './present.ts';
import { NO_REMINDER, withRelativeReminder, withReminder } from './read-reminder.ts';
import { reminderFor } from './reminder-time.ts';
import type { TaskRow } from './schema.ts';
import { dueColumns, dueOf } from './task.ts';

export function withDue(row: TaskRow, due: When | undefined, timeZone: string): TaskRow {
  const moved = { ...row, ...dueColumns(due) };
  if (row.remindMinutesBefore === null) return moved;
  return due ? { ...moved, remindAt: reminderFor(row, due, timeZone) } : { ...moved, ...NO_REMINDER };
}

function readDue(phrase: string, present: Present): When {
  if (/^(none|null|never|no (due )?date|someday|clear|remove)$/i.test(phrase)) {
    throw new AppError('invalid_date', `${JSON.stringify(phrase)} is not a date.`, {
      fix: {
        tool: 'Leave due out. To take a date off a task, call update_task with clear: ["due"].',
        page: 'Leave the date empty.',
      },
    });
  }
  const due = tryReadWhen(phrase, present);
  if (due || !readRepeatPhrase(phrase, present.language)) return due ?? readWhen(phrase, present);
  throw new AppError('invalid_date', `${JSON.stringify(phrase)} is not one date.`, {
    fix: { tool: 'Give it as repeat instead.', page: 'Put it under Repeat, on the task’s page.' },
  });
}

async function withDueAndRepeat(row: TaskRow, fields: Partial<TaskFields>, present: Present): Promise<TaskRow> {
  const { timeZone } = present;
  const current = dueOf(row, timeZone);
  const given = fields.due ? readDue(fields.due, present) : undefined;
  if (fields.repeat && fields.repeat !== row.recurrence?.text) {
    const { recurrence, due } = await startRecurrence(fields.repeat, given, present, current);
    return withDue({ ...row, recurrence, nextId: null }, due, timeZone);
  }
  if (!given) return row;
  // Moving one occurrence of "every Monday 09:00" to Friday keeps its 09:00.
  const keepsTime = row.recurrence?.start.includes('T') && given.kind === 'day' && current?.kind === 'time';
  return withDue(
    row,
    keepsTime ? timeWhen(instantAt(given.day, current.iso.slice(11, 19), timeZone), timeZone) : given,
    timeZone,
  );
}

export async function withDates(row: TaskRow, fields: Partial<TaskFields>, present: Present): Promise<TaskRow> {
  const dated = await withDueAndRepeat(row, fields, present);
  return withRelativeReminder(fields.remind ? withReminder(dated, fields.remind, present) : dated, present.timeZone);
}
