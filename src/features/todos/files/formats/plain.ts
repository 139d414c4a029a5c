import { AppError } from '../../../../core/errors.ts';
import { readStatus } from '../cells.ts';
import { type Field, findColumns } from '../columns.ts';
import { isObject, lineOf } from '../json.ts';
import { mapRows, refuseTooMany, type TaskTable } from '../records.ts';
import { readSheet } from '../sheet.ts';
import type { TaskFile } from './format.ts';

/** Lists that name their own columns, whoever wrote them. */

export async function readCsv({ lines, header }: TaskFile): Promise<TaskTable | undefined> {
  if (!header) return undefined;
  const { rows, ignored } = await readSheet(lines, header, findColumns(header.names));
  // A sheet is often numbered, or given tick boxes, further down than it is filled in.
  const isFilled = ({ values: { id: _, status, ...rest } }: (typeof rows)[number]): boolean =>
    Object.values(rest).some(Boolean) || readStatus(status) !== 'pending';
  return { records: rows.slice(0, rows.findLastIndex(isFilled) + 1), ignored };
}

export async function readJsonList({ text, json: document }: TaskFile): Promise<TaskTable | undefined> {
  const listKey = isObject(document) && 'todos' in document && !('tasks' in document) ? 'todos' : 'tasks';
  const items = isObject(document) ? document[listKey] : document;
  if (!Array.isArray(items)) return undefined;
  refuseTooMany(items.length);
  const columnsByKeys = new Map<string, Map<Field, number>>();

  const ignored = new Set<string>();
  const placed = items.map((item, index) => ({
    item,
    line: (): number => lineOf(text, items === document ? [index] : [listKey, index]),
  }));
  const records = await mapRows(placed, ({ item, line }) => {
    if (!isObject(item)) throw new AppError('invalid_import', 'This is not an object with a title.');
    const keys = Object.keys(item);
    const columns = columnsByKeys.get(keys.join()) ?? findColumns(keys);
    columnsByKeys.set(keys.join(), columns);
    const cells = Object.values(item);
    const used = new Set(columns.values());
    for (const [at, key] of keys.entries()) if (cells[at] && !used.has(at)) ignored.add(key);
    const values = [...columns].map(([field, at]) => {
      const value = cells[at] ?? '';
      if (field === 'tags' && Array.isArray(value) && value.every((tag) => typeof tag === 'string'))
        return [field, value];
      if (typeof value === 'object')
        throw new AppError('invalid_import', `Its ${keys[at]} is a list or an object, where text belongs.`);
      return [field, String(value).trim()];
    });
    return { line, values: Object.fromEntries(values) };
  });
  return { records, ignored };
}
