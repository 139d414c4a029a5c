import { LRUCache } from 'lru-cache';
import { addDays, tryReadWhen } from '../../../../core/dates/index.ts';
import { after, before, either, type Span, spanOf } from '../text/patterns.ts';
import { lastDayOf, toDay, toIso, weekdayOf } from './days.ts';
import type { DateValue, Figure } from './types.ts';

/** The meeting's day, if the note gives it. */
export type Today = string | null;

/** Without a meeting day, phrases are counted from any one day, so that "tomorrow" still equals 明日. */
const ANY_WEDNESDAY = '2001-08-08';
const WEEKDAY = '(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:mon|tues?|weds?|thu(?:rs?)?|fri)\\b)';
const CJK_WEEKDAY =
  '(?:[月火水木金土日]曜日?|[월화수목금토일]요일|(?<![每\\d])(?:周|週|星期|礼拜)[一二三四五六日天](?![次下起直]))';
const CJK_WEEK = '(?:再来週|[先今来]週|(?:지난|이번|다다음|다음) ?주|차주|금주|(?:下下|[上这本下])个?(?:周|星期|礼拜))';
const CJK_MONTH = '(?:再来月|[今来]月|(?:이번|다음) ?달|(?<![가-힣])이달(?=[ 말중에까])|(?:[这本下])个?月)';
const PHRASE = new RegExp(
  `\\b${either(`
    (?:this|next|last) week,? (?:on )?${WEEKDAY} | ${WEEKDAY},? (?:of )?(?:this|next|last) week
    (?:(?:this coming|this|next|last|coming) )?${WEEKDAY}s? | week after next | day (?:after tomorrow|before yesterday) | tomorrow | yesterday
    today | tonight | this (?:morning|afternoon|evening) | end of (?:the |this |next )?(?:day|week|month|year) | eo[dwm]
    (?:month|year)[ -]end | (?:this|next|last) (?:week|wk|month|year|yr)`)}\\b|${either(`
    ${CJK_WEEK} ?[の的]?(?:${CJK_WEEKDAY}|[一二三四五六日天](?![次下起直])|[中内末]|중|내|안|말)? | ${CJK_WEEKDAY}
    ${CJK_MONTH} ?[の的]?(?:\\d{1,2} ?[日号일]|月?[末底]|말|[中内])? | 月[末底] | 월말 | 年[末底内] | 연말
    一昨日 | 昨日 | 今日 | 本日 | 明後日 | 明日 | あした | あさって | 그저께 | 어제 | 오늘 | 금일 | (?:내일 ?)?모레 | 내일
    昨天 | 今天 | [今明]晚 | 明早 | 明天 | 大?后天 | [今来去昨明]年 | 올해 | 내년 | 작년`)}`,
  'gi',
);
const NAMES_WEEKDAY = new RegExp(`\\b${WEEKDAY}|${CJK_WEEKDAY}`, 'i');
const BARE_WEEKDAY = new RegExp(`^(?:${WEEKDAY}|${CJK_WEEKDAY})$`, 'i');
const WEEK = new RegExp(`^(?:\\w+ week|week after next|${CJK_WEEK} ?[中内중내안]?)$`, 'i');
const MONTH = new RegExp(`^(?:\\w+ month|${CJK_MONTH}[中内]?)$`, 'i');
const YEAR = /^(?:(next|[来明내])|(last|[去昨작])|this|今|올) ?(?:year|[年년해])$/i;
const PAST = /\b(?:was|were|did|had|went|since|\w{3,}ed)\b|した|[었았했였]|了/i;
const FUTURE =
  /\b(?:will|can|could|should|going|by|until|due|for|to|before|let's|need|agreed|decided|planned|scheduled|booked)\b|\b(?:is|are|be) (?:\w+ed|on)\b|'ll|まで|ます|予定|ことに|겠|까지|예정|기로|게요|前|将|会|定/i;
/** Minutes say "today" and "this week" of the meeting itself, which needs no backing. */
const OF_THE_MEETING =
  /^(?:to(?:day|night)|this (?!\w+day)|今[日天晚年週月]$|本[日周月]$|这个?[周月]$|오늘|금일|올해|이번 ?[주달]$)/i;
const SAID_OTHERWISE: [RegExp, string][] = [
  [/^(?:tonight|this (?:morning|afternoon|evening)|今晚)$/, 'today'],
  [/^明[早晚]$/, 'tomorrow'],
  [/^(month|year)[ -]end$/, 'end of $1'],
  [/^this (week|month)$/, 'today'],
  [/^week after next$/, 'in 2 weeks'],
  [/^last week$/, '1 week ago'],
  [/^last month$/, '1 month ago'],
  [/^(.+月)中$/, '$1末'],
];
const IN_FULL: Record<string, string> = { wk: 'week', yr: 'year', weds: 'wed', 이달: '이번 달' };
const resolved = new LRUCache<string, string>({ max: 2000 });

function resolve(phrase: string, today: Today): string {
  const key = `${today} ${phrase}`;
  let day = resolved.get(key);
  if (day === undefined) {
    const plain = SAID_OTHERWISE.reduce((text, [from, to]) => text.replace(from, to), phrase);
    day = tryReadWhen(plain, { now: today ?? ANY_WEDNESDAY, timeZone: 'UTC' })?.day ?? '';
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
function tenseAt(text: string, { start, end }: Span): Tense {
  const reviewed =
    after(text, end).startsWith("'s") &&
    /\b(?:review|recap|post-?mortem|since|after|from)\b/i.test(before(text, start));
  if (!reviewed && !PAST.test(text)) return 'ahead';
  const lookedBack = reviewed && !/\b(?:after|from)\b/i.test(before(text, start));
  return !lookedBack && FUTURE.test(text) ? 'mixed' : 'past';
}

function read(phrase: string, today: Today, tense: Tense): DateValue | undefined {
  const now = today ?? ANY_WEDNESDAY;
  const year = YEAR.exec(phrase);
  if (year) return { readings: [{ year: toDay(now).year + (year[1] ? 1 : year[2] ? -1 : 0) }], relative: true };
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
    if (day === now) date.readings.push(toDay(addDays(day, 7)));
  } else if (WEEK.test(phrase)) date.period = [addDays(day, 1 - weekdayOf(day)), addDays(day, 7 - weekdayOf(day))];
  else if (MONTH.test(phrase)) {
    const { year, month } = toDay(day);
    date.period = [toIso({ year, month, day: 1 }) ?? day, toIso({ year, month, day: lastDayOf(year, month) }) ?? day];
  }
  // What is due "next week" is due by its Friday.
  if (date.period && WEEK.test(phrase)) date.readings.unshift(toDay(addDays(date.period[0], 4)));
  return date;
}

function inFull(phrase: string): string {
  return phrase
    .toLowerCase()
    .replace(/days$/, 'day')
    .replace(/\b(?:wk|yr|weds)\b|이달/, (short) => IN_FULL[short] ?? short);
}

export function findRelativeDates(text: string, today: Today): Figure[] {
  return [...text.matchAll(PHRASE)].flatMap((match) => {
    const span = spanOf(match);
    if (/^(?:mon|tue|wed|thu|fri)$/.test(match[0]) && !/\b(?:by|on|due) $/.test(before(text, span.start))) return [];
    if (/^today$/i.test(match[0]) && /(?:day|week|month)s? from $/.test(before(text, span.start))) return [];
    const date = read(inFull(match[0]), today, tenseAt(text, span));
    const weak =
      /days$/i.test(match[0]) ||
      OF_THE_MEETING.test(inFull(match[0])) ||
      (/^(?:'s|の)/.test(after(text, span.end, 2)) && !date?.weekday);
    return date ? [{ kind: 'date' as const, ...span, text: match[0], values: [], date, weak }] : [];
  });
}
