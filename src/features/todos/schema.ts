import { sql } from 'drizzle-orm';
import {
  boolean,
  customType,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { Recurrence } from '../../core/dates/index.ts';
import { ownerColumn } from '../../core/schema.ts';
import { instant } from '../../platform/db/columns.ts';

/** Where a task came from, such as a meeting's minutes. `path` is on this site. */
export interface TaskSource {
  label: string;
  path: string;
}

/** Its row is also the lock under which a user's tasks change. */
export const taskCounters = pgTable('task_counters', {
  userId: ownerColumn().primaryKey(),
  lastId: integer('last_id').notNull(),
  /** Tasks up to this id are in `task_grams`. */
  indexedThrough: integer('indexed_through').notNull().default(0),
});

/** Sorts high before medium before low. */
export const URGENCY = sql`(case priority when 'high' then 0 when 'medium' then 1 else 2 end)`;

export const tasks = pgTable(
  'tasks',
  {
    userId: ownerColumn(),
    id: integer('id').notNull(),
    title: text('title').notNull(),
    priority: text('priority', { enum: ['low', 'medium', 'high'] })
      .notNull()
      .default('medium'),
    status: text('status', { enum: ['pending', 'done'] })
      .notNull()
      .default('pending'),
    /** A whole day is stored as its midnight in UTC, and stays that day in every zone. */
    due: instant('due'),
    wholeDay: boolean('whole_day').notNull().default(false),
    recurrence: jsonb('recurrence').$type<Recurrence>(),
    /** The occurrence that completing this one created. */
    nextId: integer('next_id'),
    remindAt: instant('remind_at'),
    /** Set when the reminder follows the due date. */
    remindMinutesBefore: integer('remind_minutes_before'),
    notes: text('notes'),
    project: text('project'),
    tags: jsonb('tags').$type<string[]>(),
    parentId: integer('parent_id'),
    source: jsonb('source').$type<TaskSource>(),
    /** Names the imported row or linked item, so that it is added once. */
    key: text('key'),
    search: text('search').notNull().default(''),
    createdAt: instant('created_at').notNull().defaultNow(),
    /** Null until the task is first changed. */
    updatedAt: instant('updated_at'),
    completedAt: instant('completed_at'),
    deletedAt: instant('deleted_at'),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.id] }),
    // Until Postgres has statistics, it would otherwise sort all of a user's tasks to list one page.
    index('tasks_kept').on(table.userId, table.id).where(sql`deleted_at is null`),
    index('tasks_by_status').on(table.userId, table.status, table.id).where(sql`deleted_at is null`),
    index('tasks_by_due')
      .on(table.userId, table.status, table.wholeDay, table.due, URGENCY, table.id)
      .where(sql`due is not null and deleted_at is null`),
    index('tasks_by_parent').on(table.userId, table.parentId).where(sql`parent_id is not null`),
    index('tasks_deleted').on(table.userId, table.id).where(sql`deleted_at is not null`),
    uniqueIndex('tasks_by_key').on(table.userId, table.key).where(sql`key is not null`),
  ],
);

const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });

export const taskGrams = pgTable(
  'task_grams',
  { userId: ownerColumn(), id: integer('id').notNull(), grams: tsvector('grams').notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.id] }), index('task_grams_search').using('gin', table.grams)],
);

export type TaskRow = typeof tasks.$inferSelect;
