import { sql } from 'drizzle-orm';
import { boolean, index, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import { ownerColumn, users } from '../../core/schema.ts';
import { instant } from '../../platform/db/columns.ts';

/** Names may repeat, since refusing one would tell a person of a team that they are not in. */
export const teams = pgTable('teams', {
  id: uuid('id').primaryKey().defaultRandom(),
  name: text('name').notNull(),
});

export const members = pgTable(
  'team_members',
  {
    teamId: uuid('team_id')
      .notNull()
      .references(() => teams.id, { onDelete: 'cascade' }),
    userId: ownerColumn(),
    /** Whoever has been there longest manages the team. */
    joinedAt: instant('joined_at').notNull(),
    /** Whose word this rests on: their own, their inviter's, and so on. Nobody's for a founder, or after `team add`. */
    admittedBy: uuid('admitted_by').array().notNull().default(sql`'{}'`),
    /** Those of them who have set a new password, and have yet to resume this. */
    pausedBy: uuid('paused_by').array().notNull().default(sql`'{}'`),
  },
  (table) => [primaryKey({ columns: [table.teamId, table.userId] }), index().on(table.userId)],
);

export const invitations = pgTable(
  'team_invitations',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    teamId: uuid('team_id')
      .notNull()
      .references(() => teams.id, { onDelete: 'cascade' }),
    /** Who invited. */
    userId: ownerColumn(),
    email: text('email').notNull(),
    /** Null until the address has an account. Changing an account's address never brings it an invitation. */
    inviteeId: uuid('invitee_id').references(() => users.id, { onDelete: 'set null' }),
    /** Hidden from the team, which would otherwise learn that the address has an account. */
    declined: boolean('declined').notNull().default(false),
    pausedAt: instant('paused_at'),
    expiresAt: instant('expires_at').notNull(),
  },
  (table) => [unique().on(table.teamId, table.email), index().on(table.inviteeId), index().on(table.userId)],
);

export type Team = typeof teams.$inferSelect;
export type Invitation = typeof invitations.$inferSelect;
