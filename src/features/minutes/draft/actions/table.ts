import type { Table } from 'mdast';
import { lineOf, textOf } from '../markdown.ts';
import { type ColumnRole, columnRank, columnRole, isUndecided, sectionRole } from '../vocabulary.ts';
import { isDeadline, looksLikeOwner, type Row, withoutCitations } from './parts.ts';

/** 1, 2., #3, 4.1, A5 or AI-6. */
const ROW_NUMBER = /^(?:#|\p{Lu}{1,4}[- ]?)?\d[\d./-]{0,10}[a-z)]?$/u;

interface Column {
  index: number;
  heading: string;
  cells: string[];
}

export const headingsOf = (table: Table): string[] => (table.children[0]?.children ?? []).map(textOf);

function columnsOf(table: Table): Column[] {
  return headingsOf(table).map((heading, index) => ({
    index,
    heading,
    cells: table.children
      .slice(1)
      .map(({ children: { [index]: cell } }) => (cell ? withoutCitations(textOf(cell)) : '')),
  }));
}

function holdsOnly({ cells }: Column, fits: (cell: string) => boolean): boolean {
  const filled = cells.filter((cell) => !isUndecided(cell));
  return filled.length > 0 && filled.every(fits);
}

/** Which column holds what. Of two headings for the same thing, such as Item and Action, the plainer wins. */
export function actionColumns(table: Table): Partial<Record<ColumnRole, Column>> {
  const mayBeDate = ({ heading }: Column): boolean => columnRole(heading) === 'due' || sectionRole(heading) === 'date';
  const columns = columnsOf(table).filter(
    (column) => mayBeDate(column) || !holdsOnly(column, (cell) => ROW_NUMBER.test(cell)),
  );
  const headed = (role: ColumnRole): Column[] =>
    columns
      .filter(({ heading }) => columnRole(heading) === role)
      .sort((a, b) => columnRank(a.heading) - columnRank(b.heading));
  // "By" heads names as often as dates.
  const byWhom = headed('due').find((column) => holdsOnly(column, (cell) => looksLikeOwner(cell) && !isDeadline(cell)));
  const owner = headed('owner')[0] ?? (headed('due').length > 1 ? byWhom : undefined);
  const due =
    headed('due').find((column) => column !== owner) ?? columns.find(({ heading }) => sectionRole(heading) === 'date');
  const task = headed('task')[0] ?? columns.find((column) => !columnRole(column.heading) && column !== due);
  return { task, owner, due };
}

export function tableRows(table: Table): Row[] {
  const { task, owner, due } = actionColumns(table);
  return table.children.slice(1).flatMap((row, index) => {
    const struckOut = task?.cells[index] === '' && (row.children[task.index]?.children[0]?.type ?? '') === 'delete';
    if (struckOut) return [];
    return { task: task?.cells[index], owner: owner?.cells[index], due: due?.cells[index], line: lineOf(row) };
  });
}
