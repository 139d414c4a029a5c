import type { Table } from 'mdast';
import { lineOf, textOf } from '../markdown.ts';
import { type ColumnRole, columnRank, columnRole, isUndecided, sectionRole } from '../vocabulary.ts';
import { isDeadline, isRemark, looksLikeOwner, type Row, withoutCitations, wordsFor } from './parts.ts';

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

const ROLES: ColumnRole[] = ['due', 'owner', 'task'];

/** The listed heading that this one is, or else has as a word: "Agreed action", "Lead person". */
function listedIn(heading: string): string | undefined {
  if (columnRole(heading)) return heading;
  const words = isRemark(heading) ? [] : heading.split(' ', 6).filter((word) => word.length > 2);
  return ROLES.flatMap((role) => words.filter((word) => columnRole(word) === role))[0];
}

/** Which column holds what. Of two headings for the same thing, such as Item and Action, the plainer wins. */
export function actionColumns(table: Table): Partial<Record<ColumnRole, Column>> {
  const roleOf = ({ heading }: Column): ColumnRole | undefined => columnRole(listedIn(heading) ?? '');
  const holdsDays = (column: Column): boolean =>
    holdsOnly(column, (cell) => isDeadline(cell) && !/^\d+\.?\d*$/.test(cell));
  const columns = columnsOf(table).filter(
    (column) =>
      roleOf(column) === 'due' ||
      sectionRole(column.heading) === 'date' ||
      holdsDays(column) ||
      !holdsOnly(column, (cell) => ROW_NUMBER.test(cell)),
  );
  const rank = ({ heading }: Column): number => columnRank(listedIn(heading) ?? '');
  const headed = (role: ColumnRole): Column[] =>
    columns.filter((column) => roleOf(column) === role).sort((a, b) => rank(a) - rank(b));
  const holdsNames = (column: Column): boolean =>
    holdsOnly(column, (cell) => looksLikeOwner(cell) && !isDeadline(cell));
  const others = columns.filter((column) => !roleOf(column) && !isRemark(column.heading));
  // "By" heads names as often as dates, and "Name" a task as often as a person.
  const byWhom = headed('due').length > 1 ? headed('due').find(holdsNames) : undefined;
  const owner =
    headed('owner')[0] ??
    byWhom ??
    others.find((column) => wordsFor('nameHeadings').includes(column.heading.toLowerCase()) && holdsNames(column));
  const due =
    headed('due').find((column) => column !== owner) ??
    others.find((column) => sectionRole(column.heading) === 'date' || holdsDays(column));
  const wordiestFirst = others.toSorted((a, b) => b.cells.join('').length - a.cells.join('').length);
  const task = headed('task')[0] ?? wordiestFirst.find((column) => column !== due && column !== owner);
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
