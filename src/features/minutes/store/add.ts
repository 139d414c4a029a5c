import { and, desc, eq, sql } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { emit } from '../../../core/events.ts';
import { ownRows } from '../../../core/schema.ts';
import { inTransaction } from '../../../core/services.ts';
import type { Ingested } from '../analysis/ingest.ts';
import { MAX_FILES, refuseLargeNote } from '../limits.ts';
import { absolute, meetingPath } from '../links.ts';
import { noteFiles, notes } from '../schema.ts';
import { indexAfterCommit } from '../search/indexing.ts';
import { meetingChanged } from '../sharing/readers.ts';
import { changeableBy, ownedBy } from './access.ts';
import { lockNote, type Note, ownNote, SUMMARY } from './notes.ts';

export interface NewFile extends Ingested {
  fileName: string | undefined;
  original: Uint8Array | null;
}

export interface Stored {
  note: Note;
  /** The file was there already, and nothing was changed. */
  duplicate: boolean;
}

interface NewNote extends Pick<Note, 'id' | 'title' | 'series'> {
  /** Whether a meeting that has this file is the same meeting. */
  isSame(note: Note): boolean;
  /** A note taker's retry must not bring back what the person has deleted. */
  evenIfDeleted: boolean;
}

async function insertFile(ctx: Context, noteId: string, position: number, file: NewFile): Promise<void> {
  const { fileName, text, original, fingerprint } = file;
  await ctx.db
    .insert(noteFiles)
    .values({ userId: ctx.user.id, noteId, position, fileName, text, original, fingerprint });
  await meetingChanged(ctx, ctx.user.id, noteId);
  await indexAfterCommit(ctx, noteId);
}

export function storeNote(
  outer: Context,
  { id, title, series, isSame, evenIfDeleted }: NewNote,
  file: NewFile,
): Promise<Stored> {
  const userId = outer.user.id;
  return inTransaction(outer, async (ctx) => {
    await ctx.db.execute(sql`select pg_advisory_xact_lock(hashtext(${`note ${userId} ${file.fingerprint}`}))`);
    const holders = await ctx.db
      .select(SUMMARY)
      .from(noteFiles)
      .innerJoin(notes, eq(notes.id, noteFiles.noteId))
      .where(
        and(
          evenIfDeleted ? ownedBy(userId) : changeableBy(userId),
          ownRows(noteFiles, userId),
          eq(noteFiles.fingerprint, file.fingerprint),
        ),
      )
      .orderBy(desc(notes.createdAt));
    const earlier = holders.find(isSame);
    if (earlier) return { note: earlier, duplicate: true };

    const { date, layout, language, lineCount } = file;
    const [note] = await ctx.db
      .insert(notes)
      .values({ id, userId, title, series, date, layout, language, lineCount, createdAt: ctx.clock.now() })
      .returning(SUMMARY);
    await insertFile(ctx, id, 1, file);
    await emit(ctx, {
      type: 'note.added',
      userId,
      data: { note_id: id, title, date, series, url: absolute(ctx, meetingPath(id)) },
    });
    return { note: note as Note, duplicate: false };
  });
}

/** Adds a file to a meeting that is already here. */
export function storeFile(outer: Context, noteId: string, file: NewFile): Promise<Stored> {
  return inTransaction(outer, async (ctx) => {
    const before = await lockNote(ctx, noteId);
    const held = await ctx.db
      .select({ fingerprint: noteFiles.fingerprint, bytes: sql<number>`octet_length(${noteFiles.text})` })
      .from(noteFiles)
      .where(eq(noteFiles.noteId, noteId));
    if (held.some(({ fingerprint }) => fingerprint === file.fingerprint)) return { note: before, duplicate: true };
    if (held.length >= MAX_FILES) {
      throw new AppError('note_too_large', `A meeting holds up to ${MAX_FILES} files.`, {
        fix: 'Add this as a meeting of its own.',
      });
    }
    refuseLargeNote(held.reduce((sum, { bytes }) => sum + bytes, Buffer.byteLength(file.text)));
    await insertFile(ctx, noteId, held.length + 1, file);
    const [note] = await ctx.db
      .update(notes)
      .set({
        date: before.date ?? file.date,
        lineCount: before.lineCount + file.lineCount,
        edition: before.edition + 1,
      })
      .where(ownNote(ctx, noteId))
      .returning(SUMMARY);
    return { note: note as Note, duplicate: false };
  });
}
