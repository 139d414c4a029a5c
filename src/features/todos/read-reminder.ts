import {
  describeWhen,
  type ReminderOffset,
  readLead,
  readTimeOfDay,
  readWhen,
  timeWhen,
  type When,
} from '../../core/dates/index.ts';
import { AppError } from '../../core/errors.ts';
import type { Present } from './present.ts';
import { DAY_MINUTES, hasPassed, MINUTE_MS, momentOf, reminderFor, timeOf } from './reminder-time.ts';
import type { TaskRow } from './schema.ts';
import { dueOf } from './task.ts';

export const NO_REMINDER = { remindAt: null, remindMinutesBefore: null, remindTime: null };

function withLead(row: TaskRow, lead: ReminderOffset, due: When, timeZone: string): TaskRow {
  const led =
    'minutes' in lead
      ? { ...row, remindMinutesBefore: lead.minutes, remindTime: null }
      : { ...row, remindMinutesBefore: lead.days * DAY_MINUTES, remindTime: lead.time };
  return { ...led, remindAt: reminderFor(led, due, timeZone) };
}

function readFixedTime(phrase: string, present: Present): Date {
  try {
    return momentOf(readWhen(phrase, present), present.timeZone);
  } catch (error) {
    if (!(error instanceof AppError) || error.code !== 'invalid_date') throw error;
    throw new AppError('invalid_reminder', `The reminder ${error.message}`, {
      fix: 'Give a time such as "tomorrow 9am" or "in 2 hours", or "at due", "30 minutes before" or "the day before at 6pm".',
    });
  }
}

export function withReminder(row: TaskRow, phrase: string, present: Present): TaskRow {
  const { now, timeZone, language } = present;
  const due = dueOf(row, timeZone);
  const time = due && readTimeOfDay(phrase, language);
  const onDueDay = time && withLead(row, { days: 0, time }, due, timeZone);
  // "2pm" is on the due day. Once that is over, it can only mean the next 2pm.
  if (onDueDay && (row.recurrence || Number(onDueDay.remindAt) >= now.getTime())) return onDueDay;
  const lead = readLead(phrase, language);
  if (!lead) return { ...row, ...NO_REMINDER, remindAt: readFixedTime(phrase, present) };
  if (due) return withLead(row, lead, due, timeZone);
  throw new AppError('invalid_reminder', `A reminder "${phrase}" needs a due date.`, {
    fix: 'Give a due date as well, or a time such as "tomorrow 9am".',
  });
}

/** Every occurrence of a repeating task is reminded of as the first: at that time of day, or as long before its time. */
export function withRelativeReminder(row: TaskRow, timeZone: string): TaskRow {
  const due = dueOf(row, timeZone);
  if (!row.recurrence || !due || !row.remindAt || row.remindMinutesBefore !== null) return row;
  const reminder = timeWhen(row.remindAt, timeZone);
  const minutesTo = (from: string, to: string): number => Math.round((Date.parse(to) - Date.parse(from)) / MINUTE_MS);
  const wallClock = (when: When): string => `${when.day}T${timeOf(when)}Z`;
  return due.kind === 'day' && reminder.day <= due.day
    ? { ...row, remindMinutesBefore: minutesTo(reminder.day, due.day), remindTime: timeOf(reminder) }
    : { ...row, remindMinutesBefore: minutesTo(wallClock(reminder), wallClock(due)) };
}

export function refusePastReminder(row: TaskRow, { now, timeZone }: Present): void {
  if (!row.remindAt || row.recurrence || !hasPassed(row, now)) return;
  const time = describeWhen(timeWhen(row.remindAt, timeZone));
  throw new AppError('invalid_reminder', `The reminder's time, ${time}, has passed.`, {
    fix: 'Give a time to come, such as "in 1 hour".',
  });
}
