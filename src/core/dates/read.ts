import { Temporal } from 'temporal-polyfill';
import { AppError } from '../errors.ts';
import type { DateOrder, Day, DayContext } from './calendar.ts';
import { type Clock, readClock, readDelay } from './clock.ts';
import { readDayPhrase } from './days.ts';
import { CJK_WEEKDAY, tidy, WEEKDAY, whole } from './words.ts';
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
const EXAMPLES =
  'Use YYYY-MM-DD, an ISO 8601 time, or a phrase such as "tomorrow 3pm", "next Friday", "in 2 hours", 明日, 다음 주 화요일 or 下周五.';
const DEADLINE_WORDS =
  /^(?:due )?(?:by |on |until |till )?(?:截止到?|截至)?|(?:までに?|迄|(?<=日)中に?|(?:頃|ごろ)に?|に|까지|(?<=오늘|내일)(?:중|안에|내로)|(?<=[주달]내)로|(?:쯤|경)?에|쯤|중으로|左右|之前|以前|(?<![0-9一二三四五六七八九十两][日天])前|(?<=月.{1,3}日)前)$/g;
/** Short forms, spelled out as the rules know them. */
const CONTRACTIONS: [RegExp, string][] = [
  [/^(?:at )?midnight tonight$|^tonight (?:at )?midnight$/, 'today midnight'],
  [/^last night/, 'yesterday night'],
  [/\b(?:cob|close of business)\b/, 'eod'],
  [/下班$/, ''],
  [/^(.+ )?tonight/, 'today $1night'],
  [/^(.+ )?this (morning|afternoon|evening)/, 'today $1$2'],
  [/^(?:eod|end of (?:the )?day) (?:on )?(.+)|^(.+) (?:by )?(?:eod|end of day)$/, '$1$2'],
  [/a fortnight/, '2 weeks'],
  [/時間半/, '時間30分'],
  [/^今[夜晩]/, '今日夜'],
  [/^([今明])朝/, '$1日朝'],
  [/^明晩/, '明日夜'],
  [/욜/, '요일'],
  [/^([今明])晚/, '$1天晚上'],
  [/^([今明])早/, '$1天早上'],
  [/^(\d{4}-\d\d-\d\d)t/, '$1 '],
  [/(\dpm|\d pm) night$/, '$1'],
];
const ZONE =
  /(?<=:\d\d(?:\.\d+)?|[ap]m) ?(?:(?:utc|gmt)?([+-]\d\d(?::?\d\d)?|(?<=utc|gmt)[+-]\d(?::\d\d)?)(?:\[[\w/+-]+\])?|z|utc|gmt| ([a-z]+\/[a-z_/-]+|[ep][sd]?t|[jk]st|ces?t))$/;
/** People say EST all year round, and mean the clocks of New York. CST, IST and BST each name several zones. */
const SHORT_ZONES: [RegExp, string][] = [
  [/^e[sd]?t$/, 'America/New_York'],
  [/^p[sd]?t$/, 'America/Los_Angeles'],
  [/^ces?t$/, 'Europe/Berlin'],
  [/^jst$/, 'Asia/Tokyo'],
  [/^kst$/, 'Asia/Seoul'],
  [/(?<=^[+-])(?=\d(?::|$))/, '0'],
];
const BARE_WEEKDAY = whole(`${WEEKDAY}|${CJK_WEEKDAY}`);

export function dayWhen(day: string): When {
  return { kind: 'day', day, iso: day };
}

export function timeWhen(instant: Date, timeZone: string): When {
  const iso = isoIn(instant, timeZone);
  return { kind: 'time', day: iso.slice(0, 10), iso, instant };
}

/** Every way to cut a phrase in two without cutting a number, an English word or a Chinese weekday. */
export function* halves(text: string): Generator<[string, string]> {
  for (let at = 1; at < text.length; at++) {
    const around = text.slice(at - 1, at + 1);
    if (!/^[!-~]{2}$|^[十周週期拜][一二三四五六七八九]$/.test(around) || around[0] === ')')
      yield [text.slice(0, at).trim(), text.slice(at).trim()];
  }
}

/** A cut in the wrong place, as in "January 18 | 2027 3pm", is no reason to refuse the phrase. */
function readDayBeside(dayText: string, clockText: string, context: DayContext): Day | undefined {
  try {
    return readDayPhrase(dayText, context);
  } catch (error) {
    if (readClock(clockText)) throw error;
    return undefined;
  }
}

function findDayAndClock(text: string, context: DayContext): { day: Day; clock: Clock; rollsBy: number } | undefined {
  const alone = readClock(text);
  if (alone) return { day: context.today, clock: alone, rollsBy: 1 };
  for (const [left, right] of halves(text)) {
    for (const [dayText, clockText] of [
      [left, right],
      [right.replace(/^on /, ''), left],
    ] as const) {
      const day = readDayBeside(dayText, clockText, context);
      const clock = day && readClock(clockText);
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

function understand(phrase: string, { now, timeZone, ...habits }: Reference): When | undefined {
  const text = CONTRACTIONS.reduce(
    (result, [from, to]) => result.replace(from, to),
    tidy(phrase).replace(DEADLINE_WORDS, ''),
  );
  const delay = readDelay(text);
  if (delay !== undefined)
    return typeof now === 'string' ? undefined : timeWhen(new Date(now.getTime() + delay), timeZone);

  const zone = ZONE.exec(text);
  const writtenZone = zone
    ? SHORT_ZONES.reduce((name, [from, to]) => name.replace(from, to), zone[1] ?? zone[2] ?? 'UTC')
    : timeZone;
  const today = Temporal.PlainDate.from(typeof now === 'string' ? now : dayIn(now, timeZone));
  const wholeDay = readDayPhrase(text, { ...habits, today });
  const skipsToday = habits.weekdayIsAhead && BARE_WEEKDAY.test(text) && wholeDay?.equals(today);
  if (wholeDay) return dayWhen(wholeDay.add({ weeks: skipsToday ? 1 : 0 }).toString());

  const found = findDayAndClock(text.slice(0, zone?.index), { ...habits, today });
  if (!found) return undefined;
  const { day, clock, rollsBy } = found;
  const after = (days: number): Date =>
    instantAt(addDays(day.toString(), days + Number(clock.nextDay)), clock.time, writtenZone);
  // "9am" and "Monday 9am" mean the next one once this one has passed.
  // Another zone may still be in the day before.
  const instant = zone && rollsBy === 1 && after(-1) >= new Date(now) ? after(-1) : after(0);
  return timeWhen(typeof now !== 'string' && !habits.recent && instant < now ? after(rollsBy) : instant, timeZone);
}

/** Reads ISO 8601 or an everyday phrase in English, Japanese, Korean or Chinese. Every word must be understood. */
export function readWhen(phrase: string, reference: Reference): When {
  const quoted = JSON.stringify(phrase.slice(0, LONGEST_PHRASE));
  try {
    const when =
      phrase.length <= LONGEST_PHRASE
        ? (plainIso(phrase, reference.timeZone) ?? understand(phrase, reference))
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
