import { and, desc, eq, gt, ne, or, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { users } from '../../../core/schema.ts';
import { type Db, prepared } from '../../../platform/db/index.ts';
import { noteFiles, notes, revisions } from '../schema.ts';
import { amongMatches } from '../search/matching.ts';
import { changeableBy, type Part, readableBy } from './access.ts';

const { id, title, date, layout, language, lineCount, series, speakerNames, edition, revision, createdAt } = notes;
export const SUMMARY = {
  userId: notes.userId,
  id,
  title,
  date,
  layout,
  language,
  lineCount,
  series,
  speakerNames,
  edition,
  revision,
  createdAt,
};

export const UNTITLED = 'Untitled meeting';

/** A note without its text, which can be megabytes. */
export type Note = Pick<typeof notes.$inferSelect, keyof typeof SUMMARY>;

/** The note, if the caller may change it. */
export const ownNote = (ctx: Context, noteId: string): SQL | undefined =>
  and(changeableBy(ctx.user.id), eq(notes.id, noteId));

const byId = (part: Part): ((db: Db) => { execute(values: Record<string, string>): Promise<Note[]> }) =>
  prepared((db) =>
    db
      .select(SUMMARY)
      .from(notes)
      .where(and(readableBy(sql.placeholder('userId'), part), eq(notes.id, sql.placeholder('noteId'))))
      .prepare(`meeting_note_${part}`),
  );
const BY_ID = { minutes: byId('minutes'), transcript: byId('transcript'), all: byId('all') };

/** Without `part`, only the caller's own: an operation is closed to readers until it says otherwise. */
export async function findNote(ctx: Context, noteId: string, part: Part = 'all'): Promise<Note | undefined> {
  return (await BY_ID[part](ctx.db).execute({ userId: ctx.user.id, noteId }))[0];
}

async function outOfReach(ctx: Context, noteId: string, part: Part): Promise<AppError> {
  if (!(await findNote(ctx, noteId, 'minutes'))) return noteNotFound(ctx);
  const cause =
    part === 'all'
      ? 'Only the person who shared these minutes can do that.'
      : 'These minutes were shared without their transcript.';
  return new AppError('forbidden', cause, { fix: { tool: 'read_minutes reads the minutes.' } });
}

export async function requireNote(ctx: Context, noteId: string, part: Part = 'all'): Promise<Note> {
  const note = await findNote(ctx, noteId, part);
  if (note) return note;
  throw await outOfReach(ctx, noteId, part);
}

/** For a change, inside a transaction: changes to one note take turns, and each sees what the one before it did. */
export async function lockNote(ctx: Context, noteId: string): Promise<Note> {
  const [note] = await ctx.db.select(SUMMARY).from(notes).where(ownNote(ctx, noteId)).for('no key update');
  if (note) return note;
  throw await outOfReach(ctx, noteId, 'all');
}

export async function noteNotFound(ctx: Context): Promise<AppError> {
  const recent = ctx.surface === 'web' ? [] : await listNotes(ctx, { limit: 10 });
  return new AppError('note_not_found', 'There is no such note.', {
    fix: {
      tool: `${recent.length > 0 ? 'Use a note_id from list_notes.' : 'Add one with add_note.'} If it was deleted, delete_note with undo restores it. A teammate's meeting opens only while they share it.`,
      page: 'It may have been deleted, or not be shared with you.',
    },
    choices: recent.map((note) => `${note.id} (${note.title})`),
  });
}

/** The text of each file, in order. */
export async function noteTexts(ctx: Context, noteId: string): Promise<string[]> {
  const files = await ctx.db
    .select({ text: noteFiles.text })
    .from(noteFiles)
    .innerJoin(notes, eq(notes.id, noteFiles.noteId))
    .where(and(readableBy(ctx.user.id, 'transcript'), eq(notes.id, noteId)))
    .orderBy(noteFiles.position);
  if (files.length > 0) return files.map((file) => file.text);
  throw await noteNotFound(ctx);
}

export interface NoteFilter {
  /** Words and phrases, after `indexReadable`. */
  terms?: string[];
  savedOnly?: boolean;
  /** What the caller must be able to read. By default all, which leaves out what others have shared. */
  part?: Part;
  before?: Pick<Note, 'createdAt' | 'id'>;
  limit: number;
}

/** Newest first, each with the title of its latest minutes. A transcript that is not shared matches nothing. */
export function listNotes(
  ctx: Context,
  filter: NoteFilter,
): Promise<(Note & { minutesTitle: string | null; author: string })[]> {
  const { terms = [], savedOnly, part = 'all', before, limit } = filter;
  const order = [desc(notes.createdAt), desc(notes.id)];
  const where = and(
    readableBy(ctx.user.id, part),
    savedOnly ? gt(notes.revision, 0) : undefined,
    before && sql`(${notes.createdAt}, ${notes.id}) < (${before.createdAt.toISOString()}::timestamptz, ${before.id})`,
  );
  const matching = (): SQL | undefined =>
    or(
      amongMatches(ctx, 'whole', terms, { where, order, limit }),
      amongMatches(ctx, 'minutes', terms, { where: and(where, ne(notes.userId, ctx.user.id)), order, limit }),
    );
  return ctx.db
    .select({ ...SUMMARY, minutesTitle: revisions.title, author: sql<string>`coalesce(${users.name}, ${users.email})` })
    .from(notes)
    .innerJoin(users, eq(users.id, notes.userId))
    .leftJoin(revisions, and(eq(revisions.noteId, notes.id), eq(revisions.revision, notes.revision)))
    .where(terms.length > 0 ? matching() : where)
    .orderBy(...order)
    .limit(limit);
}
