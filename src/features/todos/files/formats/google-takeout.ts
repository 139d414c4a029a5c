import { z } from 'zod';
import { isObject, lineOf, shaped } from '../json.ts';
import { paragraphs, type TaskRecord, type TaskTable } from '../records.ts';
import type { TaskFile } from './format.ts';

const text = z.string().optional();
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
  links: z.array(z.object({ link: text })).optional(),
});
const takeout = z.object({ items: z.array(z.object({ title: text, items: z.array(task).default([]) })).default([]) });

export function readTakeout(file: TaskFile): TaskTable | undefined {
  if (!isObject(file.json) || file.json.kind !== 'tasks#taskLists') return undefined;
  const lists = shaped(takeout, file.json, file.text).items;
  const entries = lists.flatMap((list, listIndex) =>
    list.items.map(({ id, title, notes, links = [], due, ...rest }, index): TaskRecord | undefined =>
      // Google keeps a row for each task that was begun and left blank.
      rest.deleted || !(title?.trim() || notes)
        ? undefined
        : {
            line: () => lineOf(file.text, ['items', listIndex, 'items', index]),
            values: {
              id,
              uid: id,
              parent_id: rest.parent,
              title: title?.trim() || notes,
              notes: paragraphs(notes, ...links.map(({ link }) => link)),
              status: rest.status,
              // Google stores a day, whatever time stands after it.
              due: due?.slice(0, 10),
              project: list.title,
              created_at: rest.created,
              completed_at: rest.completed,
            },
          },
    ),
  );
  const records = entries.filter((entry) => entry !== undefined);
  return { records, omitted: entries.length - records.length };
}
