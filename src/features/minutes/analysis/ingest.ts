import { AppError } from '../../../core/errors.ts';
import { foldText } from '../../../core/text.ts';
import { languageOf, type TemplateLanguage } from '../draft/default-templates.ts';
import { fileToText, refuseGarbled } from '../files/index.ts';
import { prepareGrounding } from '../grounding/index.ts';
import { MAX_NOTE_LINES, refuseLargeNote } from '../limits.ts';
import { findFullDate, type Layout, readTranscript } from '../transcript/index.ts';
import { keepTranscript } from './transcripts.ts';

export interface Upload {
  content: string | Uint8Array;
  encoding?: string;
  noteId: string;
  /** The meeting's day, where the user gave one. */
  date?: string;
  fileName?: string;
}

export interface Ingested {
  text: string;
  searchText: string;
  title: string | null;
  date: string | null;
  layout: Layout;
  language: TemplateLanguage;
  lineCount: number;
  speakers: string[];
}

const MAX_LISTED_SPEAKERS = 50;

/** Turns what a user brought into a note, or says why it cannot be one. */
export async function ingest({ content, encoding, noteId, date: givenDate, fileName = '' }: Upload): Promise<Ingested> {
  const text = typeof content === 'string' ? content : await fileToText(content, encoding);
  refuseLargeNote(Buffer.byteLength(text));
  refuseGarbled(text);
  if (text.split(/\r\n|[\r\n]/, MAX_NOTE_LINES + 1).length > MAX_NOTE_LINES) {
    throw new AppError('note_too_large', `The note has more than ${MAX_NOTE_LINES} lines.`, {
      fix: 'Split it by meeting.',
    });
  }
  const transcript = readTranscript(text);
  transcript.date = givenDate ?? transcript.date ?? findFullDate(fileName)?.day ?? null;
  const { title, date, layout, lines, speakers, turns } = transcript;
  if (turns.length === 0) {
    throw new AppError('empty_note', 'The note has no words in it.', {
      fix: 'Give the transcript or the typed notes.',
    });
  }
  keepTranscript({ id: noteId, date }, transcript);
  prepareGrounding(transcript);
  const words = turns.map((turn) => turn.text).join('\n');
  const searchText = foldText(`${speakers.join(' ')} ${words}`);
  const note = { text, searchText, title, date, layout, language: languageOf(words), lineCount: lines.length };
  return { ...note, speakers: speakers.slice(0, MAX_LISTED_SPEAKERS) };
}
