import type { Context } from '../../core/context.ts';
import { bestLines, excerpts } from '../../core/search/lines.ts';
import { searchTerms } from '../../core/search/terms.ts';
import { findRows } from './find.ts';
import { BEYOND_LAST_ID } from './operations/list-tasks.ts';
import type { TaskRow } from './schema.ts';
import { descendants, findRow } from './store.ts';
import { dueOf, presentTask } from './task.ts';

/** Todos as the documents of `search` and `fetch`. */

interface Hit {
  id: string;
  title: string;
  url: string;
}

interface Found extends Hit {
  date?: string;
  /** Of its notes. */
  lines?: string[];
}

function hitOf({ config }: Context, { id, title, status }: Pick<TaskRow, 'id' | 'title' | 'status'>): Hit {
  return {
    id: `task:${id}`,
    title: status === 'done' ? `${title} (done)` : title,
    url: `${config.PUBLIC_URL}/tasks/${id}`,
  };
}

export async function searchTasks(ctx: Context, query: string, limit: number): Promise<Found[]> {
  const terms = searchTerms(query);
  const walk = { userId: ctx.user.id, newestFirst: true, after: BEYOND_LAST_ID, limit };
  return (await findRows(ctx, { status: 'all', terms }, walk)).map((row) => ({
    ...hitOf(ctx, row),
    date: dueOf(row, ctx.user.timeZone)?.day,
    lines: row.notes ? bestLines(row.notes.split('\n').flatMap(excerpts), terms).map((line) => line.trim()) : undefined,
  }));
}

export async function fetchTask(ctx: Context, documentId: string): Promise<(Hit & { text: string }) | undefined> {
  const id = /^(?:task:)?(\d{1,9})$/.exec(documentId)?.[1];
  const row = id ? await findRow(ctx, Number(id)) : undefined;
  if (!row || row.deletedAt) return undefined;
  const { title, notes, source, update, ...facts } = presentTask(row, ctx.user.timeZone);
  const subtasks = (await descendants(ctx, row.id)).filter(({ deletedAt }) => !deletedAt);
  const parts = [
    title,
    Object.entries({
      ...facts,
      update: update && `${update.change} by ${update.by}, ${update.at}`,
      source: source && `${source.label} (${ctx.config.PUBLIC_URL}${source.path})`,
    })
      .flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []))
      .join('\n'),
    notes,
    subtasks
      .map((subtask) => `- [${subtask.status === 'done' ? 'x' : ' '}] ${subtask.title} (task ${subtask.id})`)
      .join('\n'),
  ];
  return { ...hitOf(ctx, row), text: parts.filter(Boolean).join('\n\n') };
}
