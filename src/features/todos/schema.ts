import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, primaryKey, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { Recurrence } from '../../core/dates/index.ts';
import { ownerColumn, users } from '../../core/schema.ts';
import { gramsColumn } from '../../core/search/grams.ts';
import { instant } from '../../platform/db/columns.ts';

/** Where a task came from, such as a meeting's minutes. `path` is on this site. */
export interface TaskSource {
  label: string;
  path: string;
}

export const REPLIES = ['completed', 'reopened', 'moved', 'handed_back'] as const;

/** The last thing that an assignee did with a task. */
export interface Reply {
  by: string;
  change: (typeof REPLIES)[number];
}

/** The last thing that an assigner did with a task, kept on the copy for the assignee's digest alone. */
export interface HeldNews {
  by: string;
  held: 'assigned' | 'withdrawn' | 'moved' | 'completed' | 'reopened';
  change?: undefined;
}

/** Its row is also the lock under which a user's tasks change. */
export const taskCounters = pgTable('task_counters', {
  userId: ownerColumn().primaryKey(),
  lastId: integer('last_id').notNull(),
  /** Tasks up to this id are in `task_grams`. */
  indexedThrough: integer('indexed_through').notNull().default(0),
});

/** An import under way. Its tasks are stored a slice at a time, and hidden until this row goes. */
export const taskImports = pgTable('task_imports', {
  userId: ownerColumn().primaryKey(),
  id: uuid('id').notNull(),
  /** The ids that it has taken: at first, none. */
  firstId: integer('first_id').notNull().default(1),
  lastId: integer('last_id').notNull().default(0),
  /** After this it counts as cut off. Each slice moves it on. */
  expiresAt: instant('expires_at').notNull(),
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
    /** When the reminder comes next. */
    remindAt: instant('remind_at'),
    /** Set when the reminder follows the due date. */
    remindMinutesBefore: integer('remind_minutes_before'),
    /** `HH:MM:SS`, for "the day before at 6pm". The minutes are then whole days. */
    remindTime: text('remind_time'),
    notes: text('notes'),
    project: text('project'),
    tags: jsonb('tags').$type<string[]>(),
    parentId: integer('parent_id'),
    source: jsonb('source').$type<TaskSource>(),
    /** The name of whoever is to do it. Null for the user. */
    owner: text('owner'),
    /** Known to be someone else's. A name from a meeting may be the user's own, until they have said which is. */
    waiting: boolean('waiting').notNull().default(false),
    /** The teammate who has a copy of this task. */
    assigneeId: uuid('assignee_id').references(() => users.id, { onDelete: 'set null' }),
    /** On that copy: the teammate who has the original, and their name, which outlasts the link. */
    assignerId: uuid('assigner_id').references(() => users.id, { onDelete: 'set null' }),
    assignedBy: text('assigned_by'),
    /** The task's id in the other person's list. */
    twinId: integer('twin_id'),
    reply: jsonb('reply').$type<Reply | HeldNews>(),
    repliedAt: instant('replied_at'),
    /** Names the imported row or linked item, so that it is added once. */
    key: text('key'),
    search: text('search').notNull().default(''),
    createdAt: instant('created_at').notNull().defaultNow(),
    /** Null until the task is first edited. Ticking and deleting are no edits. */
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
    index('tasks_by_completion').on(table.userId, table.completedAt).where(sql`completed_at is not null`),
    index('tasks_by_owner').on(table.userId, table.owner).where(sql`owner is not null`),
    index('tasks_by_source').on(table.userId, sql`(source ->> 'path')`).where(sql`source is not null`),
    index('tasks_waiting')
      .on(table.userId, table.due, table.id)
      .where(sql`waiting and status = 'pending' and deleted_at is null`),
    index('tasks_by_reply').on(table.userId, table.repliedAt).where(sql`replied_at is not null`),
    index('tasks_by_assignee').on(table.assigneeId).where(sql`assignee_id is not null`),
    index('tasks_by_assigner').on(table.assignerId).where(sql`assigner_id is not null`),
    uniqueIndex('tasks_by_key').on(table.userId, table.key).where(sql`key is not null`),
  ],
);

/** Those who hear of assigned tasks once a day. */
export const digests = pgTable('task_digests', {
  userId: ownerColumn().primaryKey(),
  /** The next digest tells what happened after this. */
  since: instant('since').notNull(),
  nextAt: instant('next_at').notNull(),
});

export const taskGrams = pgTable(
  'task_grams',
  { userId: ownerColumn(), id: integer('id').notNull(), grams: gramsColumn('grams').notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.id] }), index('task_grams_search').using('gin', table.grams)],
);

export type TaskRow = typeof tasks.$inferSelect;
