import { dayIn, isoIn } from '../../../../core/dates/index.ts';
import type { Present } from '../../present.ts';
import { findDateOrder, instantOf, isTimeZone, readDateCell } from '../cells.ts';
import { mapRows, type TaskRecord, type TaskTable, withoutBlanks } from '../records.ts';
import { columnsNamed, hasColumns, readSheet, type SheetRow } from '../sheet.ts';
import type { TaskFile } from './format.ts';

const COLUMNS = [
  'Title',
  'Content',
  'List Name',
  'Tags',
  'Start Date',
  'Due Date',
  'Repeat',
  'Priority',
  'Status',
  'Created Time',
  'Completed Time',
  'Timezone',
  'Is All Day',
  'Is Floating',
  'taskId',
  'parentId',
] as const;
const TRIVIA = /^(kind|is check list|order|column order|view mode)$/i;
const PRIORITIES: Record<number, string> = { 0: '', 1: 'low', 3: 'medium', 5: 'high' };
const STATUSES: Record<number, string> = { 0: 'pending', 1: 'done', 2: 'done', [-1]: 'done' };

const isTrue = (cell: string): boolean => /^(true|1)$/i.test(cell);

function readRow({ line, values: cells }: SheetRow<(typeof COLUMNS)[number]>, present: Present): TaskRecord {
  // Times are in UTC, also where they do not say so.
  const instant = (cell: string): Date | undefined => {
    const when = cell ? readDateCell(cell, { ...present, timeZone: 'UTC', needsYear: true }) : undefined;
    return when && instantOf(when, 'UTC');
  };
  const stamp = (cell: string): string => instant(cell)?.toISOString() ?? cell;
  const zone = isTimeZone(cells.Timezone) ? cells.Timezone : present.timeZone;
  const dueCell = cells['Due Date'] || cells['Start Date'];
  const due = instant(dueCell);
  const dueTime = due && isoIn(due, zone).slice(0, isTrue(cells['Is Floating']) ? 19 : undefined);
  return {
    line,
    odd: Number(cells.Status) === -1 ? ["Status: Won't do"] : [],
    values: {
      id: cells.taskId,
      parent_id: cells.parentId,
      title: cells.Title,
      notes: cells.Content,
      project: cells['List Name'],
      tags: cells.Tags,
      // A whole day is stored as its midnight in the row's zone.
      due: due && isTrue(cells['Is All Day']) ? dayIn(due, zone) : (dueTime ?? dueCell),
      repeat: cells.Repeat,
      priority: PRIORITIES[Number(cells.Priority)] ?? cells.Priority,
      status: STATUSES[Number(cells.Status)] ?? cells.Status,
      created_at: stamp(cells['Created Time']),
      completed_at: stamp(cells['Completed Time']),
    },
  };
}

export async function readTickTick({ lines, header, present }: TaskFile): Promise<TaskTable | undefined> {
  if (!header || !hasColumns(header, 'List Name', 'Title')) return undefined;
  if (!hasColumns(header, 'Is All Day') && !hasColumns(header, 'Is Check list')) return undefined;
  const { rows, ignored } = await readSheet(lines, header, columnsNamed(header, COLUMNS));
  const order =
    present.order ??
    findDateOrder(rows.flatMap(({ values }) => [values['Due Date'], values['Created Time'], values['Completed Time']]));
  return withoutBlanks({
    records: await mapRows(rows, (row) => readRow(row, { ...present, order })),
    ignored: ignored.filter((name) => !TRIVIA.test(name)),
  });
}
