import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { findCalendarDates } from '../../../core/dates/index.ts';
import { defineOperation } from '../../../core/operation.ts';
import { blank } from '../../../core/spans.ts';
import { foldText } from '../../../core/text.ts';
import { noteId } from '../operations/shared.ts';
import { listNotes, type Note, requireNote, UNTITLED } from '../store/notes.ts';
import { anyOf } from '../transcript/words.ts';

const TITLES_COMPARED = 200;
/** The start of "#12", "No. 3", "W14" or "KW 14". */
const COUNTER_LABEL = /(?:#|[Nn]o\.? ?|[Ww](?:eek)? ?|KW ?)/.source;
/** "12", "12th" or "10:00". */
const COUNT_OR_TIME = /\d+(?:[:.]\d\d)?(?:st|nd|rd|th)?/.source;
/** "The third meeting", as Japanese and Chinese write it. */
const HAN_ORDINAL = /\u7b2c\d+\p{Lo}/u.source;
/** Beside a number, it makes a name of it, such as "B2B" or "1:1". */
const JOINED = /[\p{L}\d:]/u.source;
const COUNTER = new RegExp(`(?<!${JOINED})${COUNTER_LABEL}?${COUNT_OR_TIME}(?!${JOINED})|${HAN_ORDINAL}`, 'gu');
const BEFORE_DATE = new RegExp(` ${anyOf('beforeDate')} (?=\0)`, 'gu');
const LOOSE_ENDS = /^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}]+$/gu;

/** A title without what changes from one meeting to the next: "Weekly sync #12, 3 March" is "Weekly sync". */
export function titleStem({ title, language }: Pick<Note, 'title' | 'language'>): string {
  const spaced = title.replaceAll('_', ' ');
  const undated = blank(spaced, findCalendarDates(spaced, language));
  return undated
    .replace(BEFORE_DATE, ' ')
    .replace(COUNTER, ' ')
    .replace(/[\0\s]+/g, ' ')
    .replace(LOOSE_ENDS, '');
}

const wordsOf = (text: string): string =>
  foldText(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

const suggestionSchema = z.object({
  series: z.string(),
  /** The meetings with such a title that are the caller's and in no series yet. */
  note_ids: z.array(z.string()),
});
export type SeriesSuggestion = z.infer<typeof suggestionSchema>;

/** The series of other meetings with this title, or one that the title names, or else a new one for them all. */
export async function suggestSeries(ctx: Context, note: Note): Promise<SeriesSuggestion | undefined> {
  const stem = titleStem(note);
  const words = wordsOf(stem);
  if (note.series || !words || note.title === UNTITLED) return undefined;
  const others = (await listNotes(ctx, { part: 'minutes', limit: TITLES_COMPARED })).filter(({ id }) => id !== note.id);
  const alike = others.filter(
    (other) => wordsOf(other.title).includes(words.split(' ')[0] ?? '') && wordsOf(titleStem(other)) === words,
  );
  const named = others.find(({ series }) => series && ` ${wordsOf(note.title)} `.includes(` ${wordsOf(series)} `));
  const loose = alike.filter(({ series, userId }) => !series && userId === ctx.user.id).map(({ id }) => id);
  const series = alike.find((other) => other.series)?.series ?? named?.series;
  if (series) return { series, note_ids: [note.id] };
  return loose.length > 0 ? { series: stem, note_ids: [note.id, ...loose] } : undefined;
}

export const getSeriesSuggestion = defineOperation({
  name: 'get_series_suggestion',
  title: 'Suggest a series',
  description: 'The series that a meeting seems to belong to, by its title.',
  scope: 'minutes:read',
  effect: 'read',
  surfaces: ['web'],
  input: z.object({ note_id: noteId }),
  output: z.object({ suggestion: suggestionSchema.optional() }),
  run: async ({ note_id }, ctx) => ({ suggestion: await suggestSeries(ctx, await requireNote(ctx, note_id)) }),
});
