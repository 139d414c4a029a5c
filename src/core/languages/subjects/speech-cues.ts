import type { InEveryLanguage } from '../codes.ts';
import { speechCues as de } from '../de/speech-cues.ts';
import { speechCues as en } from '../en/speech-cues.ts';
import { speechCues as es } from '../es/speech-cues.ts';
import { speechCues as fr } from '../fr/speech-cues.ts';
import { speechCues as ja } from '../ja/speech-cues.ts';
import { speechCues as ko } from '../ko/speech-cues.ts';
import { speechCues as pt } from '../pt/speech-cues.ts';
import { speechCues as zh } from '../zh/speech-cues.ts';

/**
 * How people promise, ask, decide and correct themselves. Every cue is grammar or a set phrase, never a topic.
 * The required ones find what minutes may have missed. An optional one that is left out never matches.
 */
export interface SpeechCues {
  /** "I'll do it" */
  volunteers: RegExp;
  /** "Can you…" */
  asks: RegExp;
  /** "Sure", at the start of an answer. */
  accepts: RegExp;
  /** "I can't" */
  refuses: RegExp;
  /** "We need to…" */
  needsDoing: RegExp;
  /** "Agreed" */
  decides: RegExp;
  /** "We should…", "we'll have…": a course for the whole group, settled or not. */
  proposes: RegExp;
  /** "Let's not decide today" */
  putsOff: RegExp;
  /** "Maybe" */
  hedges: RegExp;
  /** "It", "that" */
  pointsBack: RegExp;
  /** "Let's move on": running the meeting, which no minutes record. */
  housekeeping?: RegExp;
  /** "Somebody should…" */
  nobodyYet?: RegExp;
  /** "I'll take that over" */
  handsOver?: RegExp;
  /** "But how about Monday?" */
  offersInstead?: RegExp;
  /** "She'll do it", of somebody just named. */
  theyWill?: RegExp;
  /** A match of `volunteers` that is only a polite ending, with no "I". */
  subjectLeftOut?: RegExp;
  /** "Sorry, I meant…" */
  corrects?: RegExp;
  /** A match of `corrects` that opens a new subject as often as it corrects an old one: "actually". */
  correctsLoosely?: RegExp;
  /** A match of `corrects` that comes right before the new figure, whatever went before: "make it". */
  correctsLast?: RegExp;
  /** Beside the figure that is given up: "not 5". */
  rejectedBefore?: RegExp;
  rejectedAfter?: RegExp;
  /** "Let's make it 25" */
  settles?: RegExp;
  /** "Is out sick" */
  absent?: RegExp;
  /** "Everyone", which backs 100%. */
  all?: RegExp;
  /** A date that lies behind or recurs, and so is no deadline: "last week", "Mondays". */
  noDeadline?: RegExp;
  /** Before a date that names a thing: "the Q4 forecast". */
  article?: RegExp;
  /** The end of a question. */
  question?: RegExp;
  /** What parts two clauses. It needs the `g` flag. */
  clauseEnd?: RegExp;
}

export const SPEECH_CUES: InEveryLanguage<SpeechCues> = { en, ja, ko, zh, de, fr, es, pt };
