import { type Column, eq, type Placeholder, type SQL, sql } from 'drizzle-orm';
import { boolean, index, jsonb, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../platform/db/columns.ts';
import { LANGUAGES } from './languages/codes.ts';
import type { Scope } from './scopes.ts';

export const users = pgTable('users', {
  id: uuid('id').primaryKey().defaultRandom(),
  /** Lower case. */
  email: text('email').notNull().unique(),
  /** As teammates see it, and as meetings show it. */
  name: text('name'),
  isOwner: boolean('is_owner').notNull().default(false),
  timeZone: text('time_zone').notNull().default('UTC'),
  language: text('language', { enum: LANGUAGES }).notNull().default('en'),
  createdAt: instant('created_at').notNull().defaultNow(),
  /** Null until the person has signed in with a browser. */
  firstSignInAt: instant('first_sign_in_at'),
});

/** The `user_id` column of everything a user owns, which goes when the user does. */
// biome-ignore lint/nursery/useExplicitReturnType: drizzle derives row types from the builder's exact type
export function ownerColumn() {
  return uuid('user_id')
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });
}

/** The access rule of each table that only its owner reaches. Notes and tasks, which others can, have their own. */
export const ownRows = (table: { userId: Column }, userId: string | Placeholder): SQL => eq(table.userId, userId);

/** What each idempotency key, webhook delivery and form was first used for, and the answer that it got. */
export const requests = pgTable(
  'requests',
  {
    id: text('id').primaryKey(),
    userId: uuid('user_id').references(() => users.id, { onDelete: 'cascade' }),
    fingerprint: text('fingerprint'),
    /** Null while the work goes on. */
    outcome: jsonb('outcome').$type<{ answer?: unknown }>(),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [index().on(table.userId)],
);

/** The scopes that a reader needs beyond the table's own area, because the row quotes data of those. */
// biome-ignore lint/nursery/useExplicitReturnType: drizzle derives row types from the builder's exact type
export function scopesColumn() {
  return text('scopes').array().$type<Scope[]>().notNull().default(sql`'{}'`);
}

export const secretAddresses = pgTable(
  'secret_addresses',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    userId: ownerColumn(),
    kind: text('kind').notNull(),
    /** Empty for a kind of which a user has only one. */
    subject: text('subject').notNull(),
    label: text('label').notNull(),
    /** The page where its owner replaces or removes it. */
    page: text('page').notNull(),
    tokenHash: text('token_hash').notNull().unique(),
    tokenEncrypted: text('token_encrypted'),
    createdAt: instant('created_at').notNull(),
    pausedAt: instant('paused_at'),
  },
  (table) => [unique().on(table.userId, table.kind, table.subject)],
);
