import { LRUCache } from 'lru-cache';
import {
  addDays,
  type DateOrder,
  isoIn,
  type Reference,
  readWhen,
  startOfDay,
  tryReadWhen,
  type When,
} from '../../../core/dates/index.ts';
import { TASK_LIST_WORDS, type TaskListWords } from '../../../core/languages/subjects/task-lists.ts';
import { foldText } from '../../../core/text.ts';
import type { Priority, Status } from '../fields.ts';

/** Reads single cells, in the spellings that spreadsheets and other todo apps use. */

function spelt(value: keyof TaskListWords['values'], english: string): RegExp {
  return new RegExp(
    `^(?:${[english, ...Object.values(TASK_LIST_WORDS).map(({ values }) => values[value])].join('|')})$`,
  );
}

const PRIORITY_WORDS: Record<Priority, RegExp> = {
  high: spelt('high', 'high|highest|h|urgent|critical|p1|p2'),
  medium: spelt('medium', 'medium|med|m|normal|none|p3|'),
  low: spelt('low', 'low|lowest|l|p4'),
};
const STATUS_WORDS: Record<Status, RegExp> = {
  done: spelt('done', 'done|completed?|finished|closed|true|yes|y|x|1|[✓✔☑✅]'),
  pending: spelt(
    'pending',
    'pending|open|to.?do|needs.?action|not.?(started|done)|in.?progress|doing|incomplete|active|waiting|false|no|n|0|☐|',
  ),
};

function choose<Choice extends string>(words: Record<Choice, RegExp>, cell = ''): Choice | undefined {
  const folded = foldText(cell);
  return (Object.keys(words) as Choice[]).find((each) => words[each].test(folded));
}

export const readPriority = (cell?: string): Priority | undefined => choose(PRIORITY_WORDS, cell);
export const readStatus = (cell?: string): Status | undefined => choose(STATUS_WORDS, cell);

export function readTags(cell: string | string[] = ''): string[] {
  return Array.isArray(cell) ? cell : cell.split(/[,;\u3001]/);
}

/** One date such as 25/01/2027 settles how the whole file writes them. */
export function findDateOrder(cells: (string | undefined)[]): DateOrder | undefined {
  const orders = new Set<DateOrder>();
  for (const cell of cells) {
    const [, first, second] = /^(\d\d?)[-/.](\d\d?)[-/.]\d/.exec(cell ?? '') ?? [];
    if (Number(first) > 12) orders.add('dmy');
    if (Number(second) > 12) orders.add('mdy');
  }
  return orders.size === 1 ? [...orders][0] : undefined;
}

const SPREADSHEET_DAY_ZERO = '1899-12-30';

/** Rewrites what only machines write (serial days, Unix time, compact ISO, an unpadded 24-hour clock) for the date reader. */
export function datePhrase(cell: string): string {
  if (/^\d{5}(\.\d+)?$/.test(cell)) {
    const time = new Date(Math.round((Number(cell) % 1) * 86_400) * 1000).toISOString().slice(11, 19);
    return datePhrase(`${addDays(SPREADSHEET_DAY_ZERO, Math.floor(Number(cell)))} ${time}`);
  }
  if (/^\d{10}(\.\d+)?$/.test(cell)) return new Date(Number(cell) * 1000).toISOString();
  if (/^\d{8}T\d{6}Z$/i.test(cell)) return cell.replace(/(....)(..)(..)T(..)(..)(..)Z/i, '$1-$2-$3T$4:$5:$6Z');
  if (/^\d{13}$/.test(cell)) return new Date(Number(cell)).toISOString();
  // A spreadsheet shows a plain day as its midnight.
  return cell.replace(/[ T](0?0:00(:00)?|12:00(:00)? AM)$/i, '').replace(/(?<=\d) (\d:\d\d)$/, ' 0$1');
}

/**
 * Undefined for a cell that is no date, such as "TBD". One that is a date, but lacks its year or could be two days,
 * is refused: the person can settle that.
 */
export function readDateCell(cell: string, reference: Reference): When | undefined {
  const phrase = datePhrase(cell);
  const when = tryReadWhen(phrase, reference);
  if (when) return when;
  const orders = ['dmy', 'mdy'] as const;
  const isDate = orders.some((order) => tryReadWhen(phrase, { ...reference, order, needsYear: false }));
  return isDate ? readWhen(phrase, reference) : undefined;
}

/** For an app that stores a whole day as its local midnight. */
export function dayOrTime(cell: string | undefined, { timeZone }: Reference): string | undefined {
  const instant = new Date(datePhrase(cell ?? ''));
  return Number.isNaN(instant.getTime()) ? cell : isoIn(instant, timeZone).replace(/T00:00:00.*/, '');
}

export const instantOf = (when: When, timeZone: string): Date =>
  when.kind === 'time' ? when.instant : startOfDay(when.day, timeZone);

const knownZones = new LRUCache<string, boolean>({
  max: 100,
  memoMethod(timeZone): boolean {
    try {
      return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
    } catch {
      return false;
    }
  },
});

export const isTimeZone = (name: string): boolean => knownZones.memo(name);
