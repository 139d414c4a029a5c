import type { Context } from '../../core/context.ts';
import { searchTerms } from '../../core/search/terms.ts';
import { gather } from './gather.ts';
import { openGoogle } from './open.ts';
import { type TaskView, viewTask } from './operations/views.ts';
import { googleIsOn } from './settings.ts';
import { findTask } from './tasks/locate.ts';
import { mentions } from './tasks/search.ts';

interface Hit {
  id: string;
  title: string;
  url: string;
}

type OpenGoogleTask = TaskView & { parent_title?: string };

/** In the user's own order. */
export async function openGoogleTasks(ctx: Context): Promise<{ tasks: OpenGoogleTask[]; warnings: string[] }> {
  const { tasks, warnings } = await gather(ctx, { hidden: false, limit: Number.POSITIVE_INFINITY, keep: () => true });
  const titles = new Map<string | null, string>(tasks.map(({ id, title }) => [id, title]));
  const open = tasks.filter(({ status }) => status === 'needsAction');
  return { tasks: open.map((task) => ({ ...task, parent_title: titles.get(task.parent) })), warnings };
}

function asHit({ id, taskListId, title, url }: TaskView): Hit {
  return { id: `google:${taskListId}:${id}`, title, url: url ?? 'https://tasks.google.com/' };
}

export async function searchGoogle(
  ctx: Context,
  query: string,
  limit: number,
): Promise<{ results: (Hit & { date?: string })[]; warnings: string[] }> {
  const terms = searchTerms(query);
  if (terms.length === 0) return { results: [], warnings: [] };
  const { tasks, warnings } = await gather(ctx, { hidden: true, limit, keep: mentions(terms) });
  return { results: tasks.map((task) => ({ ...asHit(task), date: task.due ?? undefined })), warnings };
}

/** Takes an id from `searchGoogle`, and finds the task even if it has changed list since. */
export async function fetchGoogle(ctx: Context, id: string): Promise<(Hit & { text: string }) | undefined> {
  const [, listId, taskId] = /^google:([^:]+):([^:]+)$/.exec(id) ?? [];
  if (!taskId || !googleIsOn(ctx.config)) return undefined;
  const located = await findTask(await openGoogle(ctx), taskId, listId);
  if (!located) return undefined;
  const task = viewTask(located);
  const lines = [
    task.title,
    `Google list: ${task.taskListTitle}`,
    `Status: ${task.status === 'completed' ? 'completed' : 'open'}`,
    task.due && `Due: ${task.due}`,
    task.assignedFrom && `Assigned from: ${task.assignedFrom}`,
    task.notes && `\n${task.notes}`,
  ];
  return { ...asHit(task), text: lines.filter(Boolean).join('\n') };
}
