import { tryReadWhen } from '../../../core/dates/index.ts';
import { findFullDate } from '../transcript/index.ts';
import { withoutAside, withoutDueLead } from './actions/parts.ts';

/** "Jan 4 → Jan 8": what is before the arrow has been replaced. */
const REPLACED = /^.*(?:→|->|=>) ?/;

/** A written deadline as a day or time. "Friday" counts from the meeting, so without the meeting's day it gives none. */
export function resolveDue(written: string | null, meetingDay: string | null, timeZone: string): string | null {
  if (written === null) return null;
  const due = withoutDueLead(written.replace(REPLACED, ''));
  const from = (now: string): string | undefined => {
    // Nobody who means today says "Monday" on a Monday.
    const reference = { now, timeZone, weekdayIsAhead: true };
    return (tryReadWhen(due, reference) ?? tryReadWhen(withoutAside(due), reference))?.iso;
  };
  const read = from(meetingDay ?? '2001-01-01');
  const certain = meetingDay !== null || read === from('2003-01-01');
  return (certain ? read : undefined) ?? findFullDate(due)?.day ?? null;
}
