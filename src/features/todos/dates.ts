import {
  instantAt,
  type Reference,
  readDuration,
  readRepeatPhrase,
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
const MORNING = '09:00';
const MINUTE_MS = 60_000;

const momentOf = (when: When, timeZone: string): Date =>
  when.kind === 'time' ? when.instant : instantAt(when.day, MORNING, timeZone);

export function withDue(row: TaskRow, due: When | undefined, timeZone: string): TaskRow {
  const moved = { ...row, ...dueColumns(due) };
  if (row.remindMinutesBefore === null) return moved;
  if (!due) return { ...moved, remindAt: null, remindMinutesBefore: null };
  return { ...moved, remindAt: new Date(momentOf(due, timeZone).getTime() - row.remindMinutesBefore * MINUTE_MS) };
}

function readLeadMinutes(phrase: string): number | undefined {
  if (/^(at |when |on )?(the )?due( time| date)?$/i.test(phrase)) return 0;
  const after = readDuration(/^(.+) after due$/i.exec(phrase)?.[1] ?? '');
  if (after) return -Math.ceil(after / MINUTE_MS);
  const span = /^(?:提前(.+)|(.+?) ?(?:before(?: due)?|earlier|前|전))$/i.exec(phrase);
  const milliseconds = span ? readDuration(span[1] ?? span[2] ?? '') : undefined;
  return milliseconds === undefined ? undefined : Math.ceil(milliseconds / MINUTE_MS);
}

function withReminder(row: TaskRow, phrase: string, present: Present): TaskRow {
  const due = dueOf(row, present.timeZone);
  const remindMinutesBefore = readLeadMinutes(phrase);
  if (remindMinutesBefore === undefined) {
    return { ...row, remindMinutesBefore: null, remindAt: momentOf(readWhen(phrase, present), present.timeZone) };
  }
  if (due) return withDue({ ...row, remindMinutesBefore }, due, present.timeZone);
  throw new AppError('invalid_reminder', `A reminder "${phrase}" needs a due date.`, {
    fix: 'Give due as well, or a time such as "tomorrow 9am".',
  });
}

/** Every occurrence of a repeating task is reminded of as long before as the first. */
function withRelativeReminder(row: TaskRow, timeZone: string): TaskRow {
  const due = dueOf(row, timeZone);
  if (!row.recurrence || !due || !row.remindAt || row.remindMinutesBefore !== null) return row;
  return {
    ...row,
    remindMinutesBefore: Math.round((momentOf(due, timeZone).getTime() - row.remindAt.getTime()) / MINUTE_MS),
  };
}

function readDue(phrase: string, present: Present): When {
  const due = tryReadWhen(phrase, present);
  if (due || !readRepeatPhrase(phrase)) return due ?? readWhen(phrase, present);
  throw new AppError('invalid_date', `${JSON.stringify(phrase)} is not one date.`, {
    fix: 'Give it as repeat instead.',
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
