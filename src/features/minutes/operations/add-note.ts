import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { addFile, fileDetails } from '../adding.ts';
import { analyse } from '../analysis/index.ts';
import { MAX_LISTED_SPEAKERS } from '../limits.ts';
import { absolute, meetingPath } from '../links.ts';
import { readSample, SAMPLE_NAMES, SAMPLES } from '../samples.ts';
import { suggestSeries } from '../series/suggest.ts';
import { atStage, guidance } from './shared.ts';

const input = fileDetails.extend({
  text: z.string().optional().describe('Word for word, not a summary'),
  file_base64: z.string().optional(),
  sample: z.enum(SAMPLE_NAMES).optional().describe('An invented meeting to try'),
});

const addedNote = z.object({
  note_id: z.string(),
  title: z.string(),
  date: z.string().nullable(),
  series: z.string().nullable(),
  suggested_series: z.string().optional(),
  layout: z.string(),
  line_count: z.number(),
  speakers: z.array(z.string()),
  duplicate: z.boolean(),
  message: z.string(),
  warnings: z.array(z.string()),
  url: z.string(),
  ...guidance,
});

export type AddedNote = z.output<typeof addedNote>;

async function addAndDescribe(
  ctx: Context,
  content: string | Uint8Array,
  given: z.output<typeof fileDetails>,
): Promise<AddedNote> {
  const { note, file, duplicate } = await addFile(ctx, content, given);
  const { speakers } = duplicate || given.note_id ? await analyse(ctx, 'outline', null, note) : file;
  const suggestion = await suggestSeries(ctx, note);
  const count = file.speakers.length;
  const unapplied =
    (given.title && given.title !== note.title) ||
    (given.date && file.date !== note.date) ||
    (given.series && given.series !== note.series);
  return {
    note_id: note.id,
    title: note.title,
    date: note.date,
    series: note.series,
    suggested_series: suggestion?.series,
    layout: note.layout,
    line_count: note.lineCount,
    speakers: speakers.slice(0, MAX_LISTED_SPEAKERS),
    duplicate,
    message: duplicate
      ? `Already here, in “${note.title}”. Nothing was added.`
      : `Added. Read as ${file.format}, with ${count || 'no'} speaker${count === 1 ? '' : 's'}.`,
    warnings: [
      count === 0 && 'No speakers were found, so an owner cannot be checked against who spoke.',
      note.date === null && 'No day was found, so a deadline such as “Friday” cannot become a date.',
      unapplied && 'The meeting keeps the title, day and series that it had.',
    ].filter((warning) => typeof warning === 'string'),
    url: absolute(ctx, meetingPath(note.id)),
    ...atStage(
      'DISCOVER',
      'get_minutes_prompt: for minutes. It holds the note, so do not read that first',
      'update_note: set a missing or wrong day, or name a speaker, if the user knows',
      suggestion &&
        `Ask whether this continues suggested_series. If so, before drafting, update_note with that series for ${suggestion.note_ids.slice(0, 10).join(', ')}`,
    ),
  };
}

function decodeBase64(text = ''): Buffer {
  if (!/[^\w+/=\s-]/.test(text)) return Buffer.from(text, 'base64');
  throw new AppError('invalid_argument', 'file_base64 is not base64.', {
    fix: 'Encode the bytes, or pass plain text as text.',
  });
}

export const addNote = defineOperation({
  name: 'add_note',
  title: 'Add a meeting note',
  description:
    "Store a transcript or typed notes, in any common layout, as the source for minutes. Give text, file_base64 or sample. Don't retype a long file: the user can drop it on this server's upload page, /meetings.",
  scope: 'minutes:write',
  effect: 'write',
  stores: true,
  idempotent: true,
  surfaces: EVERY_SURFACE,
  input,
  output: addedNote,
  async run({ text, file_base64, sample, ...given }, ctx) {
    const sources = [text, file_base64, sample].filter((source) => source !== undefined).length;
    if (sources > 1)
      throw new AppError('invalid_argument', 'A note has one source.', { fix: 'Give either the text or a file.' });
    if (sources === 0) {
      throw new AppError('empty_note', 'There is no text to add.', {
        fix: 'Give either the text or a file.',
        link: ctx.surface === 'web' ? undefined : { url: absolute(ctx, '/meetings'), label: 'The user can upload it' },
      });
    }
    if (!sample) return addAndDescribe(ctx, text ?? decodeBase64(file_base64), given);
    const { title, date, file } = SAMPLES[sample];
    return addAndDescribe(ctx, await readSample(file), { title, date, file_name: file, ...given });
  },
});

export const uploadNote = defineOperation({
  name: 'upload_note',
  title: 'Upload a meeting note',
  description: 'Store a file as a note, without encoding it first.',
  scope: 'minutes:write',
  effect: 'write',
  stores: true,
  idempotent: true,
  surfaces: ['web', 'cli'],
  input: fileDetails.extend({ file: z.instanceof(Uint8Array) }),
  output: addedNote,
  run: ({ file, ...given }, ctx) => addAndDescribe(ctx, file, given),
});
