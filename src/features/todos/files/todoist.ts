import { readWhen, startRecurrence, tryReadWhen } from '../../../core/dates/index.ts';
import { AppError } from '../../../core/errors.ts';
import { fingerprintOf } from '../../../core/once.ts';
import type { Present } from '../dates.ts';
import { LONGEST_TITLE } from '../fields.ts';
import { datePhrase } from './cells.ts';
import type { TaskRecord } from './records.ts';

/** Todoist exports a project as rows of tasks, sections and comments, whose meaning depends on the rows above. */

export const TODOIST_COLUMNS = [
  'type',
  'content',
  'description',
  'priority',
  'indent',
  'date',
  'timezone',
  'deadline',
] as const;
/** They say nothing about the task that the other columns do not. */
export const TODOIST_TRIVIA = /^(author|date_lang|deadline_lang|duration_unit|is_collapsed)$/i;

export interface TodoistRow {
  line(): number;
  values: Partial<Record<(typeof TODOIST_COLUMNS)[number], string>>;
}

export const isTodoist = (lowerCaseNames: string[]): boolean =>
  ['type', 'content', 'indent'].every((name) => lowerCaseNames.includes(name));

const LABEL = /(?:^|\s)@([^\s@]+)/g;
const paragraphs = (...texts: (string | false | undefined)[]): string => texts.filter(Boolean).join('\n\n');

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

export class TodoistProject {
  readonly records: TaskRecord[] = [];
  /** Lines whose date was not understood, and is kept in the notes. */
  readonly undated: number[] = [];
  private readonly present: Present;
  private readonly seen = new Map<string, number>();
  private section = '';
  /** The id of the latest task at each indent. */
  private above: string[] = [];

  constructor(present: Present) {
    this.present = present;
  }

  async add(row: TodoistRow): Promise<void> {
    const { type = '', content = '' } = row.values;
    const kind = type.toLowerCase();
    const task = this.above.length > 0 ? this.records.at(-1) : undefined;
    if (kind === 'section') {
      this.section = content;
      this.above = [];
    } else if (kind === 'note' && task) {
      task.values.notes = paragraphs(task.values.notes, content);
    } else if (kind === 'task' || kind === 'note') {
      // A comment on the project itself has no task to join, so it becomes one.
      await this.addTask(row);
    } else if (kind !== 'meta') {
      throw new AppError('invalid_input', `The type ${JSON.stringify(type.slice(0, 50))} is not known.`, {
        choices: ['task', 'section', 'note', 'meta'],
      });
    }
  }

  private async addTask({ line, values }: TodoistRow): Promise<void> {
    const { content = '', description, priority = '', indent, date = '', timezone = '', deadline = '' } = values;
    const title = [...(content.replace(LABEL, '').trim() || content)];
    const tooLong = title.length > LONGEST_TITLE;
    const dates = await readDate(datePhrase(date || deadline), timezone, this.present);
    if (!dates) this.undated.push(line());
    const parents = this.above.slice(0, Math.max(0, Number(indent) - 1) || 0);
    // The file has no ids. These stay the same in a later export, wherever the row has moved.
    const identity = fingerprintOf([this.section, parents.at(-1), content, date]);
    this.seen.set(identity, (this.seen.get(identity) ?? 0) + 1);
    const id = `${identity}:${this.seen.get(identity)}`;
    this.above = [...parents, id];
    this.records.push({
      line,
      values: {
        ...dates,
        id,
        parent_id: parents.at(-1),
        title: tooLong ? `${title.slice(0, LONGEST_TITLE - 1).join('')}…` : title.join(''),
        notes: paragraphs(
          tooLong && title.join(''),
          description,
          !dates && `Date in Todoist: ${date || deadline}`,
          date && deadline && `Deadline: ${deadline}`,
        ),
        // In the CSV, unlike in Todoist's API, 1 is the most urgent.
        priority: priority.replace(/^(\d)(\.0+)?$/, 'p$1'),
        project: this.section,
        tags: [...content.matchAll(LABEL)].map(([, label = '']) => label),
      },
    });
  }
}
