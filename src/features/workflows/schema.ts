import { sql } from 'drizzle-orm';
import {
  boolean,
  doublePrecision,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import type { DomainEvent } from '../../core/events.ts';
import { ownerColumn } from '../../core/schema.ts';
import type { Scope } from '../../core/scopes.ts';
import { bytes, instant } from '../../platform/db/columns.ts';
import type { EffectValues, JsonObject, RunFailure } from './engine/index.ts';
import type { NodeTallies, StepStatus } from './thread/messages.ts';

export const workflows = pgTable(
  'workflows',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    userId: ownerColumn(),
    /** The definition's own `id`, by which people and models name it. */
    slug: text('slug').notNull(),
    name: text('name').notNull(),
    description: text('description'),
    version: integer('version').notNull(),
    inputSchema: json('input_schema').$type<JsonObject>(),
    asksApproval: boolean('asks_approval').notNull(),
    /** Those of whoever last saved it. No run of it has more. */
    scopes: text('scopes').array().$type<Scope[]>().notNull(),
    /** The token or client that last saved it. Null for the person's own browser. */
    origin: text('origin'),
    /** The one that last saved it or changed its triggers. */
    triggerOrigin: text('trigger_origin'),
    /** Why it starts no runs until the person takes it over. */
    paused: text('paused'),
    published: boolean('published').notNull().default(false),
    events: text('events').array().$type<DomainEvent['type'][]>().notNull().default(sql`'{}'`),
    cron: text('cron'),
    nextAt: instant('next_at'),
    webhookSecret: text('webhook_secret_encrypted'),
    /** Why a trigger last started no run. */
    skipped: text('skipped'),
    updatedAt: instant('updated_at').notNull(),
  },
  (table) => [unique().on(table.userId, table.slug)],
);

export const versions = pgTable(
  'workflow_versions',
  {
    workflowId: uuid('workflow_id')
      .notNull()
      .references(() => workflows.id, { onDelete: 'cascade' }),
    version: integer('version').notNull(),
    source: text('source_encrypted').notNull(),
    savedBy: text('saved_by').notNull(),
    savedAt: instant('saved_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.workflowId, table.version] })],
);

export const UNFINISHED = ['queued', 'running', 'waiting'] as const;

export const runs = pgTable(
  'workflow_runs',
  {
    id: uuid('id').primaryKey(),
    userId: ownerColumn(),
    workflowId: uuid('workflow_id').references(() => workflows.id, { onDelete: 'set null' }),
    version: integer('version'),
    name: text('name').notNull(),
    trigger: text('trigger').notNull(),
    dryRun: boolean('dry_run').notNull(),
    scopes: text('scopes').array().$type<Scope[]>().notNull(),
    /** The token or client that started it, or those that saved the workflow and set the trigger that did. */
    origin: text('origin'),
    /** Why it was cancelled, when access was taken away. Only the person can then let it go on. */
    paused: text('paused'),
    /** The workflows whose runs led to this one, and its own. */
    causes: text('causes').array().notNull(),
    /** The note whose saved minutes are its input. A newer revision withdraws what the run asks. */
    noteId: text('note_id'),
    status: text('status', { enum: [...UNFINISHED, 'succeeded', 'failed', 'cancelled'] }).notNull(),
    /** Grows whenever the run changes hands. A worker writes only while it still has the value that it took. */
    claim: integer('claim').notNull().default(0),
    jobId: uuid('job_id'),
    /** Seals `start`, `result` and the journal. */
    key: text('key_encrypted').notNull(),
    /** The run's own copy of the definition, its input and its random seed. */
    start: bytes('start').notNull(),
    result: bytes('result'),
    error: json('error').$type<RunFailure>(),
    warnings: json('warnings').$type<string[]>().notNull().default([]),
    stepCount: integer('step_count').notNull().default(0),
    tallies: json('tallies').$type<NodeTallies>().notNull().default([]),
    createdAt: instant('created_at').notNull(),
    queuedAt: instant('queued_at').notNull(),
    wakeAt: instant('wake_at'),
    finishedAt: instant('finished_at'),
  },
  (table) => [
    index().on(table.userId, table.status, table.queuedAt),
    index().on(table.userId, table.createdAt, table.id),
    index().on(table.workflowId, table.createdAt),
  ],
);

// biome-ignore lint/nursery/useExplicitReturnType: drizzle derives row types from the builder's exact type
function runColumn() {
  return uuid('run_id')
    .notNull()
    .references(() => runs.id, { onDelete: 'cascade' });
}

/** The reply to each effect, from which a run is replayed. */
export const journal = pgTable(
  'workflow_journal',
  {
    runId: runColumn(),
    key: text('key').notNull(),
    reply: bytes('reply').notNull(),
    /** One of our own tools changed something, so not even a retry may repeat it. */
    wrote: boolean('wrote').notNull(),
  },
  (table) => [primaryKey({ columns: [table.runId, table.key] })],
);

/** For display only. A step's data is not stored: a replay recomputes it. */
export const steps = pgTable(
  'workflow_steps',
  {
    runId: runColumn(),
    key: text('key').notNull(),
    number: integer('number').notNull(),
    nodeId: text('node_id').notNull(),
    status: text('status').$type<StepStatus>().notNull(),
    /** Epoch milliseconds, with a fraction because most steps take less than one. */
    started: doublePrecision('started').notNull(),
    ended: doublePrecision('ended'),
    error: text('error'),
  },
  (table) => [primaryKey({ columns: [table.runId, table.key] })],
);

export const approvals = pgTable(
  'workflow_approvals',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    userId: ownerColumn(),
    runId: runColumn(),
    key: text('key').notNull(),
    title: text('title').notNull(),
    message: text('message').notNull(),
    askedAt: instant('asked_at').notNull(),
    expiresAt: instant('expires_at'),
    answer: json('answer').$type<EffectValues['approval']>(),
  },
  (table) => [unique().on(table.runId, table.key), index().on(table.userId, table.askedAt)],
);

export const connections = pgTable(
  'workflow_connections',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    userId: ownerColumn(),
    kind: text('kind', { enum: ['open', 'header', 'oauth', 'model'] }).notNull(),
    /** The hash of a server's URL, which may itself hold a secret, or a model provider's name. */
    target: text('target').notNull(),
    name: text('name').notNull(),
    details: text('details_encrypted').notNull(),
    /** Set by a new password, until the person resumes it. */
    pausedAt: instant('paused_at'),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [unique().on(table.userId, table.target)],
);

export type SavedWorkflow = typeof workflows.$inferSelect;
export type Run = typeof runs.$inferSelect;
