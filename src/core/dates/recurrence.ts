import { AppError } from '../errors.ts';
import { dayWhen, timeWhen, type When } from './read.ts';
import { invalidRepeat, readRule } from './rrule.ts';
import { dayIn, instantAt, isoIn, startOfDay } from './zone.ts';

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

/** A rule that never matches must not hold the server up. Four years of days still reach a 29 February. */
const WORK_LIMITS = { maxIterations: 1500, maxCandidateEvaluations: 50_000 };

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
  const series = new RRuleTemporal({ rruleString: `DTSTART:${stamp}\nRRULE:${rule}`, ...WORK_LIMITS });
  const present = asUtc(isoIn(now, timeZone).slice(0, start.length)).getTime() - 1;
  const next = series.next(new Date(Math.max(after, present)));
  return next ? new Date(next.epochMilliseconds).toISOString().slice(0, start.length) : undefined;
}

async function begin(text: string, due: When | undefined, present: Present, current?: When): Promise<Occurrence> {
  const { now, timeZone } = present;
  const { rule, time: namedTime, from: namedStart } = readRule(text, present);
  const from = due ?? namedStart ?? current;
  const ownTime = from?.kind === 'time' ? from.iso.slice(11, 19) : undefined;
  const time = namedTime ?? ownTime ?? (/HOURLY|BYHOUR|BYMINUTE/.test(rule) ? '00:00:00' : undefined);
  const day = from?.day ?? dayIn(now, timeZone);
  const start = time ? `${day}T${time}` : day;
  const justBefore = asUtc(start).getTime() - 1;
  // A series that started in the past keeps its rhythm.
  const startsBefore = !due && namedStart && namedStart.day < dayIn(now, timeZone);
  const asOf = startsBefore ? { timeZone, now: startOfDay(day, timeZone) } : present;
  // "Every other Monday" counts its weeks from the first Monday to come, not from this week.
  const firstRule = rule.includes('BY') || (namedTime && !namedStart) ? rule.replace(/;INTERVAL=\d+/, '') : rule;
  const first = await slotAfter(firstRule, start, justBefore, asOf);
  if (!first && !(due && /COUNT|UNTIL/.test(rule))) throw invalidRepeat(text, 'never falls on a day to come.');
  if (!first || (due && (ownTime || namedTime || !time))) {
    return {
      recurrence: { text, rule, start, slot: start },
      due: due?.kind === 'time' ? due : whenAt(start, timeZone),
    };
  }
  const anchor = /INTERVAL|COUNT/.test(rule) ? first : start;
  const slot = startsBefore ? await slotAfter(rule, anchor, justBefore, present) : first;
  if (!slot) throw invalidRepeat(text, 'never falls on a day to come.');
  return { recurrence: { text, rule, start: anchor, slot }, due: whenAt(slot, timeZone) };
}

/**
 * Starts a series on `due`. Without one, it starts on the rule's first occurrence from `from`
 * (the date that the task already has) or from now.
 */
export async function startRecurrence(
  text: string,
  due: When | undefined,
  present: Present,
  from?: When,
): Promise<Occurrence> {
  try {
    return await begin(text, due, present, from);
  } catch (error) {
    if (error instanceof AppError && error.code === 'invalid_repeat') throw error;
    throw invalidRepeat(
      text,
      error instanceof AppError ? error.explain() : 'has no occurrence that can be worked out.',
    );
  }
}

/** What follows an occurrence that was due on `due`. Missed ones are passed over; undefined when the series ends. */
export async function nextOccurrence(
  recurrence: Recurrence,
  due: When,
  present: Present,
): Promise<Occurrence | undefined> {
  const after = Math.max(asUtc(recurrence.slot).getTime(), asUtc(due.iso.slice(0, 19)).getTime());
  const slot = await slotAfter(recurrence.rule, recurrence.start, after, present).catch(() => {
    throw invalidRepeat(recurrence.text, 'has no next occurrence that can be worked out; change or clear it.');
  });
  return slot ? { recurrence: { ...recurrence, slot }, due: whenAt(slot, present.timeZone) } : undefined;
}
