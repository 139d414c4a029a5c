import { index, json, pgTable, text } from 'drizzle-orm/pg-core';
import { ownerColumn } from '../core/schema.ts';
import { instant } from '../platform/db/columns.ts';

/** Enough of a 2025 session for any replica to rebuild it. */
export const mcpSessions = pgTable(
  'mcp_sessions',
  {
    id: text('id').primaryKey(),
    userId: ownerColumn(),
    clientId: text('client_id').notNull(),
    initialize: json('initialize').notNull(),
    subscriptions: text('subscriptions').array().notNull().default([]),
    lastUsedAt: instant('last_used_at').notNull(),
  },
  (table) => [index().on(table.userId)],
);
