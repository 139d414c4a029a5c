import { foldText } from '../../../../core/text.ts';
import { findColumns } from '../columns.ts';
import { type TaskRecord, type TaskTable, withoutBlanks } from '../records.ts';
import { columnsNamed, hasColumns, readSheet } from '../sheet.ts';
import type { TaskFile } from './format.ts';

const OWN_COLUMNS = ['Projects', 'Parent task', 'Section/Column'] as const;

export async function readAsana({ lines, header }: TaskFile): Promise<TaskTable | undefined> {
  const isAsana = hasColumns(header, 'Task ID', 'Name') && OWN_COLUMNS.some((name) => hasColumns(header, name));
  if (!header || !isAsana) return undefined;
  const columns = new Map([...findColumns(header.names), ...columnsNamed(header, OWN_COLUMNS)]);
  // A Status column is the project's own field, and need not agree with the tick.
  if (columns.has('completed_at')) columns.delete('status');
  const { rows, ignored } = await readSheet(lines, header, columns);
  // A subtask names its parent, and names repeat: it is the nearest one above, or else the first below.
  const byName = new Map(rows.toReversed().map((row) => [foldText(row.values.title), row]));
  const records = rows.map((row): TaskRecord => {
    const { Projects: projects, 'Parent task': parentName, 'Section/Column': section, ...values } = row.values;
    const found = parentName ? byName.get(foldText(parentName)) : undefined;
    const parent = found === row ? undefined : found;
    byName.set(foldText(values.title), row);
    const [project = '', ...others] = projects.split(/,(?! )/);
    row.values.project = project || (parent?.values.project ?? '');
    return {
      line: row.line,
      odd: parentName && !parent ? [`Parent task: ${parentName}`] : [],
      values: {
        ...values,
        // A spreadsheet rounds these ids to 15 digits, so they cannot link the rows.
        id: `line ${row.line()}`,
        parent_id: parent && `line ${parent.line()}`,
        uid: /^\d+$/.test(values.id) ? values.id : undefined,
        project: row.values.project,
        tags: [values.tags, section === 'Untitled section' ? '' : section, ...others].join(','),
      },
    };
  });
  return withoutBlanks({ records, ignored });
}
