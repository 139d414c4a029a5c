import { z } from 'zod';
import { clip } from '../../../core/text.ts';
import type { TaskPage } from '../tasks/browse.ts';
import type { Located } from '../tasks/locate.ts';

const NOTES_IN_A_PAGE = 1000;

export const listView = z.object({ id: z.string(), title: z.string(), updated: z.string().optional() });

const taskView = z.object({
  id: z.string(),
  taskListId: z.string(),
  taskListTitle: z.string(),
  title: z.string(),
  status: z.string(),
  due: z.string().nullable(),
  parent: z.string().nullable(),
  notes: z.string().optional(),
  completed: z.string().optional(),
  hidden: z.boolean().optional(),
  assignedFrom: z.string().optional(),
  url: z.string().optional(),
});

export type TaskView = z.output<typeof taskView>;

export const oneTask = z.object({ task: taskView, note: z.string().optional() });

export const pageView = z.object({
  tasks: z.array(taskView.omit({ url: true }).extend({ notesCut: z.boolean().optional() })),
  next_cursor: z.string().nullable(),
  failures: z.array(z.object({ taskListId: z.string(), title: z.string(), error: z.string() })).optional(),
});

export function viewTask({ task, list }: Located): TaskView {
  const { id, title, status, due = null, parent = null, notes, completed, hidden, assignmentInfo } = task;
  return {
    id,
    taskListId: list.id,
    taskListTitle: list.title,
    title,
    status,
    due,
    parent,
    notes,
    completed,
    hidden,
    assignedFrom: assignmentInfo && (assignmentInfo.linkToTask ?? 'Google Docs or Chat'),
    url: task.webViewLink,
  };
}

export function viewPage({ found, failures, nextCursor }: TaskPage): z.input<typeof pageView> {
  return {
    tasks: found.map((located) => {
      const view = viewTask(located);
      if (!view.notes || view.notes.length <= NOTES_IN_A_PAGE) return view;
      return { ...view, notes: clip(view.notes, NOTES_IN_A_PAGE), notesCut: true };
    }),
    next_cursor: nextCursor ?? null,
    failures: failures.length
      ? failures.map(({ list, error }) => ({ taskListId: list.id, title: list.title, error: error.explain() }))
      : undefined,
  };
}
