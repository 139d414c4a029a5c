import { setImmediate } from 'node:timers/promises';
import { AppError } from '../errors.ts';
import type { Language } from '../languages/codes.ts';
import { dayWhen, timeWhen, type When } from './read.ts';
import { invalidRepeat, readRule } from './rrule.ts';
import { firstSlotAfter } from './slots.ts';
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
  /** The next one is counted from the day on which this one is done. */
  fromCompletion?: true;
}

export interface Occurrence {
  recurrence: Recurrence;
  due: When;
}

interface Present {
  now: Date;
  timeZone: string;
  language?: Language;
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
  // Others get their turn between the rules of a batch or an import.
  await setImmediate();
  const present = asUtc(isoIn(now, timeZone).slice(0, start.length)).getTime() - 1;
  const next = firstSlotAfter(rule, asUtc(start).getTime(), Math.max(after, present));
  return next === undefined ? undefined : new Date(next).toISOString().slice(0, start.length);
}

async function begin(text: string, due: When | undefined, present: Present, current?: When): Promise<Occurrence> {
  const { now, timeZone } = present;
  const { rule, time: namedTime, from: namedStart, fromCompletion } = readRule(text, present);
  const named = { text, rule, ...(fromCompletion && { fromCompletion }) };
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
      recurrence: { ...named, start, slot: start },
      due: due?.kind === 'time' ? due : whenAt(start, timeZone),
    };
  }
  const anchor = /INTERVAL|COUNT/.test(rule) ? first : start;
  const slot = startsBefore ? await slotAfter(rule, anchor, justBefore, present) : first;
  if (!slot) throw invalidRepeat(text, 'never falls on a day to come.');
  return { recurrence: { ...named, start: anchor, slot }, due: whenAt(slot, timeZone) };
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

/** Today at the series' own time of day, or this minute for one that counts hours. */
function completedAt({ rule, start }: Recurrence, { now, timeZone }: Present): string {
  const wall = isoIn(now, timeZone);
  return rule.includes('HOURLY') ? `${wall.slice(0, 16)}:00` : wall.slice(0, 10) + start.slice(10);
}

/** What follows an occurrence that was due on `due`. Missed ones are passed over; undefined when the series ends. */
export async function nextOccurrence(
  recurrence: Recurrence,
  due: When,
  present: Present,
): Promise<Occurrence | undefined> {
  const { rule, fromCompletion } = recurrence;
  const start = fromCompletion ? completedAt(recurrence, present) : recurrence.start;
  const after = fromCompletion
    ? asUtc(start).getTime()
    : Math.max(asUtc(recurrence.slot).getTime(), asUtc(due.iso.slice(0, 19)).getTime());
  const slot = await slotAfter(rule, start, after, present).catch(() => {
    throw invalidRepeat(recurrence.text, 'has no next occurrence that can be worked out; change or clear it.');
  });
  return slot ? { recurrence: { ...recurrence, start, slot }, due: whenAt(slot, present.timeZone) } : undefined;
}
