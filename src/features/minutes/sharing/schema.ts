import { boolean, index, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { ownerColumn, users } from '../../../core/schema.ts';
import { instant } from '../../../platform/db/columns.ts';
import { teams } from '../../teams/index.ts';
import { notes } from '../schema.ts';

/** A meeting's latest minutes, opened by their author to either a team or one teammate. */
export const shares = pgTable(
  'minutes_shares',
  {
    userId: ownerColumn(),
    noteId: text('note_id')
      .notNull()
      .references(() => notes.id, { onDelete: 'cascade' }),
    teamId: uuid('team_id').references(() => teams.id, { onDelete: 'cascade' }),
    readerId: uuid('reader_id').references(() => users.id, { onDelete: 'cascade' }),
    /** Also the transcript, and with it every quote and passage. */
    transcript: boolean('transcript').notNull(),
    sharedAt: instant('shared_at').notNull().defaultNow(),
    pausedAt: instant('paused_at'),
  },
  (table) => [
    unique('minutes_shares_once').on(table.noteId, table.teamId, table.readerId).nullsNotDistinct(),
    index().on(table.userId),
    index().on(table.teamId),
    index().on(table.readerId),
  ],
);

/** Whom a user means by a name in their meetings. */
export const speakerTies = pgTable(
  'minutes_speaker_ties',
  {
    userId: ownerColumn(),
    /** Set for what holds in one meeting alone, such as who "Speaker 2" is. */
    noteId: text('note_id').references(() => notes.id, { onDelete: 'cascade' }),
    /** Folded. Empty to say that no name in the meeting is the user's. */
    name: text('name').notNull(),
    /** Null for someone who is neither the user nor a teammate. */
    personId: uuid('person_id').references(() => users.id, { onDelete: 'cascade' }),
  },
  (table) => [
    unique('minutes_speaker_ties_once').on(table.userId, table.name, table.noteId).nullsNotDistinct(),
    index().on(table.noteId),
    index().on(table.personId),
  ],
);
