import { z } from 'zod';
import { dayOrTime } from '../cells.ts';
import { isObject, lineOf, shaped } from '../json.ts';
import { paragraphs, type TaskRecord, type TaskTable, withoutBlanks } from '../records.ts';
import type { TaskFile } from './format.ts';

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? undefined);
const task = z.object({
  id: text,
  title: text,
  notes: text,
  status: text,
  due: text,
  created: text,
  completed: text,
  parent: text,
  deleted: z.boolean().optional(),
  /** Newer exports have this in place of `due`. */
  scheduled_time: z.array(z.object({ current: z.boolean().optional(), start: text })).catch([]),
  task_recurrence_id: text,
  links: z.array(z.object({ link: text })).optional(),
});
const takeout = z.object({ items: z.array(z.object({ title: text, items: z.array(task).default([]) })).default([]) });

export function readTakeout(file: TaskFile): TaskTable | undefined {
  if (!isObject(file.json) || file.json.kind !== 'tasks#taskLists') return undefined;
  const lists = shaped(takeout, file.json, file.text).items;
  const entries = lists.flatMap((list, listIndex) =>
    list.items.map(({ id, title, notes, links = [], due, ...rest }, index): TaskRecord | undefined =>
      rest.deleted
        ? undefined
        : {
            line: () => lineOf(file.text, ['items', listIndex, 'items', index]),
            odd: rest.task_recurrence_id && rest.status !== 'completed' ? ['Repeats in Google Tasks'] : [],
            values: {
              id,
              uid: id,
              parent_id: rest.parent,
              title,
              notes: paragraphs(notes, ...links.map(({ link }) => link)),
              status: rest.status,
              // Google stores a day, whatever time stands after it.
              due:
                due?.slice(0, 10) ?? dayOrTime(rest.scheduled_time.find(({ current }) => current)?.start, file.present),
              project: list.title,
              created_at: rest.created,
              completed_at: rest.completed,
            },
          },
    ),
  );
  const records = entries.filter((entry) => entry !== undefined);
  return withoutBlanks({ records, omitted: entries.length - records.length });
}
