import { AppError } from '../errors.ts';
import { dayWhen, timeWhen, type When } from './read.ts';
import { invalidRepeat, readRule } from './rrule.ts';
import { dayIn, instantAt, isoIn } from './zone.ts';

/**
 * A series on the person's wall clock, so 09:00 stays 09:00 across daylight saving and travel.
 * `start` and `slot` are `YYYY-MM-DD` in a series of whole days, else `YYYY-MM-DDTHH:MM:SS`.
 */
export interface Recurrence {
  /** As the person wrote it. */
  text: string;
  rule: string;
  /** The series counts from here, which is how 28 February is followed by 31 March. */
  start: string;
  /** Where the rule put this occurrence, wherever it was moved afterwards. */
  slot: string;
}

export interface Occurrence {
  recurrence: Recurrence;
  due: When;
}

interface Present {
  now: Date;
  timeZone: string;
}

const isWholeDay = (wall: string): boolean => wall.length === 10;
const asUtc = (wall: string): Date => new Date(isWholeDay(wall) ? wall : `${wall}Z`);

function whenAt(wall: string, timeZone: string): When {
  return isWholeDay(wall) ? dayWhen(wall) : timeWhen(instantAt(wall.slice(0, 10), wall.slice(11), timeZone), timeZone);
}

/** The first slot after `after` that is not already past. */
async function slotAfter(
  rule: string,
  start: string,
  after: number,
  { now, timeZone }: Present,
): Promise<string | undefined> {
  const { RRuleTemporal } = await import('rrule-temporal');
  const stamp = asUtc(start)
    .toISOString()
    .replace(/[-:]|\.000/g, '');
  const series = new RRuleTemporal({ rruleString: `DTSTART:${stamp}\nRRULE:${rule}`, maxCandidateEvaluations: 50_000 });
  const present = asUtc(isoIn(now, timeZone).slice(0, start.length)).getTime() - 1;
  const next = series.next(new Date(Math.max(after, present)));
  return next ? new Date(next.epochMilliseconds).toISOString().slice(0, start.length) : undefined;
}

/** Starts a series on `due`, or without one on the rule's first occurrence from now. */
export async function startRecurrence(text: string, due: When | undefined, present: Present): Promise<Occurrence> {
  const { now, timeZone } = present;
  try {
    const { rule, time: namedTime } = readRule(text, timeZone);
    const dueTime = due?.kind === 'time' ? due.iso.slice(11, 19) : undefined;
    const time = namedTime ?? dueTime ?? (/HOURLY|BYHOUR|BYMINUTE/.test(rule) ? '00:00:00' : undefined);
    const day = due?.day ?? dayIn(now, timeZone);
    const start = time ? `${day}T${time}` : day;
    // "Every other Monday" counts its weeks from the first Monday to come, not from this week.
    const firstRule = rule.includes('BY') || namedTime ? rule.replace(/;INTERVAL=\d+/, '') : rule;
    const first = await slotAfter(firstRule, start, asUtc(start).getTime() - 1, present);
    if (due && (dueTime || namedTime || !time)) {
      const firstDue = dueTime ? due : whenAt(start, timeZone);
      return { recurrence: { text, rule, start, slot: start }, due: firstDue };
    }
    if (!first) throw invalidRepeat(text, 'never falls on a day to come.');
    const anchor = rule.includes('INTERVAL') || rule.includes('COUNT') ? first : start;
    return { recurrence: { text, rule, start: anchor, slot: first }, due: whenAt(first, timeZone) };
  } catch (error) {
    if (error instanceof AppError && error.code === 'invalid_repeat') throw error;
    const reason = error instanceof AppError ? error.explain() : 'has no occurrence that can be worked out.';
    throw invalidRepeat(text, reason);
  }
}

/** What follows an occurrence that was due on `due`. Missed ones are passed over; undefined when the series ends. */
export async function nextOccurrence(
  recurrence: Recurrence,
  due: When,
  present: Present,
): Promise<Occurrence | undefined> {
  const after = Math.max(asUtc(recurrence.slot).getTime(), asUtc(due.iso.slice(0, 19)).getTime());
  const slot = await slotAfter(recurrence.rule, recurrence.start, after, present);
  return slot ? { recurrence: { ...recurrence, slot }, due: whenAt(slot, present.timeZone) } : undefined;
}
