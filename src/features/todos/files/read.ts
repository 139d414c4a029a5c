import { setImmediate } from 'node:timers/promises';
import { ZodError } from 'zod';
import { DAY_OR_MONTH_FIRST, type DateOrder, type Reference, readWhen } from '../../../core/dates/index.ts';
import { decodeText } from '../../../core/decode.ts';
import { COMMON_ENCODINGS } from '../../../core/encodings.ts';
import { AppError } from '../../../core/errors.ts';
import { type Status, type TaskFields, taskFields } from '../fields.ts';
import { datePhrase, findDateOrder, readPriority, readStatus, readTags, readTimestamp } from './cells.ts';
import { readCsv } from './read-csv.ts';
import { readJson } from './read-json.ts';
import { invalidFile, lineAt, type TaskRecord } from './records.ts';
import { TodoistProject } from './todoist.ts';

const ROWS_BETWEEN_PAUSES = 500;

export interface ImportedTask {
  line(): number;
  /** The file's own ids, which link subtasks to their parents. */
  id?: string;
  parentId?: string;
  fields: TaskFields;
  repeatStart?: string;
  repeatSlot?: string;
  status: Status;
  createdAt?: Date;
  updatedAt?: Date;
  completedAt?: Date;
}

const plainId = (cell = ''): string | undefined => cell.replace(/^(\d+)\.0+$/, '$1') || undefined;

function readRecord({ line, values }: TaskRecord, reference: Reference): ImportedTask {
  const { id, parent_id, title = '', notes, project, repeat, remind } = values;
  // A "Completed" column holds either yes and no, or when.
  const statusIsDate = /\d[-/.]\d|\d{4}/.test(values.status ?? '');
  const completedAt = readTimestamp(statusIsDate ? values.status : values.completed_at, reference);
  const wallClock = (cell?: string): string | undefined =>
    cell ? readWhen(cell, { ...reference, timeZone: 'UTC' }).iso.slice(0, 19) : undefined;
  const due = values.due && readWhen(datePhrase(`${values.due} ${values.due_time ?? ''}`.trim()), reference).iso;
  return {
    line,
    id: plainId(id),
    parentId: plainId(parent_id),
    fields: taskFields.parse({
      title,
      notes,
      project,
      repeat,
      remind,
      due,
      priority: readPriority(values.priority),
      tags: readTags(values.tags),
    }),
    repeatStart: wallClock(values.repeat_start),
    repeatSlot: wallClock(values.repeat_slot),
    status: completedAt && (statusIsDate || !values.status) ? 'done' : readStatus(values.status),
    createdAt: readTimestamp(values.created_at, reference),
    updatedAt: readTimestamp(values.updated_at, reference),
    completedAt,
  };
}

/** Maps each row, letting other requests run meanwhile, and names the row that a refusal came from. */
export async function mapRows<Row extends { line(): number }, Result>(
  rows: Row[],
  map: (row: Row) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const row of rows) {
    try {
      if (results.push(await map(row)) % ROWS_BETWEEN_PAUSES === 0) await setImmediate();
    } catch (error) {
      if (error instanceof ZodError)
        throw invalidFile(
          `Line ${row.line()}: ${error.issues.map((issue) => (issue.message.endsWith('.') ? issue.message : `${String(issue.path[0])}: ${issue.message}.`)).join(' ')}`,
        );
      if (error instanceof AppError && error.message.endsWith(DAY_OR_MONTH_FIRST)) {
        throw invalidFile(
          `Line ${row.line()}: ${error.message}`,
          'Choose the date order (--date-order dmy or mdy), or write dates as YYYY-MM-DD.',
        );
      }
      if (error instanceof AppError) throw invalidFile(`Line ${row.line()}: ${error.explain()}`);
      throw error;
    }
  }
  return results;
}

/** Reads a `tasks.json` or a CSV, told apart by content. */
export async function readTaskFile(
  file: Uint8Array,
  present: { now: Date; timeZone: string; order?: DateOrder },
  encoding = 'utf-8',
): Promise<{ all: ImportedTask[]; ignored: string[]; undated: number[] }> {
  const text = decodeText(file, encoding)
    .replace(/\r\n?/g, '\n')
    // Text copied from a chat comes in a code fence.
    .replace(/^\s*```\w*(\n.*\n)```\s*$/s, '$1');
  const unreadable = text.search(/[\0\ufffd]/);
  if (unreadable >= 0) {
    throw invalidFile(
      `Line ${lineAt(text, unreadable)} is not ${encoding.toUpperCase()} text.`,
      `Save the file as "CSV UTF-8", or choose its encoding (--encoding): ${COMMON_ENCODINGS.join(', ')}.`,
    );
  }
  const table = /^\s*([[{]|\/[/*])/.test(text) ? readJson(text) : readCsv(text);
  const todoistDates = table.todoistRows?.flatMap(({ values }) => [values.date, values.deadline]) ?? [];
  const project = new TodoistProject({ ...present, order: present.order ?? findDateOrder(todoistDates) });
  await mapRows(table.todoistRows ?? [], (row) => project.add(row));
  const { records } = table.todoistRows ? project : table;
  const order =
    present.order ??
    findDateOrder(records.flatMap(({ values }) => [values.due, values.created_at, values.completed_at]));
  return {
    all: await mapRows(records, (record) => readRecord(record, { ...present, order, needsYear: true })),
    ignored: [...table.ignored],
    undated: project.undated,
  };
}
