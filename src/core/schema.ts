import { boolean, index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../platform/db/columns.ts';

export const LANGUAGES = ['en', 'ja', 'ko', 'zh'] as const;

export const users = pgTable('users', {
  id: uuid('id').primaryKey().defaultRandom(),
  /** Lower case. */
  email: text('email').notNull().unique(),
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
