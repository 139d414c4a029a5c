import { pipeline } from 'node:stream';
import { and, isNull } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { lazyRows, streamJson } from '../../../core/export.ts';
import { inListOf } from '../access.ts';
import { tasks } from '../schema.ts';
import { presentTask, type Task } from '../task.ts';
import { uidPrefix } from './identity.ts';

/** With all that an import needs to carry a series on where it was. */
type ExportedTask = Task & { uid: string; repeat_start?: string; repeat_slot?: string };

const ROWS_PER_READ = 500;
const COLUMNS = [
  'id',
  'title',
  'status',
  'priority',
  'due',
  'project',
  'tags',
  'notes',
  'owner',
  'waiting_on',
  'parent_id',
  'remind',
  'repeat',
  'repeat_start',
  'repeat_slot',
  'created_at',
  'completed_at',
  'uid',
];

export function exportedTasks({ db, user }: Context, { withRestorable = false } = {}): AsyncIterable<ExportedTask> {
  const where = and(inListOf(user.id), withRestorable ? undefined : isNull(tasks.deletedAt));
  const prefix = uidPrefix(user.id);
  return lazyRows(db, tasks, { where, orderBy: [tasks.id], perRead: ROWS_PER_READ }, (row) => {
    const { remind_at, ...task } = presentTask(row, user.timeZone);
    return {
      ...task,
      remind: task.remind ?? remind_at,
      repeat_start: row.recurrence?.start,
      repeat_slot: row.recurrence?.slot,
      uid: `${prefix}${task.id}`,
      ...(row.deletedAt && { deleted_at: row.deletedAt.toISOString() }),
    };
  });
}

/** An apostrophe keeps a spreadsheet from running the cell as a formula. The reader takes exactly one off again. */
const inert = (cell: string): string => cell.replace(/^(?='*[=+\-@\t\r＝＋－＠])/, "'");

async function* asRows(exported: AsyncIterable<ExportedTask>): AsyncGenerator<object> {
  for await (const task of exported)
    yield { ...task, tags: task.tags?.join(', '), waiting_on: task.waiting_on && 'yes' };
}

async function streamCsv(exported: AsyncIterable<ExportedTask>): Promise<AsyncIterable<Buffer>> {
  const { stringify } = await import('csv-stringify');
  const csv = stringify(
    // Excel reads UTF-8 only after a byte order mark, and in some countries splits unquoted text at semicolons.
    {
      columns: COLUMNS,
      header: true,
      bom: true,
      record_delimiter: 'windows',
      quoted_match: /[;\t\r\n]/,
      cast: { string: inert },
    },
  );
  return pipeline(asRows(exported), csv, () => {});
}

export async function* streamTasks(ctx: Context, format: 'json' | 'csv'): AsyncGenerator<string | Buffer> {
  const exported = exportedTasks(ctx);
  if (format === 'csv') return yield* await streamCsv(exported);
  yield* streamJson({ tasks: exported });
  yield '\n';
}
