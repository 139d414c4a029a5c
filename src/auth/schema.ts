import { index, json, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { ownerColumn, users } from '../core/schema.ts';
import { instant } from '../platform/db/columns.ts';

export const passwords = pgTable('passwords', {
  userId: ownerColumn().primaryKey(),
  hash: text('hash').notNull(),
  /** Null for a person's first password. */
  changedAt: instant('changed_at'),
  /** The tokens and clients that the last change ended, for the review page. */
  ended: json('ended').$type<{ name: string; kind: 'token' | 'client'; addedAt: string }[]>(),
});

/** An address that a person has asked for, until an owner confirms that it is theirs. */
export const emailChanges = pgTable('email_changes', {
  userId: ownerColumn().primaryKey(),
  email: text('email').notNull(),
});

/** A call that waits for the person's yes on a page, because their client gave none. */
export const confirmations = pgTable(
  'confirmations',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    userId: ownerColumn(),
    origin: text('origin'),
    clientName: text('client_name').notNull(),
    operation: text('operation').notNull(),
    args: json('args').notNull(),
    question: text('question').notNull(),
    answer: text('answer', { enum: ['accepted', 'declined'] }),
    expiresAt: instant('expires_at').notNull(),
  },
  (table) => [index().on(table.userId)],
);

export const invitations = pgTable(
  'invitations',
  {
    tokenHash: text('token_hash').primaryKey(),
    userId: ownerColumn(),
    /** The owner who made it. Null for the operator's. */
    madeBy: uuid('made_by').references(() => users.id, { onDelete: 'cascade' }),
    pausedAt: instant('paused_at'),
    expiresAt: instant('expires_at').notNull(),
  },
  (table) => [index().on(table.userId)],
);

export const browserSessions = pgTable(
  'browser_sessions',
  {
    tokenHash: text('token_hash').primaryKey(),
    userId: ownerColumn(),
    expiresAt: instant('expires_at').notNull(),
  },
  (table) => [index().on(table.userId)],
);

export const personalTokens = pgTable(
  'personal_tokens',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    tokenHash: text('token_hash').notNull().unique(),
    userId: ownerColumn(),
    name: text('name').notNull(),
    /** Space-separated. */
    scope: text('scope').notNull(),
    createdAt: instant('created_at').notNull(),
    expiresAt: instant('expires_at'),
  },
  (table) => [index().on(table.userId)],
);

/** oidc-provider's clients, grants, codes and tokens. The plain columns repeat what is looked up or listed. */
export const oauthRecords = pgTable(
  'oauth_records',
  {
    kind: text('kind').notNull(),
    idHash: text('id_hash').notNull(),
    payloadEncrypted: text('payload_encrypted').notNull(),
    userId: uuid('user_id').references(() => users.id, { onDelete: 'cascade' }),
    grantId: text('grant_id'),
    clientId: text('client_id'),
    clientName: text('client_name'),
    scope: text('scope'),
    audience: text('audience'),
    createdAt: instant('created_at').notNull(),
    expiresAt: instant('expires_at'),
    consumedAt: instant('consumed_at'),
  },
  (table) => [
    primaryKey({ columns: [table.kind, table.idHash] }),
    index().on(table.grantId, table.kind),
    index().on(table.userId, table.kind),
    index().on(table.expiresAt),
  ],
);
