import { z } from 'zod';
import { cursorTime, defineCursor } from '../../core/cursor.ts';
import { PRIORITIES } from './fields.ts';

export const ORDERS = ['oldest', 'newest', 'due', 'priority'] as const;
export type Order = (typeof ORDERS)[number];

export const taskCursor = defineCursor({
  order: z.enum(ORDERS),
  id: z.int32().nonnegative(),
  priority: z.enum(PRIORITIES),
  due: cursorTime.nullable(),
  wholeDay: z.boolean(),
});
