import { AppError } from '../../core/errors.ts';

/** A two-hour transcript is about 0.3 MB as subtitles, so this leaves room for days of speech. */
const MAX_NOTE_BYTES = 5_000_000;
/** JSON that times every word is some fifty times the size of its text. */
export const MAX_FILE_BYTES = 25_000_000;
export const MAX_FILES = 20;
export const MAX_LISTED_SPEAKERS = 100;
export const UNDO_DAYS = 30;
export const MAX_NOTE_LINES = 250_000;
/** Word's XML is about twenty times the size of its text. */
export const MAX_UNPACKED_BYTES = 60_000_000;
export const MAX_DRAFT_CHARACTERS = 100_000;
export const MAX_TEMPLATE_CHARACTERS = 10_000;
export const MAX_TITLE_CHARACTERS = 300;
export const MAX_ACTIONS = 300;
export const MAX_QUOTES = 1_000;
export const MAX_GLOSSARY_TERMS = 2_000;
export const MAX_TERM_CHARACTERS = 100;
export const TOKEN_MINUTES = 30;
/** How long a preview's page still shows its draft and takes a click. */
export const PREVIEW_DAYS = 7;

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / 100_000) / 10} MB`;

export function refuseLargeNote(bytes: number, limit = MAX_NOTE_BYTES): void {
  if (bytes <= limit) return;
  throw new AppError('note_too_large', `The note is ${megabytes(bytes)}, and the limit is ${megabytes(limit)}.`, {
    fix: 'Split it by meeting, or save it as plain text.',
  });
}
