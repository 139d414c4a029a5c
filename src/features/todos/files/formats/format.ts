import type { Present } from '../../present.ts';
import type { TaskTable } from '../records.ts';
import type { Header } from '../sheet.ts';

export interface TaskFile {
  name: string;
  /** With `\n` line ends. */
  text: string;
  lines: string[];
  /** Set when the text is JSON. */
  json?: unknown;
  /** Otherwise, an early line that names a title column. */
  header?: Header;
  present: Present;
}

/** Answers undefined for a file of another format. */
export type FormatReader = (file: TaskFile) => TaskTable | undefined | Promise<TaskTable | undefined>;

/** Whether some line has this shape, and is not in a cell of a table. A lone "Tasks" above it is only a heading. */
export function hasLineOutsideTable({ lines, header, json }: TaskFile, shape: RegExp): boolean {
  const end = header && header.fields > 1 ? header.index : lines.length;
  return json === undefined && lines.slice(0, end).some((line) => shape.test(line));
}
