import type { InEveryLanguage } from '../codes.ts';
import { minutes as de } from '../de/minutes.ts';
import { minutes as en } from '../en/minutes.ts';
import { minutes as es } from '../es/minutes.ts';
import { minutes as fr } from '../fr/minutes.ts';
import { minutes as ja } from '../ja/minutes.ts';
import { minutes as ko } from '../ko/minutes.ts';
import { minutes as pt } from '../pt/minutes.ts';
import { minutes as zh } from '../zh/minutes.ts';

export type SectionRole = 'date' | 'attendees' | 'summary' | 'decisions' | 'actions' | 'questions';
export type ColumnRole = 'task' | 'owner' | 'due';
/** The default template writes the first; all are understood. */
type Names = [string, ...string[]];

export interface MinutesWords {
  /** What stands in the template where the title goes. */
  title: string;
  /** In the template's order. */
  sections: Record<SectionRole, Names>;
  columns: Record<ColumnRole, Names>;
  /** There is no owner or deadline yet. */
  undecided: Names;
  /** A section has nothing in it. */
  nothing: Names;
}

export const MINUTES_WORDS: InEveryLanguage<MinutesWords> = { en, ja, ko, zh, de, fr, es, pt };
