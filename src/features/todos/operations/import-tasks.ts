import { z } from 'zod';
import type { OperatorCommand } from '../../../core/command.ts';
import { createContext, fullAccess } from '../../../core/context.ts';
import { invoke } from '../../../core/invoke.ts';
import { defineOperation } from '../../../core/operation.ts';
import { findOrCreateUser } from '../../../core/users.ts';
import { presentOf } from '../store.ts';

export const importTasks = defineOperation({
  name: 'import_tasks',
  title: 'Import tasks',
  description: 'Import a tasks.json or a CSV, whole or not at all.',
  scope: 'todos:write',
  effect: 'write',
  idempotent: true,
  surfaces: ['web', 'cli'],
  input: z.object({
    file: z.instanceof(Uint8Array),
    date_order: z.enum(['dmy', 'mdy']).optional(),
    encoding: z.string().max(40).optional(),
  }),
  output: z.object({ added: z.int(), skipped: z.int(), message: z.string() }),
  async run({ file, date_order: order, encoding }, ctx) {
    const [{ readTaskFile }, { storeImported }] = await Promise.all([
      import('../files/read.ts'),
      import('../files/store.ts'),
    ]);
    const { all, ignored, undated } = await readTaskFile(file, { ...presentOf(ctx), order }, encoding);
    const added = await storeImported(ctx, all);
    const skipped = all.length - added;
    const already = skipped > 0 ? ` Skipped ${skipped} that ${skipped === 1 ? 'was' : 'were'} already here.` : '';
    const leftOut = ignored.length > 0 ? ` Left out these columns: ${ignored.slice(0, 10).join(', ')}.` : '';
    const inNotes =
      undated.length > 0
        ? ` Dates that were not understood are in the notes: ${undated.length}, the first on line ${undated[0]}.`
        : '';
    return {
      added,
      skipped,
      message: `Imported ${added} ${added === 1 ? 'task' : 'tasks'}.${already}${leftOut}${inNotes}`,
    };
  },
});

export const importCommand: OperatorCommand = {
  name: 'import tasks',
  description: 'Import a tasks.json or a CSV',
  arguments: ['<file>'],
  options: [
    { flags: '--user <email>', description: 'whose tasks they become; created if new', required: true },
    { flags: '--date-order <order>', description: 'how to read 01/02/2027: dmy or mdy' },
    { flags: '--encoding <name>', description: 'if not UTF-8, such as windows-1252 or shift_jis' },
  ],
  async run({ values, file }, services) {
    const ctx = createContext(
      services,
      fullAccess(await findOrCreateUser(services, String(values.user)), 'command line'),
      'cli',
    );
    return (await invoke(importTasks, { file, date_order: values.dateOrder, encoding: values.encoding }, ctx)).message;
  },
};
