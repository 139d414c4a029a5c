import { Temporal } from 'temporal-polyfill';
import { AppError } from '../errors.ts';
import { WEEKDAY } from '../languages/en/date-words.ts';
import { TYPED_DATES } from '../languages/en/typed-dates.ts';
import type { DateOrder, Day, DayContext } from './calendar.ts';
import { readDayPhrase } from './days.ts';
import { readInAnyLanguage } from './phrasebook/translate.ts';
import { halves, respell, wholePhrase } from './rules.ts';
import { readDelay, readTime, type TimeOfDay } from './time-of-day.ts';
import { takeZone } from './written-zone.ts';
import { addDays, dayIn, instantAt, isoIn } from './zone.ts';

/** A whole day, or a moment. `day` and `iso` are in the reference's zone; a day's `iso` is the day. */
export type When =
  { kind: 'day'; day: string; iso: string } | { kind: 'time'; day: string; iso: string; instant: Date };

export interface Reference extends Pick<DayContext, 'language' | 'recent' | 'needsYear' | 'weekdayIsAhead'> {
  /** What "tomorrow" is counted from: an instant, or a `YYYY-MM-DD` day such as a meeting's. */
  now: Date | string;
  timeZone: string;
  /** Without it, a date such as 01/02/2027 is refused as ambiguous. */
  order?: DateOrder;
}

const LONGEST_PHRASE = 100;
/** Twice what a date needs in English. Each cut between two words is tried, so a babble of them is costly. */
const MOST_WORDS = 24;
const EXAMPLES =
  'Write it as 2027-01-08 or 2027-01-08T15:00, or as a phrase such as "tomorrow 3pm", "next Friday" or "in 2 hours".';
const BARE_WEEKDAY = wholePhrase(WEEKDAY);

export function dayWhen(day: string): When {
  return { kind: 'day', day, iso: day };
}

export function timeWhen(instant: Date, timeZone: string): When {
  const iso = isoIn(instant, timeZone);
  return { kind: 'time', day: iso.slice(0, 10), iso, instant };
}

/** A cut in the wrong place, as in "January 18 | 2027 3pm", is no reason to refuse the phrase. */
function readDayBeside(dayText: string, clockText: string, context: DayContext): Day | undefined {
  try {
    return readDayPhrase(dayText, context);
  } catch (error) {
    if (readTime(clockText)) throw error;
    return undefined;
  }
}

function findDayAndTime(
  text: string,
  context: DayContext,
): { day: Day; clock: TimeOfDay; rollsBy: number } | undefined {
  const alone = readTime(text);
  if (alone) return { day: context.today, clock: alone, rollsBy: 1 };
  for (const [left, right] of halves(text)) {
    for (const [dayText, clockText] of [
      [left, right],
      [right.replace(/^on /, ''), left],
    ] as const) {
      const day = readDayBeside(dayText, clockText, context);
      const clock = day && readTime(clockText);
      if (clock) return { day, clock, rollsBy: BARE_WEEKDAY.test(dayText) ? 7 : 0 };
    }
  }
  return undefined;
}

/** Imports and models send mostly ISO, which needs none of the grammar. */
function plainIso(phrase: string, timeZone: string): When | undefined {
  const [, day, time] = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d))?$/.exec(phrase) ?? [];
  // Date rolls 30 February over into March, where it should refuse.
  if (!day || addDays(day, 0) !== day) return undefined;
  return time ? timeWhen(new Date(phrase), timeZone) : dayWhen(day);
}

function understand(english: string, { now, timeZone, ...habits }: Reference): When | undefined {
  if (english.split(' ').length > MOST_WORDS) return undefined;
  const text = respell(english, TYPED_DATES);
  const delay = readDelay(text);
  if (delay !== undefined)
    return typeof now === 'string' ? undefined : timeWhen(new Date(now.getTime() + delay), timeZone);

  const today = Temporal.PlainDate.from(typeof now === 'string' ? now : dayIn(now, timeZone));
  const wholeDay = readDayPhrase(text, { ...habits, today });
  const skipsToday = habits.weekdayIsAhead && BARE_WEEKDAY.test(text) && wholeDay?.equals(today);
  if (wholeDay) return dayWhen(wholeDay.add({ weeks: skipsToday ? 1 : 0 }).toString());

  const { zone, rest } = takeZone(text);
  const found = findDayAndTime(rest, { ...habits, today });
  if (!found) return undefined;
  const { day, clock, rollsBy } = found;
  const skipped = habits.weekdayIsAhead && rollsBy === 7 && day.equals(today) ? 7 : 0;
  const after = (days: number): Date =>
    instantAt(addDays(day.toString(), skipped + days + Number(clock.nextDay)), clock.time, zone ?? timeZone);
  // "9am" and "Monday 9am" mean the next one once this one has passed.
  // Another zone may still be in the day before.
  const instant = zone && rollsBy === 1 && after(-1) >= new Date(now) ? after(-1) : after(0);
  return timeWhen(typeof now !== 'string' && !habits.recent && instant < now ? after(rollsBy) : instant, timeZone);
}

/** Reads ISO 8601 or an everyday phrase in any of our languages. Every word must be understood. */
export function readWhen(phrase: string, reference: Reference): When {
  const quoted = JSON.stringify(phrase.slice(0, LONGEST_PHRASE));
  try {
    const when =
      phrase.length <= LONGEST_PHRASE
        ? (plainIso(phrase, reference.timeZone) ??
          readInAnyLanguage(phrase, reference.language, (english, language) =>
            understand(english, { ...reference, language }),
          ))
        : undefined;
    if (when && /^(19|2\d)\d\d-/.test(when.day)) return when;
  } catch (error) {
    if (error instanceof AppError) throw new AppError(error.code, `${quoted} ${error.message}`, error.advice);
    if (!(error instanceof RangeError)) throw error;
    throw new AppError('invalid_date', `${quoted} names a day, time or zone that does not exist.`, { fix: EXAMPLES });
  }
  throw new AppError('invalid_date', `${quoted} was not understood in full as a date.`, { fix: EXAMPLES });
}

/** As `readWhen`, with undefined for a phrase that it refuses. */
export function tryReadWhen(phrase: string, reference: Reference): When | undefined {
  try {
    return readWhen(phrase, reference);
  } catch (error) {
    if (error instanceof AppError) return undefined;
    throw error;
  }
}
