import type { Context } from '../../core/context.ts';
import { offsetCursor } from '../../core/cursor.ts';
import { analyse } from './analysis/index.ts';
import { absolute, meetingPath } from './links.ts';
import { findNote, type Note } from './store/notes.ts';
import { findRevision } from './store/revisions.ts';

interface Found {
  id: string;
  title: string;
  url: string;
}

const FETCHED_CHARACTERS = 200_000;

/** For `fetch`, with an id from `searchMeetings`. */
export async function fetchMeeting(ctx: Context, id: string): Promise<(Found & { text: string }) | undefined> {
  const [, kind, noteId] = /^(minutes|note):(\w+)$/.exec(id) ?? [];
  const note = noteId ? await findNote(ctx, noteId, kind === 'note' ? 'transcript' : 'minutes') : undefined;
  if (!note) return undefined;
  const url = absolute(ctx, meetingPath(note.id));
  if (kind === 'note') return { id, title: note.title, url, text: await numberedNote(ctx, note, FETCHED_CHARACTERS) };
  const minutes = await findRevision(ctx, note);
  return minutes && { id, title: minutes.title, url, text: minutes.markdown };
}

export async function numberedNote(ctx: Context, note: Note, maxCharacters: number): Promise<string> {
  const { lines, nextOffset } = await analyse(ctx, 'lines', { maxCharacters }, note);
  return nextOffset === null
    ? lines
    : `${lines}\n[Cut short. read_note with note_id "${note.id}" and cursor "${offsetCursor.write({ offset: nextOffset })}" reads on.]`;
}
