import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { ownerColumn } from '../../core/schema.ts';
import { bytes, instant } from '../../platform/db/columns.ts';
import type { Holder } from '../todos/index.ts';
import type { SavedAction } from './draft/action-identity.ts';
import type { TemplateLanguage } from './draft/default-templates.ts';
import type { KeptQuote } from './draft/quotes.ts';
import type { GlossaryEntry, Spelling } from './grounding/results.ts';

export const OUT_OF_INDEX = sql`indexed_version <> edition + revision`;

export const notes = pgTable(
  'meeting_notes',
  {
    id: text('id').primaryKey(),
    userId: ownerColumn(),
    title: text('title').notNull(),
    /** YYYY-MM-DD. */
    date: text('meeting_date'),
    layout: text('layout').notNull(),
    language: text('language').$type<TemplateLanguage>().notNull(),
    lineCount: integer('line_count').notNull(),
    /** The name that recurring meetings share. */
    series: text('series'),
    /** Who a label in the files really is. Labels with the same name are one speaker. */
    speakerNames: jsonb('speaker_names').$type<[label: string, name: string][]>().notNull().default([]),
    /** Grows with each added file and each correction, which outdate any reading kept in memory. */
    edition: integer('edition').notNull().default(0),
    deletedAt: instant('deleted_at'),
    /** The latest saved minutes, or 0. */
    revision: integer('revision').notNull().default(0),
    /** What `edition` and `revision` came to together when the meeting was last indexed. */
    indexedVersion: integer('indexed_version').notNull().default(-1),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [
    index('meeting_notes_by_user').on(table.userId, table.createdAt, table.id),
    index('meeting_notes_to_index').on(table.userId).where(OUT_OF_INDEX),
  ],
);

/** A meeting's transcript, chat and so on. A file never changes, and its lines are numbered on from the one before. */
export const noteFiles = pgTable(
  'meeting_note_files',
  {
    userId: ownerColumn(),
    noteId: text('note_id')
      .notNull()
      .references(() => notes.id, { onDelete: 'cascade' }),
    /** Counted from 1. */
    position: integer('position').notNull(),
    fileName: text('file_name'),
    text: text('text').notNull(),
    /** The uploaded bytes, unless they are just `text` in UTF-8. */
    original: bytes('original'),
    /** Tells a file that has been added before. */
    fingerprint: text('fingerprint').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.noteId, table.position] }),
    index('meeting_note_files_by_user').on(table.userId, table.fingerprint),
  ],
);

// biome-ignore lint/nursery/useExplicitReturnType: drizzle derives row types from the builders' exact types
function draftColumns() {
  return {
    userId: ownerColumn(),
    noteId: text('note_id')
      .notNull()
      .references(() => notes.id, { onDelete: 'cascade' }),
    title: text('title').notNull(),
    markdown: text('markdown').notNull(),
    actions: jsonb('actions').$type<SavedAction[]>().notNull(),
    warningCount: integer('warning_count').notNull(),
    /** The transcript's words: apart from the text, because whoever may read the minutes may not always read those. */
    quotes: jsonb('quotes').$type<KeptQuote[]>().notNull().default([]),
    /** The template that it follows, by which it can still be revised after the user's has changed. */
    template: text('template'),
    createdAt: instant('created_at').notNull(),
  };
}

export const revisions = pgTable(
  'minutes_revisions',
  {
    ...draftColumns(),
    revision: integer('revision').notNull(),
    approval: text('approval', { enum: ['elicitation', 'client', 'page'] }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.noteId, table.revision] }),
    index('minutes_revisions_by_user').on(table.userId),
  ],
);

/** A draft that waits for approval. The row is what binds a token to its user, note, text and revision. */
export const previews = pgTable(
  'minutes_previews',
  {
    ...draftColumns(),
    id: text('id').primaryKey(),
    tokenHash: text('token_hash').notNull().unique(),
    replacesRevision: integer('replaces_revision').notNull(),
    savedRevision: integer('saved_revision'),
    /** Orders a note's drafts, which the clocks of several servers could not. */
    position: integer('position').notNull().default(0),
    /** What the glossary learns if this draft is approved. */
    spellings: jsonb('spellings').$type<Spelling[]>().notNull().default([]),
  },
  (table) => [index('minutes_previews_by_note').on(table.noteId), index('minutes_previews_by_user').on(table.userId)],
);

export const preferences = pgTable('minutes_preferences', {
  userId: ownerColumn().primaryKey(),
  template: text('template'),
  approveOnPage: boolean('approve_on_page').notNull().default(false),
  glossary: jsonb('glossary').$type<GlossaryEntry[]>().notNull().default([]),
});

export const dismissedWarnings = pgTable(
  'minutes_dismissed_warnings',
  {
    userId: ownerColumn(),
    noteId: text('note_id')
      .notNull()
      .references(() => notes.id, { onDelete: 'cascade' }),
    /** Of the key, which may be too long for an index. */
    fingerprint: text('fingerprint').notNull(),
    key: text('key').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.noteId, table.fingerprint] }),
    index('minutes_dismissed_warnings_by_user').on(table.userId),
  ],
);

/** An action item that was sent on, and what it said then. */
export const handoffs = pgTable(
  'minutes_handoffs',
  {
    userId: ownerColumn(),
    noteId: text('note_id')
      .notNull()
      .references(() => notes.id, { onDelete: 'cascade' }),
    item: integer('item').notNull(),
    target: text('target', { enum: ['todos', 'google'] }).notNull(),
    sent: jsonb('sent').$type<SavedAction>().notNull(),
    /** The revision that `sent` is from. */
    revision: integer('revision').notNull().default(0),
    /** Whom the todo was last given to from here. A todo that is now someone else's was changed by hand. */
    holder: jsonb('holder').$type<Holder>(),
    /** Set where the item repeats one of an earlier meeting, whose todo it shares. */
    taskKey: text('task_key'),
    googleListId: text('google_list_id'),
    /** Null while the task is being created, or when it is not known whether that worked. */
    googleTaskId: text('google_task_id'),
    /** Set while one call is talking to Google, so that a second does not. */
    busyUntil: instant('busy_until'),
  },
  (table) => [
    primaryKey({ columns: [table.noteId, table.item, table.target] }),
    index('minutes_handoffs_by_user').on(table.userId),
  ],
);
