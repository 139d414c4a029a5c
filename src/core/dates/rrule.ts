import { AppError } from '../errors.ts';
import { readInAnyLanguage } from './phrasebook/translate.ts';
import { type Reference, readWhen, type When } from './read.ts';
import { readEnglishRepeat } from './repeat-phrases.ts';
import { isoIn } from './zone.ts';

const list = (item: string): RegExp => new RegExp(`^${item}(,${item})*$`);
/** The parts that are supported. Nothing repeats faster than hourly. */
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
    fix: 'Use a phrase such as "every day", "every Monday 09:00", "every 2 weeks", "monthly on the 31st" or "3 days after completion", or an RRULE such as FREQ=WEEKLY;BYDAY=MO,TH.',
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
  const monthly = parts.get('FREQ') === 'MONTHLY';
  if (parts.has('SKIP') || (!monthly && parts.get('FREQ') !== 'YEARLY')) return;
  if (['BYDAY', 'BYSETPOS', 'BYYEARDAY', 'BYWEEKNO'].some((name) => parts.has(name))) return;
  const day = parts.get('BYMONTHDAY');
  if (!day || (Number(day) > 28 && (monthly || Number(parts.get('BYMONTH')))))
    parts.set('RSCALE', 'GREGORIAN').set('SKIP', 'BACKWARD');
}

interface Series {
  rule: string;
  /** The time of day that the phrase named. */
  time?: string;
  /** The day that the phrase starts it on. */
  from?: When;
  fromCompletion?: boolean;
}

function fromPhrase(text: string, reference: Reference): Series | undefined {
  return readInAnyLanguage(text, reference.language, (english, language) => {
    const read = readEnglishRepeat(english);
    if (!read) return undefined;
    const { rule, time, fromCompletion, starting, until } = read;
    const end = until ? `;UNTIL=${readWhen(until, { ...reference, language }).day.replaceAll('-', '')}` : '';
    const from = starting ? readWhen(starting, { ...reference, language, recent: true }) : undefined;
    return { rule: rule + end, time, from, fromCompletion };
  });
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
  if (!parts.has('FREQ')) throw invalidRepeat(text, 'has no FREQ.');
  if (read.fromCompletion && parts.has('COUNT'))
    throw invalidRepeat(text, 'counts from completion, so it can end on a day but not after a number of times.');
  keepShortMonths(parts);
  return { ...read, rule: [...parts].map((part) => part.join('=')).join(';') };
}
