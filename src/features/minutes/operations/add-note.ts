import { createHash } from 'node:crypto';
import { z } from 'zod';
import { AppError } from '../../../core/errors.ts';
import { emit } from '../../../core/events.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { resourcesChanged } from '../../../core/resource.ts';
import { inTransaction } from '../../../core/services.ts';
import { foldText } from '../../../core/text.ts';
import { analyse } from '../analysis/index.ts';
import { MAX_TITLE_CHARACTERS, refuseLargeNote } from '../limits.ts';
import { absolute, meetingPath, NOTES_URI } from '../links.ts';
import { readSample, SAMPLE_NAMES, SAMPLES } from '../samples.ts';
import { noteFiles, notes } from '../schema.ts';
import { shortId } from '../store/ids.ts';
import { at, guidance, readMeetingDate } from './shared.ts';

const input = z.object({
  title: z.string().trim().max(MAX_TITLE_CHARACTERS).optional(),
  text: z.string().optional().describe('Word for word, not a summary'),
  date: z.string().max(100).optional().describe('Day of the meeting, if the text lacks it'),
  series: z.string().trim().max(MAX_TITLE_CHARACTERS).optional().describe('Name of a recurring meeting'),
  file_base64: z.string().optional().describe('DOCX or text file'),
  file_name: z.string().max(255).optional(),
  encoding: z.string().max(40).optional().describe('Of the file, if not UTF-8, e.g. shift_jis'),
  sample: z.enum(SAMPLE_NAMES).optional().describe('An invented meeting to try'),
});

async function contentOf({ text, file_base64, sample }: z.output<typeof input>): Promise<string | Buffer> {
  const given = [text, file_base64, sample].filter((source) => source !== undefined).length;
  if (given !== 1) {
    throw new AppError(
      given === 0 ? 'empty_note' : 'invalid_argument',
      given === 0 ? 'There is no text to add.' : 'A note has one source.',
      {
        fix: 'Give either the text or a file.',
      },
    );
  }
  if (sample) return readSample(SAMPLES[sample].file);
  if (text !== undefined) return text;
  if (/[^\w+/=\s-]/.test(file_base64 ?? '')) {
    throw new AppError('invalid_argument', 'file_base64 is not base64.', {
      fix: 'Encode the bytes, or pass plain text as text.',
    });
  }
  return Buffer.from(file_base64 ?? '', 'base64');
}

export const addNote = defineOperation({
  name: 'add_note',
  title: 'Add a meeting note',
  description:
    'Store a transcript or typed notes, the source for minutes. Give text, file_base64 or sample. Reads Zoom, Teams, Meet, Otter, Whisper, VTT, SRT and more, up to 5 MB.',
  scope: 'minutes:write',
  effect: 'write',
  surfaces: EVERY_SURFACE,
  input,
  output: z.object({
    note_id: z.string(),
    title: z.string(),
    date: z.string().nullable(),
    layout: z.string(),
    line_count: z.number(),
    speakers: z.array(z.string()),
    url: z.string(),
    ...guidance,
  }),
  async run(given, ctx) {
    const content = await contentOf(given);
    refuseLargeNote(Buffer.byteLength(content));
    const sample = given.sample && SAMPLES[given.sample];
    const fileName = sample?.file ?? given.file_name;
    const id = shortId('n');
    const givenDate = given.date ? readMeetingDate(ctx, given.date) : sample?.date;
    const { speakers, ...read } = await analyse(ctx, 'ingest', {
      content,
      encoding: given.encoding,
      noteId: id,
      date: givenDate,
      fileName,
    });
    const title =
      given.title || sample?.title || read.title || fileName?.replace(/\.\w{1,5}$/, '') || 'Untitled meeting';
    const { text, ...summary } = read;
    const userId = ctx.user.id;
    const series = given.series || null;
    await inTransaction(ctx, async (tx) => {
      const searchText = `${foldText(title)} ${read.searchText}`;
      await tx.db
        .insert(notes)
        .values({ ...summary, id, userId, title, series, searchText, createdAt: ctx.clock.now() });
      const original = typeof content === 'string' || content.equals(Buffer.from(text)) ? null : content;
      const fingerprint = createHash('sha256').update(text.replace(/\s+/g, '')).digest('hex');
      await tx.db.insert(noteFiles).values({ userId, noteId: id, position: 1, fileName, text, original, fingerprint });
      const data = { note_id: id, title, date: read.date, series, url: absolute(ctx, meetingPath(id)) };
      await emit(tx, { type: 'note.added', userId, data });
    });
    resourcesChanged(ctx, ctx.user.id, NOTES_URI);
    return {
      note_id: id,
      title,
      date: read.date,
      layout: read.layout,
      line_count: read.lineCount,
      speakers,
      url: absolute(ctx, meetingPath(id)),
      ...at('DISCOVER', 'read_note: read it with its line numbers', 'extract_note_facts: see who agreed to what'),
    };
  },
});
