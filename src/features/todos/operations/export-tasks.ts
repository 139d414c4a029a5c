import { Readable } from 'node:stream';
import { z } from 'zod';
import { streamJson } from '../../../core/export.ts';
import { defineOperation } from '../../../core/operation.ts';
import { exportedTasks, streamCsv } from '../files/write.ts';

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
    const tasks = exportedTasks(ctx);
    const parts = await Readable.from(format === 'csv' ? await streamCsv(tasks) : streamJson({ tasks })).toArray();
    return { text: parts.join('') + (format === 'json' ? '\n' : '') };
  },
});
