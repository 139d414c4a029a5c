import { z } from 'zod';

export const taskListShape = z.object({
  id: z.string().min(1),
  title: z.string().default(''),
  updated: z.string().optional(),
});

export const taskShape = z.object({
  id: z.string().min(1),
  title: z.string().default(''),
  status: z.enum(['needsAction', 'completed']).default('needsAction'),
  notes: z.string().optional(),
  // Google stores a day and writes it as UTC midnight, so converting it would shift it.
  due: z
    .string()
    .transform((timestamp) => timestamp.slice(0, 10))
    .optional(),
  completed: z.string().optional(),
  updated: z.string().optional(),
  parent: z.string().optional(),
  position: z.string().default(''),
  hidden: z.boolean().optional(),
  deleted: z.boolean().optional(),
  webViewLink: z.string().optional(),
  assignmentInfo: z.object({ surfaceType: z.string().optional(), linkToTask: z.string().optional() }).optional(),
});

export type TaskList = z.output<typeof taskListShape>;
export type Task = z.output<typeof taskShape>;

export interface Page<Item> {
  items?: Item[];
  nextPageToken?: string;
}

function pageShape<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z
    .object({ kind: z.string().optional(), items: z.array(item).optional(), nextPageToken: z.string().optional() })
    .refine((page) => page.items ?? page.kind?.startsWith('tasks#'));
}

export const taskListPageShape = pageShape(taskListShape);
export const taskPageShape = pageShape(taskShape);
