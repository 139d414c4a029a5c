import { Readable } from 'node:stream';
import { z } from 'zod';
import { defineOperation } from '../../../core/operation.ts';
import { streamTasks } from '../files/write.ts';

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
    // Gathered as bytes: as strings, the parts would keep every piece that they were joined from.
    const bytes = await Readable.from(streamTasks(ctx, format), { objectMode: false }).toArray();
    return { text: Buffer.concat(bytes).toString() };
  },
});
