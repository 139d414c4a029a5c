import { z } from 'zod';

export const TITLE_LENGTH = 1024;
export const NOTES_LENGTH = 8192;

export const id = z.string().trim().min(1).max(TITLE_LENGTH);
export const title = z.string().trim().min(1).max(TITLE_LENGTH);
export const listName = id.describe('List id or title');
export const holdingList = id.optional().describe('Id or title of its list; found if omitted');
export const confirm = z.boolean().optional().describe('True once the user has agreed');

export const taskFields = {
  notes: z.string().max(NOTES_LENGTH).optional(),
  due: z
    .string()
    .max(200)
    .optional()
    .describe('YYYY-MM-DD or a phrase such as "next Friday". Google keeps no time or repeat'),
  status: z.enum(['needsAction', 'completed']).optional(),
  parent: id.optional().describe('Id of the task to nest under'),
};
