import { hash } from 'node:crypto';
import { dayIn } from '../../../core/dates/index.ts';
import { AppError } from '../../../core/errors.ts';
import { languageOf, type TemplateLanguage } from '../draft/default-templates.ts';
import { readNoteFile } from '../files/index.ts';
import { prepareGrounding } from '../grounding/index.ts';
import { MAX_NOTE_LINES, refuseLargeNote } from '../limits.ts';
import { findFullDate, type Layout, readTranscript } from '../transcript/index.ts';
import { keepTranscript } from './transcripts.ts';

interface Upload {
  content: string | Uint8Array;
  encoding?: string;
  fileName?: string;
  /** The meeting's day, where the user gave one. */
  date?: string;
  timeZone: string;
  /** Of the meeting that this file would begin. */
  noteId?: string;
}

export interface Ingested {
  text: string;
  fingerprint: string;
  /** The fingerprint is of the recording service's own id. */
  fromService: boolean;
  title: string | null;
  date: string | null;
  layout: Layout;
  format: string;
  language: TemplateLanguage;
  lineCount: number;
  speakers: string[];
}

/** The same for a file whose line ends or spacing were changed on the way. Stored files have theirs, so it must stay. */
const fingerprintOf = (text: string): string => hash('sha256', text.replace(/[ \t\r\n\uFEFF]+/g, ''));

function dayOf(startedAt: string | undefined, timeZone: string): string | undefined {
  const instant = new Date(startedAt ?? Number.NaN);
  return instant.getUTCFullYear() < 10_000 && instant.getTime() > 0 ? dayIn(instant, timeZone) : undefined;
}

/** Turns what a user brought into a note's file, or says why it cannot be one. */
export async function ingest({
  content,
  encoding,
  noteId,
  date: givenDate,
  fileName = '',
  timeZone,
}: Upload): Promise<Ingested> {
  const { text, ...file } = await readNoteFile(content, encoding);
  refuseLargeNote(Buffer.byteLength(text));
  if (text.split(/\r\n|[\r\n]/, MAX_NOTE_LINES + 1).length > MAX_NOTE_LINES) {
    throw new AppError('note_too_large', `The note has more than ${MAX_NOTE_LINES} lines.`, {
      fix: 'Split it by meeting.',
    });
  }
  const transcript = readTranscript(text);
  transcript.date =
    givenDate ?? dayOf(file.startedAt, timeZone) ?? transcript.date ?? findFullDate(fileName)?.day ?? null;
  const { title, date, layout, format, lines, speakers, turns } = transcript;
  if (turns.length === 0) {
    throw new AppError('empty_note', 'The note has no words in it.', {
      fix: 'Give the transcript or the typed notes.',
    });
  }
  if (noteId) prepareGrounding(keepTranscript({ id: noteId, date, edition: 0 }, transcript));
  const words = turns.map((turn) => turn.text).join('\n');
  return {
    text,
    fingerprint: fingerprintOf(file.sourceId ?? text),
    fromService: file.sourceId !== undefined,
    title: file.title || title,
    date,
    layout,
    format: file.format ?? format,
    language: languageOf(words),
    lineCount: lines.length,
    speakers,
  };
}
