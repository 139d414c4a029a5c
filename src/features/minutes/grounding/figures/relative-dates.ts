import { LRUCache } from 'lru-cache';
import { addDays, findDayPhrases, tryReadWhen } from '../../../../core/dates/index.ts';
import { type Respelling, respell, wholePhrase } from '../../../../core/dates/rules.ts';
import { relativeUnit, unitsAhead, WEEKDAY } from '../../../../core/languages/en/date-words.ts';
import { after, before, type Span } from '../../../../core/spans.ts';
import type { Sentence } from './cues.ts';
import { lastDayOf, toDay, toIso, weekdayOf } from './days.ts';
import type { DateValue, Figure } from './types.ts';

/** The meeting's day, if the note gives it. */
export type Today = string | null;

/** Without a meeting day, phrases are counted from any one day, so that "tomorrow" still equals "morgen". */
const ANY_WEDNESDAY = '2001-08-08';
const NAMES_WEEKDAY = new RegExp(`\\b${WEEKDAY}\\b`);
const BARE_WEEKDAY = wholePhrase(WEEKDAY);
const WEEK = wholePhrase(`(?:within )?${relativeUnit('week')}`);
const MONTH = wholePhrase(`(?:within )?${relativeUnit('month')}`);
const YEAR = wholePhrase(relativeUnit('year'));
/** Minutes say "today" and "this week" of the meeting itself, which needs no backing. */
const OF_THE_MEETING = wholePhrase('today|this (?:week|month|quarter|year)');
const SAID_OTHERWISE: Respelling[] = [
  [/^(?:tonight|this (?:morning|afternoon|evening))$/, 'today'],
  [/ (?:in the|at) \w+$/, ''],
  [/^(\D+day)s$/, '$1'],
  [/\bwk$/, 'week'],
  [/\byr$/, 'year'],
];
const resolved = new LRUCache<string, string>({ max: 2000 });

function resolve(phrase: string, today: Today): string {
  const key = `${today} ${phrase}`;
  let day = resolved.get(key);
  if (day === undefined) {
    day =
      tryReadWhen(/^this (?:week|month)$/.test(phrase) ? 'today' : phrase, {
        now: today ?? ANY_WEDNESDAY,
        timeZone: 'UTC',
      })?.day ?? '';
    resolved.set(key, day);
  }
  return day;
}

export function dateAhead(phrase: string, today: Today): DateValue | undefined {
  const day = resolve(phrase, today);
  return day ? { readings: [toDay(day)], relative: true } : undefined;
}

type Tense = 'past' | 'mixed' | 'ahead';

/** Whether "Tuesday" is the one gone by. Any sign of the future, or of a plan, leaves it ahead. */
function tenseAt({ folded: text, cues }: Sentence, { start, end }: Span): Tense {
  const reviewed =
    after(text, end).startsWith("'s") &&
    /\b(?:review|recap|post-?mortem|since|after|from)\b/i.test(before(text, start));
  const isPast = cues.occurs('past', text);
  if (isPast === undefined) return 'mixed';
  if (!reviewed && !isPast) return 'ahead';
  const lookedBack = reviewed && !/\b(?:after|from)\b/i.test(before(text, start));
  return !lookedBack && cues.occurs('future', text) ? 'mixed' : 'past';
}

function read(phrase: string, today: Today, tense: Tense): DateValue | undefined {
  const now = today ?? ANY_WEDNESDAY;
  if (YEAR.test(phrase)) return { readings: [{ year: toDay(now).year + unitsAhead(phrase) }], relative: true };
  const day = resolve(phrase, today);
  if (!day) return undefined;
  const date: DateValue = { readings: [toDay(day)], relative: true };
  if (NAMES_WEEKDAY.test(phrase)) {
    [date.weekday, date.anyWeek] = [weekdayOf(day), BARE_WEEKDAY.test(phrase)];
    // People disagree on which Friday "next Friday" is, and "on Friday" may have passed.
    const earlier = addDays(day, -7);
    if (date.anyWeek && tense === 'past') date.readings.unshift(toDay(earlier));
    else if (date.anyWeek ? tense === 'mixed' : /^next (?!week)/.test(phrase) && earlier > now)
      date.readings.push(toDay(earlier));
    if (day === now || (phrase.endsWith('after today') && weekdayOf(day) > weekdayOf(now)))
      date.readings.push(toDay(addDays(day, 7)));
  } else if (WEEK.test(phrase)) date.period = [addDays(day, 1 - weekdayOf(day)), addDays(day, 7 - weekdayOf(day))];
  else if (MONTH.test(phrase)) {
    const { year, month } = toDay(day);
    date.period = [toIso({ year, month, day: 1 }) ?? day, toIso({ year, month, day: lastDayOf(year, month) }) ?? day];
  }
  // What is due "next week" is due by its Friday.
  if (date.period && WEEK.test(phrase)) date.readings.unshift(toDay(addDays(date.period[0], 4)));
  return date;
}

export function findRelativeDates(sentence: Sentence): Figure[] {
  const { text, language, today } = sentence;
  return findDayPhrases(text, language).flatMap(({ value, doubtful, ...span }): Figure[] => {
    const [written, left] = [text.slice(span.start, span.end), before(text, span.start)];
    if (/^(?:mon|tue|wed|thu|fri)$/.test(written) && !/\b(?:by|on|due) $/.test(left)) return [];
    if (value === 'today' && /(?:day|week|month)s? from $/.test(left)) return [];
    const phrase = respell(value, SAID_OTHERWISE);
    const date = read(phrase, today, tenseAt(sentence, span));
    // "Mondays" is a habit, and "tomorrow's release" a name.
    const isName = sentence.cues.follows('possessive', after(text, span.end, 3)) !== undefined && !date?.weekday;
    const weak = doubtful || /^\D+days$/.test(value) || OF_THE_MEETING.test(phrase) || isName;
    return date ? [{ kind: 'date', ...span, text: written, values: [], date, weak }] : [];
  });
}
