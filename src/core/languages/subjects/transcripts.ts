import type { InSomeLanguages } from '../codes.ts';
import { transcripts as de } from '../de/transcripts.ts';
import { transcripts as en } from '../en/transcripts.ts';
import { transcripts as es } from '../es/transcripts.ts';
import { transcripts as fr } from '../fr/transcripts.ts';
import { transcripts as ja } from '../ja/transcripts.ts';
import { transcripts as ko } from '../ko/transcripts.ts';
import { transcripts as pt } from '../pt/transcripts.ts';
import { transcripts as zh } from '../zh/transcripts.ts';

/** The words around a meeting's own. Each text lists patterns, set apart by ` | ` or a line break. */
export interface TranscriptWords {
  /** Labels of the header: "Present:", "Date:", "Subject:". */
  attendees: string;
  date: string;
  title: string;
  /** What joins a title to its date: "Minutes of 3 May". */
  beforeDate?: string;
  /** Attendee labels that may be followed by a mere space. */
  attendeesWithoutColon?: string;
  /** Other words that look like a speaker before a colon: "Decision:". */
  fields: string;
  /** The same, with a number: "Issue 41:". */
  numbered: string;
  /** A field when only a name follows, and otherwise a speaker: "Chair:". */
  roles?: string;
  /** The column of an attendee table that gives each person's label. */
  abbreviation?: string;
  /** Headings of Meet and Gemini, capitalised as they write them. */
  invited?: string;
  summary: string;
  transcript: string;
  /** Lines that an exporting program adds. */
  notices: RegExp[];
}

export const TRANSCRIPT_WORDS: InSomeLanguages<TranscriptWords> = { en, ja, ko, zh, de, fr, es, pt };
