import { setImmediate } from 'node:timers/promises';
import { DAY_OR_MONTH_FIRST } from '../../../core/dates/index.ts';
import { AppError, type ErrorAdvice } from '../../../core/errors.ts';
import type { Field } from './columns.ts';

/**
 * One task as a file spells it, before any value is checked. `id` and `parent_id` link rows within the file.
 * `uid` names the task in every later export too, whatever has changed.
 */
export interface TaskRecord {
  /** Asked only for a message, because finding it in JSON takes a second reading. */
  line(): number;
  values: Partial<Record<Exclude<Field, 'tags'>, string>> & { tags?: string | string[] };
  /** Values that have no place in a task, such as "Status: On hold". They go into its notes. */
  odd?: string[];
}

export interface TaskTable {
  records: TaskRecord[];
  /** Columns that hold something, but no field of a task. */
  ignored?: Iterable<string>;
  /** How many entries the other app had deleted, or that are no tasks. */
  omitted?: number;
}

export const paragraphs = (...texts: (string | false | null | undefined)[]): string =>
  texts.filter(Boolean).join('\n\n');

/** An app keeps a row for each task that was begun and left blank, and nobody can mend that in its export. */
export function withoutBlanks({ records, omitted = 0, ...table }: TaskTable): TaskTable {
  for (const { values } of records) values.title = values.title?.trim() || values.notes?.trim();
  const titled = records.filter(({ values }) => values.title);
  return { ...table, records: titled, omitted: omitted + records.length - titled.length };
}

export const lineAt = (text: string, offset = 0): number => text.slice(0, offset).replace(/[^\n]+/g, '').length + 1;

const MOST_TASKS = 200_000;
/** Cells, or JSON values: each costs far more memory than its byte in the file. */
export const MOST_VALUES = MOST_TASKS * 20;

export function refuseTooMany(tasks: number): void {
  if (tasks > MOST_TASKS) throw invalidFile(`The file holds more than ${MOST_TASKS} tasks.`, 'Split it.');
}

export function invalidFile(cause: string, fix: ErrorAdvice['fix'] = 'Mend the file and import it again.'): AppError {
  return new AppError('invalid_import', `${cause} Nothing was imported.`, { fix });
}

/**
 * By time, since a row with a long phrase for its date takes a hundred times as long as most. It is short because
 * the embedded database may answer only one waiting query in each pause.
 */
const MS_BETWEEN_PAUSES = 3;

function onLine(line: number, error: AppError): AppError {
  // The fields' own messages name their subject.
  if (error.code === 'invalid_argument' && !error.advice.choices)
    return invalidFile(`Line ${line}: ${error.message.replace(/^[\w.]+: (?=The )/, '')}`);
  if (!error.message.endsWith(DAY_OR_MONTH_FIRST)) return invalidFile(`Line ${line}: ${error.explain('page')}`);
  return invalidFile(`Line ${line}: ${error.message}`, {
    page: 'Choose what 01/02/2027 means, or write dates as YYYY-MM-DD.',
    cli: 'Pass --date-order dmy or mdy, or write dates as YYYY-MM-DD.',
  });
}

/** Maps each row, letting other requests run meanwhile, and names the row that a refusal came from. */
export async function mapRows<Row extends { line(): number }, Result>(
  rows: Row[],
  map: (row: Row) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let pausedAt = performance.now();
  for (const row of rows) {
    if (performance.now() - pausedAt > MS_BETWEEN_PAUSES) pausedAt = await setImmediate().then(() => performance.now());
    try {
      results.push(await map(row));
    } catch (error) {
      throw error instanceof AppError ? onLine(row.line(), error) : error;
    }
  }
  return results;
}
