import { CronExpressionParser } from 'cron-parser';
import cronstrue from 'cronstrue';
import { AppError } from '../../../core/errors.ts';

/** `seed` fixes what an `H` in the schedule stands for. */
export function nextTimes(cron: string, timeZone: string, after: Date, seed: string, count: number): Date[] {
  const times = CronExpressionParser.parse(cron, { tz: timeZone, currentDate: after, hashSeed: seed });
  return Array.from({ length: count }, () => times.next().toDate());
}

/** Such as "At 07:30, Monday through Friday". */
export function cronInWords(cron: string): string {
  try {
    return cronstrue.toString(cron, { use24HourTimeFormat: true, verbose: true });
  } catch {
    return cron;
  }
}

/** Null for "none". */
export function readCron(text: string): string | null {
  const cron = text.trim().replace(/\s+/g, ' ');
  if (/^(none|off|)$/i.test(cron)) return null;
  const refuse = (reason: string): AppError =>
    new AppError('invalid_schedule', `"${cron}" is not a cron schedule: ${reason}.`, {
      fix: 'Give minute, hour, day, month and weekday, such as "30 7 * * 1-5" for 7:30 on weekdays.',
    });
  // A sixth field would be seconds, and the library would fill missing ones from the left.
  if (cron.split(' ').length !== 5 && !/^@(hour|dai|week|month|year)ly$/.test(cron))
    throw refuse('it needs five fields');
  try {
    nextTimes(cron, 'UTC', new Date(), '', 1);
    return cron;
  } catch {
    throw refuse('a field is misspelt or out of range, or no day fits them all');
  }
}
