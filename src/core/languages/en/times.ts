import { anywhere, type Respelling, type Rule, type Surroundings, wholePhrase } from '../../dates/rules.ts';
import type { Period, WrittenTime } from '../../dates/written-time.ts';
import { COUNT, count } from './date-words.ts';
import { SMALL_NUMBER } from './numbers.ts';

/** "3", "three" */
const HOUR = `(\\d{1,2}|${SMALL_NUMBER})`;
/** "p.m.", "in the evening" */
const PERIOD = ' ?([ap]\\.?m\\b\\.?|in the (?:morning|afternoon|evening)|at (?:night|lunchtime))';
/** 15:00, 15:00:30.5 */
export const DIGITAL = '(?<![\\d:])(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:\\.\\d+)?)?(?!\\d)';

function periodOf(words?: string): Period | undefined {
  if (!words) return undefined;
  if (/^a\.?m|morning/i.test(words)) return 'am';
  return /lunch/i.test(words) ? 'noon' : /evening|night/i.test(words) ? 'night' : 'pm';
}

export function writtenTime([hour = '', minute = '0', second, period]: (string | undefined)[]): WrittenTime {
  return {
    hour: count(hour),
    minute: count(minute),
    second: second ? count(second) : undefined,
    period: periodOf(period),
    padded: hour.startsWith('0'),
  };
}

export const TIMES: Rule<Surroundings, WrittenTime>[] = [
  [anywhere(`${DIGITAL}${PERIOD}`), writtenTime],
  // half past three, quarter to four. "Five to ten" is more often a range.
  [
    anywhere(`\\b(half|quarter|five|ten|twenty) (past|(?<=quarter )to) ${HOUR}(?:${PERIOD}|\\b)`),
    ([part = '', side = '', hour, period]) => {
      const minutes = { half: 30, quarter: 15 }[part.toLowerCase()] ?? count(part);
      const time = writtenTime([hour, '0', undefined, period]);
      if (side.toLowerCase() === 'past') return { ...time, minute: minutes };
      const turns = time.hour === 12 && (time.period === 'am' || time.period === 'pm');
      return {
        ...time,
        hour: time.hour - 1 || 12,
        minute: 60 - minutes,
        period: turns ? (time.period === 'am' ? 'pm' : 'am') : time.period,
      };
    },
  ],
  // 3pm, 3.30 pm, three oh five in the afternoon, three o'clock
  [
    anywhere(`\\b${HOUR}(?:[ .](?:oh )?(\\d\\d|${SMALL_NUMBER}))?(?: o'? ?clock(?:${PERIOD})?|${PERIOD})`),
    ([hour, minute, afterClock, period]) => writtenTime([hour, minute, undefined, afterClock ?? period]),
  ],
  [anywhere('\\b(?:(?:12 ?)?noon|midday)\\b'), () => ({ hour: 12, minute: 0, period: 'noon' })],
  [anywhere('\\bmidnight\\b'), () => ({ hour: 12, minute: 0, period: 'night' })],
];

/** Every rule above needs one of these, and most sentences have none. */
export const MAY_HOLD_TIME = /[ap]\.?m\b|clock|past|quarter|noon|mid|in the [mae]|at [nl]/i;

/** What only a typed phrase can mean as a time, in the words that `TIMES` knows. */
export const TYPED_TIMES: Respelling[] = [
  [/(?:in the )?\b(morning|afternoon|evening)/, 'in the $1'],
  [/(?:at )?\b(night|lunchtime)/, 'at $1'],
  [/^at (\d{1,2})$/, "$1 o'clock"],
  [/^(?:at (?!night|lunch)|by |around |@ ?)/, ''],
  [/^in the morning$/, '9am'],
  [/^at lunchtime$/, 'noon'],
  [/^in the afternoon$/, '3pm'],
  [/^in the evening$/, '6pm'],
  [/^at night$/, '8pm'],
  // "Evening at 8" and "evening at 8pm".
  [/^(in the \w+|at night|at lunchtime|pm|am(?= ?\d+:))(?: at)? ?(.+)/, '$2 $1'],
  [/(am) in the morning$|(pm) (?:in the (?:afternoon|evening)|at night)$/, '$1$2'],
];

const span = (hours = '0', minutes = '0', seconds = '0'): number =>
  ((count(hours) * 60 + count(minutes)) * 60 + count(seconds)) * 1000;
const HOURS = '(?:hours?|hrs?|h)';
/** "1h 30m", "two hours and ten minutes" */
const SPAN = `(?=\\w)(?:${COUNT} ?${HOURS} ?(?:and )?)?(?:${COUNT} ?(?:minutes?|mins?|m) ?)?(?:${COUNT} ?(?:seconds?|secs?|s))?`;

/** In milliseconds. */
export const SHORT_DURATIONS: Rule<undefined, number>[] = [
  [wholePhrase('half an hour'), () => span('0', '30')],
  [wholePhrase(`${COUNT}(?:(?:\\.5| and a half) ?${HOURS}| hours? and a half)`), ([hours]) => span(hours, '30')],
  [wholePhrase(SPAN), (parts) => span(...parts)],
];
export const DURATIONS: Rule<undefined, number>[] = [
  ...SHORT_DURATIONS,
  [wholePhrase(`${COUNT} ?(?:(weeks?)|days?)`), ([n, weeks]) => count(n) * span(weeks ? '168' : '24')],
];
