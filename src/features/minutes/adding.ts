import { z } from 'zod';
import type { Context } from '../../core/context.ts';
import { AppError } from '../../core/errors.ts';
import { clip } from '../../core/text.ts';
import { analyse } from './analysis/index.ts';
import { MAX_FILE_BYTES, MAX_TITLE_CHARACTERS, refuseLargeNote } from './limits.ts';
import { noteId, readMeetingDate } from './operations/shared.ts';
import { type NewFile, type Stored, storeFile, storeNote } from './store/add.ts';
import { shortId } from './store/ids.ts';
import type { Note } from './store/notes.ts';
import { UNTITLED } from './store/notes.ts';

const name = z.string().trim().max(MAX_TITLE_CHARACTERS).optional();

export const noteDetails = z.object({
  title: name,
  date: z.string().max(100).optional().describe('Day of the meeting'),
  series: name.describe('Name of a recurring meeting'),
});

export const fileDetails = noteDetails.extend({
  file_name: z.string().max(255).optional(),
  encoding: z.string().max(40).optional().describe('Of the file, if not UTF-8'),
  note_id: noteId.optional().describe('Add it to this meeting, e.g. its chat'),
});

interface Added extends Stored {
  file: NewFile;
}

/** "No updates." may truly be the notes of two meetings. */
const SHORT_TEXT = 200;

/** Every way in ends here: the tool, the page, an upload, the command and a note taker's delivery. */
export async function addFile(
  ctx: Context,
  content: string | Uint8Array,
  given: z.output<typeof fileDetails>,
  { evenIfDeleted = false } = {},
): Promise<Added> {
  const { file_name: fileName, encoding, note_id } = given;
  if (note_id && (given.title || given.date || given.series)) {
    throw new AppError('invalid_argument', 'A file that joins a meeting takes its title, day and series.', {
      fix: { tool: 'Leave them out, and change them with update_note.', cli: 'Leave them out.' },
    });
  }
  const bytes = Buffer.from(content);
  refuseLargeNote(bytes.length, MAX_FILE_BYTES);
  const id = note_id ?? shortId('n');
  const date = given.date && readMeetingDate(ctx, given.date);
  const upload = { content, encoding, fileName, date, timeZone: ctx.user.timeZone };
  const read = await analyse(ctx, 'ingest', { ...upload, noteId: note_id ? undefined : id });
  const file = { ...read, fileName, original: bytes.equals(Buffer.from(read.text)) ? null : bytes };
  if (note_id) return { file, ...(await storeFile(ctx, note_id, file)) };

  const found = read.title || fileName?.replace(/\.\w{1,5}$/, '') || UNTITLED;
  const title = given.title || clip(found, MAX_TITLE_CHARACTERS);
  const isSame = (note: Note): boolean =>
    read.fromService ||
    read.text.length > SHORT_TEXT ||
    ((!given.title || title === note.title) && (!read.date || read.date === note.date));
  return { file, ...(await storeNote(ctx, { id, title, series: given.series || null, isSame, evenIfDeleted }, file)) };
}
