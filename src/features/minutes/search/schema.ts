import { index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { ownerColumn } from '../../../core/schema.ts';
import { gramsColumn } from '../../../core/search/grams.ts';
import { notes } from '../schema.ts';

// All that is here is derived from a meeting's files and latest minutes, and is made again when they change.

const SOURCES = ['decisions', 'minutes', 'transcript'] as const;
export type Source = (typeof SOURCES)[number];

/** Where a search looks for its terms. */
export const REACHES = {
  decisions: ['decisions'],
  minutes: ['decisions', 'minutes'],
  whole: SOURCES,
} as const;
export type Reach = keyof typeof REACHES;

export interface ShownLine {
  text: string;
  /** Of the transcript: where this was said, or what backs a decision. */
  lines?: number[];
  speaker?: string;
}

/** One decision, or about a page of text: little enough that a search reads only what it needs of a long meeting. */
export const passages = pgTable(
  'meeting_passages',
  {
    userId: ownerColumn(),
    noteId: text('note_id')
      .notNull()
      .references(() => notes.id, { onDelete: 'cascade' }),
    source: text('source', { enum: SOURCES }).notNull(),
    position: integer('position').notNull(),
    search: text('search').notNull(),
    shown: jsonb('search_lines').$type<ShownLine[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.noteId, table.source, table.position] }), index().on(table.userId)],
);

/** A meeting has an entry for each reach, on a shelf of that reach. Read it through `meetings_with_grams`, which a migration defines. */
export const meetingGrams = pgTable(
  'meeting_grams',
  {
    userId: ownerColumn(),
    noteId: text('note_id')
      .notNull()
      .references(() => notes.id, { onDelete: 'cascade' }),
    grams: gramsColumn('grams').notNull(),
  },
  (table) => [
    index().on(table.noteId),
    index().on(table.userId),
    // Every search would otherwise read GIN's unsorted list of new entries.
    index('meeting_grams_search').using('gin', table.grams).with({ fastupdate: 'off' }),
  ],
);

export const shelfMark = (reach: Reach): string => reach.charAt(0);

/** Stands in for the grams of a meeting that has too many. Every search then reads its passages. */
export const UNINDEXED = '\x03';
