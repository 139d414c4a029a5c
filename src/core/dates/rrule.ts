import { AppError } from '../errors.ts';
import { type Reference, readWhen, type When } from './read.ts';
import { readRepeatPhrase } from './repeat-phrases.ts';
import { isoIn } from './zone.ts';

const list = (item: string): RegExp => new RegExp(`^${item}(,${item})*$`);
/** The library skips parts that it does not know, so they are checked here. Nothing repeats faster than hourly. */
const PARTS: Record<string, RegExp> = {
  FREQ: /^(HOURLY|DAILY|WEEKLY|MONTHLY|YEARLY)$/,
  INTERVAL: /^[1-9]\d{0,2}$/,
  COUNT: /^[1-9]\d{0,2}$/,
  UNTIL: /^\d{8}(T\d{6}Z?)?$/,
  BYDAY: list('([+-]?[1-9]\\d?)?(MO|TU|WE|TH|FR|SA|SU)'),
  BYMONTHDAY: list('[+-]?(0?[1-9]|[12]\\d|3[01])'),
  BYMONTH: list('(0?[1-9]|1[0-2])'),
  BYYEARDAY: list('[+-]?([1-9]\\d?|[12]\\d\\d|3[0-5]\\d|36[0-6])'),
  BYWEEKNO: list('[+-]?([1-9]|[1-4]\\d|5[0-3])'),
  BYSETPOS: list('[+-]?[1-9]\\d{0,2}'),
  BYHOUR: list('([01]?\\d|2[0-3])'),
  BYMINUTE: /^[0-5]?\d$/,
  BYSECOND: /^[0-5]?\d$/,
  WKST: /^(MO|TU|WE|TH|FR|SA|SU)$/,
  RSCALE: /^GREGORIAN$/,
  SKIP: /^(OMIT|BACKWARD|FORWARD)$/,
};

export function invalidRepeat(text: string, problem: string): AppError {
  return new AppError('invalid_repeat', `The repeat ${JSON.stringify(text)} ${problem}`, {
    fix: 'Use a phrase such as "every day", "every Monday 09:00", "every 2 weeks", "monthly on the 31st" or 毎週月曜, or an RRULE such as FREQ=WEEKLY;BYDAY=MO,TH.',
  });
}

/** Rules run on the wall clock, written as if it were UTC, so their end is moved there too. */
function wallClockUntil(until: string, timeZone: string): string {
  if (!until.endsWith('Z')) return `${until.length === 8 ? `${until}T235959` : until}Z`;
  const instant = new Date(until.replace(/^(....)(..)(..)T(..)(..)/, '$1-$2-$3T$4:$5:'));
  return `${isoIn(instant, timeZone).slice(0, 19).replace(/[-:]/g, '')}Z`;
}

/** RFC 5545 leaves out months without a 31st, but rent is due in February too. SKIP=OMIT asks for the RFC's way. */
function keepShortMonths(parts: Map<string, string>): void {
  if (parts.has('SKIP')) parts.set('RSCALE', 'GREGORIAN');
  const monthly = parts.get('FREQ') === 'MONTHLY';
  if (!monthly && parts.get('FREQ') !== 'YEARLY') return;
  if (parts.get('SKIP') === 'OMIT' || parts.get('SKIP') === 'FORWARD') return;
  if (['BYDAY', 'BYSETPOS', 'BYYEARDAY', 'BYWEEKNO'].some((name) => parts.has(name))) return;
  const day = parts.get('BYMONTHDAY');
  if (!day) {
    parts.set('RSCALE', 'GREGORIAN').set('SKIP', 'BACKWARD');
  } else if (Number(day) > 28 && (monthly || Number(parts.get('BYMONTH'))) && !parts.get('BYHOUR')?.includes(',')) {
    // The library applies SKIP to the start's day only, so ask for the last of these days that the month has.
    parts.set('BYMONTHDAY', [28, 29, 30, 31].filter((each) => each <= Number(day)).join()).set('BYSETPOS', '-1');
  }
}

interface Series {
  rule: string;
  /** The time of day that the phrase named. */
  time?: string;
  /** The day that the phrase starts it on. */
  from?: When;
}

function fromPhrase(text: string, reference: Reference): Series | undefined {
  const [, phrase = text, start, end, times] =
    /^(.+?)(?:,? (?:starting(?: on| from)?|from) (.+?))?(?:,? (?:until|ending(?: on)?) (.+)|,? (?:for )?(\d+) times)?$/i.exec(
      text,
    ) ?? [];
  const read = readRepeatPhrase(phrase);
  if (!read) return undefined;
  const until = end ? `;UNTIL=${readWhen(end, reference).day.replaceAll('-', '')}` : '';
  return {
    ...read,
    rule: `${read.rule}${until}${times ? `;COUNT=${times}` : ''}`,
    from: start ? readWhen(start, { ...reference, recent: true }) : undefined,
  };
}

/** Reads a phrase or an RRULE as a checked RRULE. */
export function readRule(text: string, reference: Reference): Series {
  const read: Series | undefined = /freq=/i.test(text)
    ? {
        rule: text
          .trim()
          .toUpperCase()
          .replace(/^RRULE:/, ''),
      }
    : fromPhrase(text, reference);
  if (!read) throw invalidRepeat(text, 'was not understood in full.');
  const parts = new Map<string, string>();
  for (const part of read.rule.split(/\s*;\s*/).filter(Boolean)) {
    const [, name = '', value = ''] = /^(\w+)=(.*)$/.exec(part) ?? [];
    if (!PARTS[name]?.test(value)) throw invalidRepeat(text, `has a part that is not supported: ${part}.`);
    parts.set(name, name === 'UNTIL' ? wallClockUntil(value, reference.timeZone) : value);
  }
  keepShortMonths(parts);
  return { ...read, rule: [...parts].map((part) => part.join('=')).join(';') };
}
