/** A two-hour transcript is about 0.3 MB as subtitles, so this leaves room for days of speech. */
export const MAX_NOTE_BYTES = 5_000_000;
export const MAX_NOTE_LINES = 250_000;
/** Word's XML is about twenty times the size of its text. */
export const MAX_UNPACKED_BYTES = 30_000_000;
export const MAX_DRAFT_CHARACTERS = 100_000;
export const MAX_TEMPLATE_CHARACTERS = 10_000;
export const APPROVAL_MINUTES = 30;

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / 100_000) / 10} MB`;
