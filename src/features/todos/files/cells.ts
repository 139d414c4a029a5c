import { addDays, type DateOrder, type Reference, readWhen, startOfDay } from '../../../core/dates/index.ts';
import { AppError } from '../../../core/errors.ts';
import { foldText } from '../../../core/text.ts';
import type { Priority, Status } from '../fields.ts';

/** Reads single cells, in the spellings that spreadsheets and other todo apps use. */

const PRIORITY_WORDS: Record<Priority, RegExp> = {
  high: /^(high|highest|h|urgent|critical|p1|p2|高|높음)$/,
  medium: /^(medium|med|m|normal|none|p3|中|보통|)$/,
  low: /^(low|lowest|l|p4|低|낮음)$/,
};
const STATUS_WORDS: Record<Status, RegExp> = {
  done: /^(done|completed?|finished|closed|true|yes|y|x|1|[✓✔☑✅]|完了|済み?|완료|已?完成|是|はい|예)$/,
  pending:
    /^(pending|open|to.?do|needs.?action|not.?(started|done)|in.?progress|doing|incomplete|active|waiting|false|no|n|0|☐|未完了|未着手|進行中|미완료|진행 ?중|未完成|待办|进行中|否|いいえ|아니[오요]|)$/,
};

function choose<Choice extends string>(name: string, words: Record<Choice, RegExp>, cell = ''): Choice {
  const choices = Object.keys(words) as Choice[];
  const folded = foldText(cell);
  const choice = choices.find((each) => words[each].test(folded));
  if (choice) return choice;
  throw new AppError('invalid_input', `The ${name} ${JSON.stringify(cell.slice(0, 50))} is not known.`, { choices });
}

export const readPriority = (cell?: string): Priority => choose('priority', PRIORITY_WORDS, cell);
export const readStatus = (cell?: string): Status => choose('status', STATUS_WORDS, cell);

export function readTags(cell: string | string[] = ''): string[] {
  return Array.isArray(cell) ? cell : cell.split(/[,;、]/);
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

/** Rewrites what only machines write (serial days, Unix time, an unpadded 24-hour clock) for the date reader. */
export function datePhrase(cell: string): string {
  if (/^\d{5}(\.\d+)?$/.test(cell)) {
    const time = new Date(Math.round((Number(cell) % 1) * 86_400) * 1000).toISOString().slice(11, 19);
    return datePhrase(`${addDays(SPREADSHEET_DAY_ZERO, Math.floor(Number(cell)))} ${time}`);
  }
  if (/^\d{10}(\.\d+)?$/.test(cell)) return new Date(Number(cell) * 1000).toISOString();
  if (/^\d{13}$/.test(cell)) return new Date(Number(cell)).toISOString();
  // A spreadsheet shows a plain day as its midnight.
  return cell.replace(/[ T](0?0:00(:00)?|12:00(:00)? AM)$/i, '').replace(/(?<=\d) (\d:\d\d)$/, ' 0$1');
}

export function readTimestamp(cell: string | undefined, reference: Reference): Date | undefined {
  if (!cell) return undefined;
  const when = readWhen(datePhrase(cell), reference);
  return when.kind === 'time' ? when.instant : startOfDay(when.day, reference.timeZone);
}
