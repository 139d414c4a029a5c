import { z } from 'zod';
import { defineCursor } from '../../../core/cursor.ts';
import type { Task } from '../client/shapes.ts';

/** It names tasks rather than an offset, so completing or deleting the tasks already seen skips nothing. */
export const browseCursor = defineCursor({
  /** When the first page was asked for. */
  startedAt: z.number(),
  listId: z.string(),
  listIndex: z.int().nonnegative(),
  /** The first task of the coming page, and the last of the page before. */
  nextId: z.string(),
  lastId: z.string(),
});

/** If both tasks have gone, the list starts again: a repeat does less harm than a gap. */
export function resume(tasks: Task[], { nextId, lastId }: { nextId: string; lastId: string }): Task[] {
  const next = tasks.findIndex(({ id }) => id === nextId);
  return tasks.slice(next >= 0 ? next : tasks.findIndex(({ id }) => id === lastId) + 1);
}
