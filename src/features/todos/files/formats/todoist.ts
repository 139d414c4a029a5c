import { readWhen, startRecurrence, tryReadWhen } from '../../../../core/dates/index.ts';
import { AppError } from '../../../../core/errors.ts';
import { fingerprintOf } from '../../../../core/once.ts';
import type { Present } from '../../present.ts';
import { datePhrase, findDateOrder } from '../cells.ts';
import { mapRows, paragraphs, type TaskRecord, type TaskTable } from '../records.ts';
import { columnsNamed, hasColumns, readSheet, type SheetRow } from '../sheet.ts';
import type { TaskFile } from './format.ts';

/** Todoist exports a project as rows of tasks, sections and comments, whose meaning depends on the rows above. */

const COLUMNS = ['type', 'content', 'description', 'priority', 'indent', 'date', 'timezone', 'deadline'] as const;
/** They say nothing about the task that the other columns do not. */
const TRIVIA = /^(author|date_lang|deadline_lang|duration_unit|is_collapsed)$/i;
const LABEL = /(?:^|\s)@([^\s@]+)/g;

type Row = SheetRow<(typeof COLUMNS)[number]>;

/** Dates are exported as they were typed, in any of Todoist's languages. Undefined for one that cannot be read. */
async function readDate(phrase: string, zone: string, present: Present): Promise<TaskRecord['values'] | undefined> {
  if (!phrase) return {};
  const lenient = { ...present, recent: true };
  // A spreadsheet that the file passed through rewrites dates. If 01/02/2027 is unclear, the person can say.
  const due = /^\d\d?[-/.]\d\d?[-/.]\d+$/.test(phrase) ? readWhen(phrase, lenient) : tryReadWhen(phrase, lenient);
  if (due?.kind === 'time' && zone) return { due: (tryReadWhen(phrase, { ...lenient, timeZone: zone }) ?? due).iso };
  if (due) return { due: due.iso };
  return startRecurrence(phrase, undefined, present).then(
    () => ({ repeat: phrase }),
    () => undefined,
  );
}

async function readTask({ line, values }: Row, present: Present): Promise<TaskRecord> {
  const { content, description, priority, date, timezone, deadline } = values;
  const dates = await readDate(datePhrase(date || deadline), timezone, present);
  return {
    line,
    odd: dates ? [] : [`Date in Todoist: ${date || deadline}`],
    values: {
      ...dates,
      title: content.replace(LABEL, '').trim() || content,
      notes: paragraphs(description, date && deadline && `Deadline: ${deadline}`),
      // In the CSV, unlike in Todoist's API, 1 is the most urgent.
      priority: priority.replace(/^([1-4])(\.0+)?$/, 'p$1'),
      tags: [...content.matchAll(LABEL)].map(([, label = '']) => label),
    },
  };
}

export async function readTodoist({ lines, header, present }: TaskFile): Promise<TaskTable | undefined> {
  if (!header || !hasColumns(header, 'type', 'content', 'indent')) return undefined;
  const { rows, ignored } = await readSheet(lines, header, columnsNamed(header, COLUMNS));
  const order = present.order ?? findDateOrder(rows.flatMap(({ values }) => [values.date, values.deadline]));
  const records: TaskRecord[] = [];
  const seen = new Map<string, number>();
  let section = '';
  /** The id of the latest task at each indent. */
  let above: string[] = [];

  async function addTask(row: Row): Promise<void> {
    const parents = above.slice(0, Math.max(0, Number(row.values.indent) - 1) || 0);
    // The file has no ids. These stay the same in a later export, wherever the row has moved.
    const identity = fingerprintOf([section, parents.at(-1), row.values.content, row.values.date]);
    seen.set(identity, (seen.get(identity) ?? 0) + 1);
    const id = `${identity}:${seen.get(identity)}`;
    above = [...parents, id];
    const record = await readTask(row, { ...present, order });
    Object.assign(record.values, { id, uid: id, parent_id: parents.at(-1), project: section });
    records.push(record);
  }

  await mapRows(rows, async (row) => {
    const { type, content } = row.values;
    const kind = type.toLowerCase();
    const task = above.length > 0 ? records.at(-1) : undefined;
    if (kind === 'section') [section, above] = [content, []];
    else if (kind === 'note' && task) task.values.notes = paragraphs(task.values.notes, content);
    // A comment on the project itself has no task to join, so it becomes one.
    else if (kind === 'task' || kind === 'note') await addTask(row);
    else if (kind !== 'meta') {
      throw new AppError('invalid_argument', `The type ${JSON.stringify(type.slice(0, 50))} is not known.`, {
        choices: ['task', 'section', 'note', 'meta'],
      });
    }
  });
  return { records, ignored: ignored.filter((name) => !TRIVIA.test(name)) };
}
