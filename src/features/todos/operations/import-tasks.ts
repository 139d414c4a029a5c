import { z } from 'zod';
import type { OperatorCommand } from '../../../core/command.ts';
import { createContext, fullAccess } from '../../../core/context.ts';
import { invoke } from '../../../core/invoke.ts';
import { defineOperation } from '../../../core/operation.ts';
import { clip } from '../../../core/text.ts';
import { findOrCreateUser } from '../../../core/users.ts';
import { findNew } from '../files/identity.ts';
import type { ReadFile } from '../files/read.ts';
import type { ImportedTask } from '../files/to-task.ts';
import { presentOf } from '../store.ts';
import { dueOf } from '../task.ts';

const ROWS_LISTED = 200;
const ROWS_NAMED = 5;

const listedRow = z.object({
  title: z.string(),
  due: z.string().nullable(),
  done: z.boolean(),
  project: z.string().nullable(),
  parent: z.string().optional(),
  odd: z.array(z.string()),
});

const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;
const some = (names: string[]): string =>
  `${names.slice(0, ROWS_NAMED).join(', ')}${names.length > ROWS_NAMED ? ', …' : ''}`;

function remarksOn({ ignored, omitted }: ReadFile, added: ImportedTask[], skipped: ImportedTask[]): string[] {
  const odd = added.filter((task) => task.odd.length > 0);
  return [
    skipped.length > 0 &&
      `Skipped ${counted(skipped.length, 'that was', 'that were')} already here: ${some(skipped.map(({ row }) => `“${row.title}”`))}.`,
    omitted > 0 && `Left out ${counted(omitted, 'entry', 'entries')} that the file marks as deleted, blank or no task.`,
    ignored.length > 0 && `Left out these columns: ${ignored.slice(0, 10).join(', ')}.`,
    odd.length > 0 &&
      `Kept in the notes of ${counted(odd.length, 'task', 'tasks')}, having no other place: ${some([...new Set(odd.flatMap((task) => task.odd))].map((value) => `“${clip(value, 60)}”`))}.`,
  ].filter((remark) => remark !== false);
}

export const importTasks = defineOperation({
  name: 'import_tasks',
  title: 'Import tasks',
  description: 'Import a file of tasks, whole or not at all.',
  scope: 'todos:write',
  effect: 'write',
  stores: ({ preview }) => !preview,
  idempotent: true,
  surfaces: ['web', 'cli'],
  input: z.object({
    file: z.instanceof(Uint8Array),
    file_name: z.string().optional(),
    date_order: z.enum(['dmy', 'mdy']).optional(),
    encoding: z.string().max(40).optional(),
    preview: z.boolean().default(false),
  }),
  output: z.object({
    format: z.string(),
    added: z.int(),
    skipped: z.int(),
    added_rows: z.array(listedRow),
    skipped_titles: z.array(z.string()),
    remarks: z.array(z.string()),
    message: z.string(),
  }),
  async run({ file: bytes, file_name: name, date_order: order, encoding, preview }, ctx) {
    const [{ readTaskFile }, { storeImported }] = await Promise.all([
      import('../files/read.ts'),
      import('../files/store.ts'),
    ]);
    const read = await readTaskFile({ bytes, name, encoding }, ctx.user.id, { ...presentOf(ctx), order });
    const added = await (preview ? findNew : storeImported)(ctx, read.all);
    const isNew = new Set(added);
    const skipped = read.all.filter((task) => !isNew.has(task));
    const remarks = remarksOn(read, added, skipped);
    return {
      format: read.format,
      added: added.length,
      skipped: skipped.length,
      added_rows: added.slice(0, ROWS_LISTED).map(({ row, parent, odd }) => ({
        title: row.title,
        due: dueOf(row, ctx.user.timeZone)?.iso ?? null,
        done: row.status === 'done',
        project: row.project,
        parent: parent?.row.title,
        odd,
      })),
      skipped_titles: skipped.map(({ row }) => row.title),
      remarks,
      message: [`${preview ? 'Would import' : 'Imported'} ${counted(added.length, 'task', 'tasks')}.`, ...remarks].join(
        ' ',
      ),
    };
  },
});

export const importCommand: OperatorCommand = {
  name: 'import tasks',
  description: "Import tasks from CSV, JSON, a checklist or another app's export",
  arguments: ['<file>'],
  options: [
    { flags: '--user <email>', description: 'whose tasks they become; created if new', required: true },
    { flags: '--date-order <order>', description: 'how to read 01/02/2027: dmy or mdy' },
    { flags: '--preview', description: 'say what would be imported, and change nothing' },
    { flags: '--encoding <name>', description: 'if not UTF-8, such as windows-1252 or shift_jis' },
  ],
  async run({ values, file }, services) {
    const ctx = createContext(
      services,
      fullAccess(await findOrCreateUser(services, String(values.user)), 'command line'),
      'cli',
    );
    const { file: file_name, dateOrder: date_order, encoding, preview } = values;
    const { message, skipped_titles } = await invoke(
      importTasks,
      { file, file_name, date_order, encoding, preview },
      ctx,
    );
    const unnamed = skipped_titles.slice(ROWS_NAMED).map((title) => `Also skipped: ${JSON.stringify(title)}`);
    return [message, ...unnamed].join('\n');
  },
};
