import { z } from 'zod';
import { AppError } from '../../../core/errors.ts';
import type { Task } from '../client/shapes.ts';

const cursorShape = z.tuple([z.number(), z.string(), z.int().nonnegative(), z.string(), z.string()]);

/** It names tasks rather than an offset, so completing or deleting the tasks already seen skips nothing. */
export interface Cursor {
  /** When the first page was asked for. */
  startedAt: number;
  listId: string;
  listIndex: number;
  /** The first task of the coming page, and the last of the page before. */
  nextId: string;
  lastId: string;
}

export function writeCursor({ startedAt, listId, listIndex, nextId, lastId }: Cursor): string {
  return Buffer.from(JSON.stringify([startedAt, listId, listIndex, nextId, lastId])).toString('base64url');
}

export function readCursor(text: string): Cursor {
  try {
    const [startedAt, listId, listIndex, nextId, lastId] = cursorShape.parse(
      JSON.parse(Buffer.from(text, 'base64url').toString()),
    );
    return { startedAt, listId, listIndex, nextId, lastId };
  } catch {
    throw new AppError('invalid_cursor', 'That cursor did not come from this tool.', {
      fix: 'Pass next_cursor unchanged, or leave cursor out to start again.',
    });
  }
}

/** If both tasks have gone, the list starts again: a repeat does less harm than a gap. */
export function resume(tasks: Task[], { nextId, lastId }: Cursor): Task[] {
  const next = tasks.findIndex(({ id }) => id === nextId);
  return tasks.slice(next >= 0 ? next : tasks.findIndex(({ id }) => id === lastId) + 1);
}
