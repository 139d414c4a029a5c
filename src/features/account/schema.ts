import { index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { ownerColumn } from '../../core/schema.ts';
import { instant } from '../../platform/db/columns.ts';

/** How often one client called one tool with one outcome, by the hour. Never arguments or results. */
export const activity = pgTable(
  'activity',
  {
    userId: ownerColumn(),
    hour: instant('hour').notNull(),
    /** A digest of client, tool and outcome: a client's id can be a URL too long for an index. */
    digest: text('digest').notNull(),
    surface: text('surface', { enum: ['mcp', 'workflow'] }).notNull(),
    clientId: text('client_id').notNull(),
    clientName: text('client_name').notNull(),
    tool: text('tool').notNull(),
    /** `ok` or an error code. */
    outcome: text('outcome').notNull(),
    calls: integer('calls').notNull(),
    lastAt: instant('last_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.hour, table.digest] }), index().on(table.hour)],
);
