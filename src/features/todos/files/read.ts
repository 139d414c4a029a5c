import { stripVTControlCharacters } from 'node:util';
import { decodeText } from '../../../core/decode.ts';
import { COMMON_ENCODINGS } from '../../../core/encodings.ts';
import type { AppError } from '../../../core/errors.ts';
import type { Present } from '../present.ts';
import { findDateOrder } from './cells.ts';
import type { TaskFile } from './formats/format.ts';
import { FORMATS } from './formats/index.ts';
import { looksLikeJson, parseJson, withObjectsListed } from './json.ts';
import { invalidFile, lineAt, mapRows, refuseTooMany, type TaskTable } from './records.ts';
import { findHeader, refuseTooManyCells } from './sheet.ts';
import { type ImportedTask, toTask } from './to-task.ts';

interface Upload {
  bytes: Uint8Array;
  name?: string;
  encoding?: string;
}

function open({ bytes, name = '', encoding = 'utf-8' }: Upload, present: Present): TaskFile {
  const notText = (line: number): AppError =>
    invalidFile(`Line ${line} is not ${encoding.toUpperCase()} text.`, {
      page: 'Save the file as "CSV UTF-8", or choose its encoding.',
      cli: `Save the file as "CSV UTF-8", or pass --encoding with one of ${COMMON_ENCODINGS.join(', ')}.`,
    });
  const text = stripVTControlCharacters(decodeText(bytes, encoding, notText))
    .replace(/\r\n?/g, '\n')
    // Text copied from a chat comes in a code fence.
    .replace(/^\s*```\w*(\n.*\n)```\s*$/s, '$1');
  if (text.includes('\0')) throw notText(lineAt(text, text.indexOf('\0')));
  if (looksLikeJson(text)) {
    const listed = withObjectsListed(text);
    return { name, present, text: listed, lines: [], json: parseJson(listed) };
  }
  refuseTooManyCells(text);
  const lines = text.split('\n');
  return { name, present, text, lines, header: findHeader(lines) };
}

async function readTable(file: TaskFile): Promise<TaskTable & { format: string }> {
  for (const [format, read] of Object.entries(FORMATS)) {
    const table = await read(file);
    if (table) return { format, ...table };
  }
  throw invalidFile(
    'The file is in no known format.',
    `These are read: ${Object.keys(FORMATS).join(', ')}. A spreadsheet needs a row that names its columns, such as: title,due,priority,status.`,
  );
}

/** A parent that is not in the file, often a deleted one, leaves its subtask at the top. */
function linkParents(all: ImportedTask[]): void {
  const byId = new Map(all.map((task) => [task.id, task]));
  for (const task of all)
    task.parent = task.parentId && task.parentId !== task.id ? byId.get(task.parentId) : undefined;
  const rooted = new Set<ImportedTask>();
  for (const task of all) {
    const path = new Set<ImportedTask>();
    for (let above: ImportedTask | undefined = task; above && !rooted.has(above); above = above.parent) {
      if (path.has(above)) throw invalidFile(`Line ${task.line()}: its parents lead round in a circle.`);
      path.add(above);
    }
    for (const each of path) rooted.add(each);
  }
}

export interface ReadFile {
  format: string;
  all: ImportedTask[];
  ignored: string[];
  omitted: number;
}

/** Formats are told apart by their content. */
export async function readTaskFile(upload: Upload, userId: string, present: Present): Promise<ReadFile> {
  const { format, records, ignored = [], omitted = 0 } = await readTable(open(upload, present));
  refuseTooMany(records.length);
  const order =
    present.order ??
    findDateOrder(records.flatMap(({ values }) => [values.due, values.created_at, values.completed_at]));
  const ids = new Set(records.map(({ values }) => values.id?.replace(/\.0+$/, '')));
  const all = await mapRows(records, (record) => {
    const parent = record.values.parent_id?.replace(/\.0+$/, '');
    const odd = parent && !ids.has(parent) ? [...(record.odd ?? []), `Parent, not in the file: ${parent}`] : record.odd;
    return toTask({ ...record, odd }, userId, { ...present, order });
  });
  linkParents(all);
  return { format, all, ignored: [...ignored], omitted };
}
