import { Temporal } from 'temporal-polyfill';
import { AppError } from '../errors.ts';
import { LATER } from './days-cjk.ts';
import { CJK_COUNT, COUNT, count, firstMatch, type Rule, tidy, whole } from './words.ts';

export interface Clock {
  /** `HH:MM:SS`. */
  time: string;
  /** Midnight, and the small hours of "tonight", belong to the next date. */
  nextDay: boolean;
}

type Period = 'am' | 'noon' | 'pm' | 'night';
/** The words for a part of the day, and the hour meant when none is given. */
const PERIODS: [Period, string, number][] = [
  ['am', 'am|morning|午前中|午前|朝|오전중|오전|아침|새벽|上午|早上|早晨|凌晨', 9],
  ['noon', 'lunchtime|正午|お昼|昼|정오|낮|점심|中午', 12],
  ['pm', 'pm|afternoon|午後|오후|下午', 15],
  ['night', 'evening|夕方|저녁|傍晚', 18],
  ['night', 'night|深夜|夜|晩|밤|晚上', 20],
];
const PERIOD = `(${PERIODS.map(([, words]) => words).join('|')})`;
const periodOf = (word = ''): (typeof PERIODS)[number] | undefined =>
  PERIODS.find(([, words]) => words.split('|').includes(word));

function hourOfDay(written: string, period?: Period): number {
  const hour = count(written);
  if (!period) {
    // Nobody means 03:00 by "at 3", and reading it as 15:00 would be a guess.
    if (hour < 1 || hour > 6 || written.startsWith('0')) return hour;
    throw new AppError('ambiguous_date', 'could be in the morning or the afternoon.', {
      fix: `Add am or pm, or write 0${hour}:00 or ${hour + 12}:00.`,
    });
  }
  if (hour > 12) return period === 'am' ? Number.NaN : hour;
  if (period === 'am') return hour % 12;
  if (period === 'noon' && hour >= 10) return hour;
  return (hour % 12) + (period === 'night' && hour % 12 < 4 ? 24 : 12);
}

function clock(hour: number, minute = 0, second = 0): Clock {
  const nextDay = hour >= 24 && hour < 30;
  const time = Temporal.PlainTime.from({ hour: nextDay ? hour - 24 : hour, minute, second }, { overflow: 'reject' });
  return { time: time.toString(), nextDay };
}

function spoken(period?: string, hour = '', minute = '0', second = '0'): Clock {
  return clock(hourOfDay(hour, periodOf(period)?.[0]), count(minute), count(second));
}

const DIGITS = '(\\d{1,2})(?::(\\d\\d)(?::(\\d\\d)(?:\\.\\d+)?)?)?';
const FRACTIONS: Record<string, string> = { 半: '30', 반: '30', 一刻: '15', 三刻: '45' };

const CLOCKS: Rule<undefined, Clock>[] = [
  [whole('(?:12 ?)?noon|midday'), () => clock(12)],
  [
    whole('(half|quarter) past (\\d{1,2}) ?([ap]m)?'),
    ([part, h, period]) => spoken(period, h, part === 'half' ? '30' : '15'),
  ],
  [whole('midnight|자정|午夜'), () => clock(24)],
  [whole(`(?![ap]m)(?:in the )?${PERIOD}`), ([word]) => clock(periodOf(word)?.[2] ?? Number.NaN)],
  [whole(`${DIGITS}(?: o'clock)? ?(?:in the |at )?${PERIOD}`), ([h, m, s, period]) => spoken(period, h, m, s)],
  [whole('(\\d{1,2})\\.(\\d\\d) ?([ap]m)'), ([h, m, period]) => spoken(period, h, m)],
  [whole(`${PERIOD}(?: at)? ?${DIGITS}`), ([period, h, m, s]) => spoken(period, h, m, s)],
  [whole(`(?:evening|night)(?: at)? ${DIGITS} ?pm`), ([h, m, s]) => spoken('pm', h, m, s)],
  [whole(`morning(?: at)? ${DIGITS} ?am`), ([h, m, s]) => spoken('am', h, m, s)],
  // Seconds mark a machine's 24-hour clock.
  [whole('(\\d{1,2}):(\\d\\d):(\\d\\d)(?:\\.\\d+)?'), ([h, m, s]) => clock(count(h), count(m), count(s))],
  [whole("(\\d{1,2}):(\\d\\d)|at (\\d{1,2})(?: o'clock)?"), ([h, m, bare]) => spoken(undefined, h ?? bare, m)],
  [
    whole(`(?:${PERIOD}の?)?${CJK_COUNT}[時时点點시](?:[钟鐘整]|(半|반|一刻|三刻)|${CJK_COUNT}[分분]?)?`),
    ([period, h, fraction = '', m]) => spoken(period, h, FRACTIONS[fraction] ?? m),
  ],
];

/** Reads a whole `tidy` phrase as a time of day. */
export function readClock(text: string): Clock | undefined {
  return (
    firstMatch(CLOCKS, text, undefined) ?? firstMatch(CLOCKS, text.replace(/^(at |by |@ ?|[の的])/, ''), undefined)
  );
}

/** `HH:MM:SS` for a phrase that is only a time within its own day. */
export function readTimeOfDay(phrase: string): string | undefined {
  try {
    const read = readClock(tidy(phrase).replace(/[に에]$/, ''));
    return read && !read.nextDay ? read.time : undefined;
  } catch (error) {
    if (error instanceof AppError || error instanceof RangeError) return undefined;
    throw error;
  }
}

const span = (hours = '0', minutes = '0', seconds = '0'): number =>
  ((count(hours) * 60 + count(minutes)) * 60 + count(seconds)) * 1000;
const ENGLISH_SPAN = `(?=.)(?:${COUNT} ?(?:hours?|hrs?|h) ?(?:and )?)?(?:${COUNT} ?(?:minutes?|mins?|m) ?)?(?:${COUNT} ?(?:seconds?|secs?|s))?`;

const DELAYS: Rule<undefined, number>[] = [
  [whole('now|今|지금|现在|現在'), () => 0],
  [whole(`in half an hour|半[个個]?小[时時]${LATER}`), () => span('0', '30')],
  [whole(`in ${COUNT}(?:(?:\\.5| and a half) ?(?:hours?|hrs?|h)| hours? and a half)`), ([hours]) => span(hours, '30')],
  [whole(`${CJK_COUNT}(?:[个個]半小[时時]|시간반)${LATER}`), ([hours]) => span(hours, '30')],
  [whole(`in ${ENGLISH_SPAN}`), (parts) => span(...parts)],
  [whole(`(?!from|later)${ENGLISH_SPAN} ?(?:from now|later)`), (parts) => span(...parts)],
  [
    whole(
      `(?=${CJK_COUNT})(?:${CJK_COUNT}(?:時間|[个個]?小[时時]|시간))?(?:${CJK_COUNT}(?:分[钟鐘]?|분))?(?:${CJK_COUNT}[秒초])?${LATER}`,
    ),
    ([, ...parts]) => span(...parts),
  ],
];

/** Reads a whole `tidy` phrase such as "in 20 minutes" or 2時間後 as milliseconds from now. */
export function readDelay(text: string): number | undefined {
  return firstMatch(DELAYS, text, undefined);
}

const DAYS = whole(`${COUNT} ?(?:(weeks?)|days?)|${CJK_COUNT}(?:(週間|[周週]|주일?)|[日天일])`);

/** Reads "30 minutes", "1h 30m", "2 days" or 2時間 as milliseconds. */
export function readDuration(phrase: string): number | undefined {
  const text = tidy(phrase);
  const days = DAYS.exec(text);
  const duration = days
    ? count(days[1] ?? days[3]) * span(days[2] || days[4] ? '168' : '24')
    : (readDelay(`in ${text}`) ?? readDelay(`${text}後`));
  return Number.isNaN(duration) ? undefined : duration;
}
