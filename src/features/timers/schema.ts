import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { ownerColumn, scopesColumn } from '../../core/schema.ts';
import { instant } from '../../platform/db/columns.ts';

export const timers = pgTable(
  'timers',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    userId: ownerColumn(),
    /** `startTime`, by which agents name the timer. A number, since they may send years that Postgres lacks. */
    startedMs: bigint('started_ms', { mode: 'number' }).notNull(),
    label: text('label'),
    summary: text('summary'),
    scopes: scopesColumn(),
    /** The token or client that started it, if it is to raise an alert by itself. */
    origin: text('origin'),
    /** The coding agent's session whose turn this times, as its hook names it. */
    agentSession: text('agent_session'),
    /** When the person was last told that the agent waits for them. */
    askedAt: instant('asked_at'),
    expectedSeconds: integer('expected_seconds'),
    /** When the agent last reported back, or the person stopped the timer. Null while it runs. */
    endedAt: instant('ended_at'),
    /** A check has found it overdue. */
    overdue: boolean('overdue').notNull().default(false),
    /** The agent has told the person itself, through `notify`. */
    announced: boolean('announced').notNull().default(false),
    /** The expected duration passed without a report. */
    silent: boolean('silent').notNull().default(false),
  },
  (table) => [
    unique().on(table.userId, table.startedMs),
    index().on(table.userId, table.agentSession, table.startedMs).where(sql`${table.agentSession} is not null`),
    index('timers_running_index').on(table.userId, table.startedMs).where(sql`${table.endedAt} is null`),
  ],
);

/** Null leaves the operator's default in force. */
export const timerSettings = pgTable('timer_settings', {
  userId: ownerColumn().primaryKey(),
  thresholdSeconds: integer('threshold_seconds'),
  /** Encrypted, because such commands often hold a token. */
  commandEncrypted: text('command_encrypted'),
  commandSetAt: instant('command_set_at'),
  /** Set by a new password, until the person resumes the command. */
  pausedAt: instant('paused_at'),
});

export type Timer = typeof timers.$inferSelect;
