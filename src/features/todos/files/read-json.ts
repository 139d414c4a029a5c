import { type JSONPath, parse, visit } from 'jsonc-parser';
import { assertModestJson } from '../../../core/json-size.ts';
import { type Field, findColumns, invalidFile, lineAt, MOST_VALUES, refuseTooMany, type TaskTable } from './records.ts';

const OPTIONS = { allowTrailingComma: true };

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The slower, forgiving reading takes comments and trailing commas, and knows where a mistake is. */
function parseForgiving(text: string): unknown {
  const refuse = (offset: number): never => {
    throw invalidFile(`Line ${lineAt(text, offset)} is not valid JSON.`);
  };
  try {
    // Stops at the first mistake, where `parse` would collect them all.
    visit(text, { onError: (_code, offset) => refuse(offset) }, OPTIONS);
    return parse(text, [], OPTIONS);
  } catch (error) {
    if (error instanceof RangeError) throw invalidFile('The JSON is nested too deeply to be a list of tasks.');
    throw error;
  }
}

function parseJson(text: string): unknown {
  assertModestJson(text, MOST_VALUES);
  try {
    return JSON.parse(text);
  } catch {
    return parseForgiving(text);
  }
}

function lineOf(text: string, path: (string | number)[]): number {
  let found = 0;
  const note = (_offset: number, _length: number, line: number, _column: number, pathHere: () => JSONPath): void => {
    if (pathHere().join() === path.join()) found = line;
  };
  visit(text, { onObjectBegin: note, onArrayBegin: note, onLiteralValue: (_value, ...rest) => note(...rest) }, OPTIONS);
  return found + 1;
}

export function readJson(text: string): TaskTable {
  const document = parseJson(text);
  const listKey = isObject(document) && 'todos' in document && !('tasks' in document) ? 'todos' : 'tasks';
  const items = isObject(document) ? document[listKey] : document;
  if (!Array.isArray(items))
    throw invalidFile('The JSON is neither a list of tasks nor an object with a "tasks" list.');
  refuseTooMany(items.length);
  const columnsByKeys = new Map<string, Map<Field, number>>();

  const ignored = new Set<string>();
  const records = items.map((item, index) => {
    const line = (): number => lineOf(text, items === document ? [index] : [listKey, index]);
    if (!isObject(item)) throw invalidFile(`Line ${line()} is not an object with a title.`);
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
        throw invalidFile(`Line ${line()} has a list or an object as its ${keys[at]}, where text belongs.`);
      return [field, String(value).trim()];
    });
    return { line, values: Object.fromEntries(values) };
  });
  return { records, ignored };
}
