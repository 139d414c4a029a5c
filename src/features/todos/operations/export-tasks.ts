import { z } from 'zod';
import { defineOperation } from '../../../core/operation.ts';
import { type ExportedTask, exportedTasks, writeCsv } from '../files/write.ts';

export const exportTasks = defineOperation({
  name: 'export_tasks',
  title: 'Export tasks',
  description: 'Every todo, as JSON or as CSV that is safe to open in a spreadsheet.',
  scope: 'todos:read',
  effect: 'read',
  surfaces: ['web', 'cli', 'workflow'],
  input: z.object({ format: z.enum(['json', 'csv']).default('json') }),
  output: z.object({ text: z.string() }),
  async run({ format }, ctx) {
    const tasks: ExportedTask[] = [];
    for await (const task of exportedTasks(ctx)) tasks.push(task);
    return { text: format === 'csv' ? await writeCsv(tasks) : `${JSON.stringify({ tasks }, null, 2)}\n` };
  },
});
