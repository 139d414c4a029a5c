import { index, integer, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { ownerColumn, scopesColumn } from '../../core/schema.ts';
import { instant } from '../../platform/db/columns.ts';
import type { ChannelType } from './senders/index.ts';
import { NOTIFICATION_KINDS } from './senders/message.ts';

export const DELIVERY_STATUSES = ['pending', 'sent', 'failed'] as const;

export const notifications = pgTable(
  'notifications',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    userId: ownerColumn(),
    /** Names the cause, so that a repeat adds nothing. */
    key: text('key').notNull(),
    kind: text('kind', { enum: NOTIFICATION_KINDS }).notNull(),
    title: text('title').notNull(),
    body: text('body').notNull(),
    path: text('path'),
    /** The task that it reminds of. */
    taskId: integer('task_id'),
    /** Until when its Done and Snooze links work. */
    actionsUntil: instant('actions_until'),
    scopes: scopesColumn(),
    /** The token or client that scheduled it. */
    origin: text('origin'),
    /** Set by a new password on one that has not arrived. */
    pausedAt: instant('paused_at'),
    /** Unknown for those of the first release. */
    createdAt: instant('created_at'),
    dueAt: instant('due_at').notNull(),
    /** When it reached the inbox. Null while it waits for `dueAt`. */
    arrivedAt: instant('arrived_at'),
    readAt: instant('read_at'),
  },
  (table) => [unique().on(table.userId, table.key), index().on(table.userId, table.arrivedAt, table.id)],
);

export const channels = pgTable(
  'notification_channels',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    userId: ownerColumn(),
    type: text('type').$type<ChannelType>().notNull(),
    name: text('name').notNull(),
    destinationEncrypted: text('destination_encrypted').notNull(),
    createdAt: instant('created_at').notNull(),
    lastSentAt: instant('last_sent_at'),
    /** Why the latest attempt failed. Null when it worked. */
    lastError: text('last_error'),
    /** Set when the destination said that it is gone. A passing test clears it. */
    disabledAt: instant('disabled_at'),
    /** Set by a new password, until the person resumes it. */
    pausedAt: instant('paused_at'),
  },
  (table) => [index().on(table.userId)],
);

export const deliveries = pgTable(
  'notification_deliveries',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    notificationId: uuid('notification_id')
      .notNull()
      .references(() => notifications.id, { onDelete: 'cascade' }),
    channelId: uuid('channel_id')
      .notNull()
      .references(() => channels.id, { onDelete: 'cascade' }),
    status: text('status', { enum: DELIVERY_STATUSES }).notNull().default('pending'),
    attempts: integer('attempts').notNull().default(0),
    error: text('error'),
    retryAt: instant('retry_at'),
  },
  (table) => [index().on(table.notificationId), index().on(table.channelId)],
);

export type Notification = typeof notifications.$inferSelect;
export type Channel = typeof channels.$inferSelect;
