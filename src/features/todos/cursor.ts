import { AppError } from '../../core/errors.ts';
import type { Priority } from './fields.ts';
import type { Position } from './ordered.ts';

export const ORDERS = ['oldest', 'newest', 'due', 'priority'] as const;
export type Order = (typeof ORDERS)[number];

const ID = /(?<id>\d{1,9})/.source;
/** `after-12`, or `before-12` when the newest come first. */
const BY_ID = new RegExp(`^(?<order>after|before)-${ID}$`);
/** `due-12-high-d1799366400000` for a whole day, `t…` for a time, and nothing there for no date. */
const BY_VALUE = new RegExp(
  `^(?<order>due|priority)-${ID}-(?<priority>low|medium|high)-(?:(?<kind>[dt])(?<due>-?\\d{1,14}))?$`,
);

export function writeCursor(order: Order, { id, priority, due, wholeDay }: Position): string {
  if (order === 'oldest' || order === 'newest') return `${order === 'oldest' ? 'after' : 'before'}-${id}`;
  return `${order}-${id}-${priority}-${due ? `${wholeDay ? 'd' : 't'}${due.getTime()}` : ''}`;
}

export function readCursor(cursor: string): { order: Order; last: Position } {
  const { order, id, priority = 'medium', kind, due } = (BY_ID.exec(cursor) ?? BY_VALUE.exec(cursor))?.groups ?? {};
  const date = due ? new Date(Number(due)) : null;
  if (!order || (date && date.getUTCFullYear() < 1)) {
    throw new AppError('invalid_cursor', 'That cursor does not continue a list of tasks.', {
      fix: { tool: 'Pass next_cursor unchanged, or leave it out to start again.', page: 'Open the list again.' },
    });
  }
  return {
    order: order === 'after' ? 'oldest' : order === 'before' ? 'newest' : (order as Order),
    last: { id: Number(id), priority: priority as Priority, due: date, wholeDay: kind === 'd' },
  };
}
