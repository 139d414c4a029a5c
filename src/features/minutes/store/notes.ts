import { and, desc, eq, gt, like, or, type SQL, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { likePattern, searchTerms } from '../../../core/text.ts';
import { prepared } from '../../../platform/db/index.ts';
import { noteFiles, notes, revisions } from '../schema.ts';
import { changeableBy, readableBy } from './access.ts';

const { id, title, date, layout, language, lineCount, series, speakerNames, edition, revision, createdAt } = notes;
const SUMMARY = { id, title, date, layout, language, lineCount, series, speakerNames, edition, revision, createdAt };

/** A note without its text, which can be megabytes. */
export type Note = Pick<typeof notes.$inferSelect, keyof typeof SUMMARY>;

/** The note, if the caller may change it. */
export const ownNote = (ctx: Context, noteId: string): SQL | undefined =>
  and(changeableBy(ctx.user.id), eq(notes.id, noteId));

const byId = prepared((db) =>
  db
    .select(SUMMARY)
    .from(notes)
    .where(and(readableBy(sql.placeholder('userId')), eq(notes.id, sql.placeholder('noteId'))))
    .prepare('meeting_note'),
);

export async function findNote(ctx: Context, noteId: string): Promise<Note | undefined> {
  return (await byId(ctx.db).execute({ userId: ctx.user.id, noteId }))[0];
}

export async function requireNote(ctx: Context, noteId: string): Promise<Note> {
  const note = await findNote(ctx, noteId);
  if (note) return note;
  throw await noteNotFound(ctx);
}

/** For a change, inside a transaction: changes to one note take turns, and each sees what the one before it did. */
export async function lockNote(ctx: Context, noteId: string): Promise<Note> {
  const [note] = await ctx.db.select(SUMMARY).from(notes).where(ownNote(ctx, noteId)).for('no key update');
  if (note) return note;
  throw await noteNotFound(ctx);
}

export async function noteNotFound(ctx: Context): Promise<AppError> {
  const cause = 'There is no such note.';
  if (ctx.surface === 'web') return new AppError('note_not_found', cause, { fix: 'It may have been deleted.' });
  const recent = await listNotes(ctx, { limit: 10 });
  return new AppError('note_not_found', cause, {
    fix: recent.length > 0 ? 'Use a note_id from list_notes.' : 'Add one with add_note.',
    choices: recent.map((note) => `${note.id} (${note.title})`),
  });
}

/** The text of each file, in order. */
export async function noteTexts(ctx: Context, noteId: string): Promise<string[]> {
  const files = await ctx.db
    .select({ text: noteFiles.text })
    .from(noteFiles)
    .innerJoin(notes, eq(notes.id, noteFiles.noteId))
    .where(and(readableBy(ctx.user.id), eq(notes.id, noteId)))
    .orderBy(noteFiles.position);
  if (files.length > 0) return files.map((file) => file.text);
  throw await noteNotFound(ctx);
}

export interface NoteFilter {
  query?: string;
  /** Where the query must match; by default in either. */
  within?: 'note' | 'minutes';
  savedOnly?: boolean;
  before?: Pick<Note, 'createdAt' | 'id'>;
  limit: number;
}

/** Newest first, each with the title of its latest minutes. */
export function listNotes(ctx: Context, filter: NoteFilter): Promise<(Note & { minutesTitle: string | null })[]> {
  const { query = '', within, savedOnly, before, limit } = filter;
  const holds = (column: AnyPgColumn): SQL | undefined =>
    and(...searchTerms(query).map((term) => like(column, likePattern(term))));
  return ctx.db
    .select({ ...SUMMARY, minutesTitle: revisions.title })
    .from(notes)
    .leftJoin(revisions, and(eq(revisions.noteId, notes.id), eq(revisions.revision, notes.revision)))
    .where(
      and(
        readableBy(ctx.user.id),
        savedOnly ? gt(notes.revision, 0) : undefined,
        before &&
          sql`(${notes.createdAt}, ${notes.id}) < (${before.createdAt.toISOString()}::timestamptz, ${before.id})`,
        or(
          within === 'note' ? undefined : holds(revisions.searchText),
          within === 'minutes' ? undefined : holds(notes.searchText),
        ),
      ),
    )
    .orderBy(desc(notes.createdAt), desc(notes.id))
    .limit(limit);
}
