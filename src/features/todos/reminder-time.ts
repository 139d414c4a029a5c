import { addDays, instantAt, nextOccurrence, type Occurrence, type When } from '../../core/dates/index.ts';
import type { Present } from './present.ts';
import type { TaskRow } from './schema.ts';
import { dueOf, isOpen } from './task.ts';

/** When a reminder for a whole day comes. */
export const MORNING = '09:00';
export const DAY_MINUTES = 1440;
export const MINUTE_MS = 60_000;
/** A time that was "now" when the model wrote it is still in time. */
const GRACE_MS = 60_000;
/** A reminder's time of day and a change of the clocks move it by less than this. */
const LEEWAY_MINUTES = DAY_MINUTES + 60;

export const timeOf = (when: When): string => (when.kind === 'time' ? when.iso.slice(11, 19) : MORNING);
export const momentOf = (when: When, timeZone: string): Date =>
  when.kind === 'time' ? when.instant : instantAt(when.day, MORNING, timeZone);

/** Whole days are counted on the wall clock, so "2 days before" 09:00 is 09:00 across daylight saving. */
export function reminderFor({ remindMinutesBefore, remindTime }: TaskRow, due: When, timeZone: string): Date {
  const minutes = remindMinutesBefore ?? 0;
  const days = Math.trunc(minutes / DAY_MINUTES);
  const moment =
    days === 0 && !remindTime
      ? momentOf(due, timeZone)
      : instantAt(addDays(due.day, -days), remindTime ?? timeOf(due), timeZone);
  return new Date(moment.getTime() - (minutes % DAY_MINUTES) * MINUTE_MS);
}

/** "30 minutes before" something that is due in ten is late, but still of use. */
export function hasPassed({ remindAt, remindMinutesBefore, due }: TaskRow, now: Date): boolean {
  if (!remindAt) return false;
  const usefulUntil = Math.max(remindAt.getTime(), due && remindMinutesBefore !== null ? due.getTime() : 0);
  return usefulUntil < now.getTime() - GRACE_MS;
}

/** A repeating task is reminded of for each of its later occurrences, whether or not this one gets ticked. */
export async function reminderAfter(row: TaskRow, { now, timeZone }: Present): Promise<Date | null> {
  const due = dueOf(row, timeZone);
  if (!row.recurrence || !due || row.remindMinutesBefore === null) return null;
  const from = { timeZone, now: new Date(now.getTime() + (row.remindMinutesBefore - LEEWAY_MINUTES) * MINUTE_MS) };
  // With no completion to count from, such a series keeps the rhythm of its due date.
  const recurrence = row.recurrence.fromCompletion
    ? { ...row.recurrence, start: due.iso.slice(0, 19), fromCompletion: undefined }
    : row.recurrence;
  for (let each: Occurrence | undefined = { recurrence, due }; each; ) {
    const at = reminderFor(row, each.due, timeZone);
    if (at > now) return at;
    each = await nextOccurrence(each.recurrence, each.due, from).catch(() => undefined);
  }
  return null;
}

/** So that `remindAt` never promises a reminder that will not come. */
export async function withComingReminder(row: TaskRow, present: Present): Promise<TaskRow> {
  const isMissed = isOpen(row) && row.remindMinutesBefore !== null && hasPassed(row, present.now);
  return isMissed ? { ...row, remindAt: await reminderAfter(row, present) } : row;
}
