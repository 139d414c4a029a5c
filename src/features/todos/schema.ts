import { integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { ownerColumn } from '../../core/schema.ts';

export const taskCounters = pgTable('task_counters', {
  userId: ownerColumn().primaryKey(),
  lastId: integer('last_id').notNull(),
});

export const tasks = pgTable(
  'tasks',
  { userId: ownerColumn(), id: integer('id').notNull(), title: text('title').notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.id] })],
);
