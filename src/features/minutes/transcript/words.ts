import { TRANSCRIPT_WORDS, type TranscriptWords } from '../../../core/languages/subjects/transcripts.ts';

type Kind = Exclude<keyof TranscriptWords, 'notices'>;

// All languages at once: an export's own words need not be in the language that was spoken.
const LANGUAGES = Object.values(TRANSCRIPT_WORDS);

/** The source of a pattern for any word of these kinds. */
export function anyOf(...kinds: Kind[]): string {
  const lists = LANGUAGES.flatMap((words) => kinds.flatMap((kind) => words[kind] ?? []));
  return `(?:${lists.flatMap((list) => list.trim().split(/ \| |\s*\n\s*/)).join('|')})`;
}

export const exactly = (...kinds: Kind[]): RegExp => new RegExp(`^${anyOf(...kinds)}$`, 'iu');

/** "1h 8m", "4m 42s", "9min 3sec" */
const LENGTH = /^(?:\d+ ?h \d+ ?m(?:in)?|(?:\d+ ?h )?(?:\d+ ?m(?:in)? )?\d+ ?s(?:ec)?)$/;
/** "📝 Notes", the name of a tab in Gemini's document */
const NOTES_TAB = /^📝 ?\p{L}+(?: \p{L}+)?$/u;
const NOTICES = [...LANGUAGES.flatMap((words) => words.notices), LENGTH, NOTES_TAB];
const NOTICE = new RegExp(NOTICES.map((notice) => notice.source).join('|'), 'u');

/** Whether the exporting program wrote this line. */
export const isNotice = (text: string): boolean => NOTICE.test(text);
