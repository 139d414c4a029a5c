import { tryReadWhen } from '../../../core/dates/index.ts';
import { findFullDate } from '../transcript/index.ts';

/** A written deadline as a day or time. "Friday" counts from the meeting, so without the meeting's day it gives none. */
export function resolveDue(due: string | null, meetingDay: string | null, timeZone: string): string | null {
  if (due === null) return null;
  const from = (now: string): string | undefined =>
    (tryReadWhen(due, { now, timeZone }) ?? tryReadWhen(due.replace(/[(（].*/, ''), { now, timeZone }))?.iso;
  const read = from(meetingDay ?? '2001-01-01');
  const certain = meetingDay !== null || read === from('2003-01-01');
  return (certain ? read : undefined) ?? findFullDate(due)?.day ?? null;
}
