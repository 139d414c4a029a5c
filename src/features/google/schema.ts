import { integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { ownerColumn } from '../../core/schema.ts';
import { instant } from '../../platform/db/columns.ts';

/** The Google account with which a user signs in. */
export const googleIdentities = pgTable('google_identities', {
  userId: ownerColumn().primaryKey(),
  sub: text('sub').notNull().unique(),
  email: text('email').notNull(),
  addedAt: instant('added_at'),
  /** Set by a new password, until the person resumes it. */
  pausedAt: instant('paused_at'),
});

/** The Google account whose tasks a user works with, which need not be the same one. */
export const googleLinks = pgTable('google_links', {
  userId: ownerColumn().primaryKey(),
  /** New with each linking, so that nothing read or refreshed under an earlier link outlives it. */
  id: uuid('id').notNull(),
  /** Unknown for an imported token. */
  sub: text('sub'),
  email: text('email'),
  state: text('state', { enum: ['linked', 'revoked', 'no_permission'] }).notNull(),
  grantEncrypted: text('grant_encrypted'),
  accessTokenEncrypted: text('access_token_encrypted'),
  accessExpiresAt: instant('access_expires_at'),
  /** One replica's lease on refreshing the access token. */
  refreshingUntil: instant('refreshing_until'),
  /** A random mark for each list, changed by every write to it. */
  revisions: jsonb('revisions').$type<Record<string, string>>().notNull().default({}),
  linkedAt: instant('linked_at').notNull(),
  /** Set by a new password, until the person resumes it. */
  pausedAt: instant('paused_at'),
});

/** Apart from the link, so that linking again does not renew the share. */
export const googleUsage = pgTable('google_usage', {
  userId: ownerColumn().primaryKey(),
  /** In Pacific time, as Google counts. */
  day: text('day').notNull(),
  requests: integer('requests').notNull(),
});
