import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { type Field, findColumns, invalidFile, type TaskTable } from './records.ts';

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const lineAt = (text: string, offset = 0): number => text.slice(0, offset).split('\n').length;

/** The slower, forgiving reading: it takes comments and trailing commas, and knows where things are. */
function readTree(text: string): Node {
  const errors: ParseError[] = [];
  try {
    const tree = parseTree(text, errors, { allowTrailingComma: true });
    if (tree && errors.length === 0) return tree;
  } catch (error) {
    if (error instanceof RangeError) throw invalidFile('The JSON is nested too deeply to be a list of tasks.');
    throw error;
  }
  throw invalidFile(`Line ${lineAt(text, errors[0]?.offset)} is not valid JSON.`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return getNodeValue(readTree(text));
  }
}

export function readJson(text: string): TaskTable {
  const document = parseJson(text);
  const items = isObject(document) ? document.tasks : document;
  if (!Array.isArray(items))
    throw invalidFile('The JSON is neither a list of tasks nor an object with a "tasks" list.');
  const columnsByKeys = new Map<string, Map<Field, number>>();

  const ignored = new Set<string>();
  const records = items.map((item, index) => {
    const line = (): number =>
      lineAt(text, findNodeAtLocation(readTree(text), items === document ? [index] : ['tasks', index])?.offset);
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
