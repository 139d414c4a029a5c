import {
  addDays,
  instantAt,
  type Reference,
  readLead,
  readRepeatPhrase,
  readTimeOfDay,
  readWhen,
  startRecurrence,
  timeWhen,
  tryReadWhen,
  type When,
} from '../../core/dates/index.ts';
import { AppError } from '../../core/errors.ts';
import type { TaskFields } from './fields.ts';
import type { TaskRow } from './schema.ts';
import { dueColumns, dueOf } from './task.ts';

export type Present = Reference & { now: Date };

/** When a reminder for a whole day comes. */
export const MORNING = '09:00';
const MINUTE_MS = 60_000;
const DAY_MINUTES = 1440;

const timeOf = (when: When): string => (when.kind === 'time' ? when.iso.slice(11, 19) : MORNING);
const momentOf = (when: When, timeZone: string): Date =>
  when.kind === 'time' ? when.instant : instantAt(when.day, MORNING, timeZone);

/** Whole days are counted on the wall clock, so "2 days before" 09:00 is 09:00 across daylight saving. */
function momentBefore(due: When, minutes: number, timeZone: string): Date {
  const days = Math.trunc(minutes / DAY_MINUTES);
  const moment = days === 0 ? momentOf(due, timeZone) : instantAt(addDays(due.day, -days), timeOf(due), timeZone);
  return new Date(moment.getTime() - (minutes % DAY_MINUTES) * MINUTE_MS);
}

const minutesBetween = (day: string, time: string, due: When): number =>
  Math.round((Date.parse(`${due.day}T${timeOf(due)}Z`) - Date.parse(`${day}T${time}Z`)) / MINUTE_MS);

export function withDue(row: TaskRow, due: When | undefined, timeZone: string): TaskRow {
  const moved = { ...row, ...dueColumns(due) };
  if (row.remindMinutesBefore === null) return moved;
  if (!due) return { ...moved, remindAt: null, remindMinutesBefore: null };
  return { ...moved, remindAt: momentBefore(due, row.remindMinutesBefore, timeZone) };
}

function readReminderTime(phrase: string, present: Present): Date {
  try {
    return momentOf(readWhen(phrase, present), present.timeZone);
  } catch (error) {
    if (!(error instanceof AppError) || error.code !== 'invalid_date') throw error;
    throw new AppError('invalid_reminder', `The reminder ${error.message}`, {
      fix: 'Give a time such as "tomorrow 9am" or "in 2 hours", or "at due", "30 minutes before" or "the day before at 6pm".',
    });
  }
}

function withReminder(row: TaskRow, phrase: string, present: Present): TaskRow {
  const { timeZone } = present;
  const due = dueOf(row, timeZone);
  // For "every Friday", a reminder at "9am" is on Fridays, and not at the next 9am.
  const time = row.recurrence && readTimeOfDay(phrase, present.language);
  const lead = time ? { days: 0, time } : readLead(phrase, present.language);
  if (!lead) return { ...row, remindMinutesBefore: null, remindAt: readReminderTime(phrase, present) };
  if (!due) {
    throw new AppError('invalid_reminder', `A reminder "${phrase}" needs a due date.`, {
      fix: 'Give a due date as well, or a time such as "tomorrow 9am".',
    });
  }
  if ('minutes' in lead) return withDue({ ...row, remindMinutesBefore: lead.minutes }, due, timeZone);
  const day = addDays(due.day, -lead.days);
  return {
    ...row,
    remindMinutesBefore: minutesBetween(day, lead.time, due),
    remindAt: instantAt(day, lead.time, timeZone),
  };
}

/** Every occurrence of a repeating task is reminded of as long before as the first. */
function withRelativeReminder(row: TaskRow, timeZone: string): TaskRow {
  const due = dueOf(row, timeZone);
  if (!row.recurrence || !due || !row.remindAt || row.remindMinutesBefore !== null) return row;
  const reminder = timeWhen(row.remindAt, timeZone);
  return { ...row, remindMinutesBefore: minutesBetween(reminder.day, timeOf(reminder), due) };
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
    return withDue({ ...row, recurrence }, due, timeZone);
  }
  if (!given) return row;
  // Moving one occurrence of "every Monday 09:00" to Friday keeps its 09:00.
  const keepsTime = row.recurrence && given.kind === 'day' && current?.kind === 'time';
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
