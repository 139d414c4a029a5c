import type { InSomeLanguages } from '../codes.ts';
import { peopleCues as en } from '../en/people-cues.ts';
import { peopleCues as ja } from '../ja/people-cues.ts';
import { peopleCues as ko } from '../ko/people-cues.ts';
import { peopleCues as zh } from '../zh/people-cues.ts';

/** What the words before and after a name make of its bearer. Owners are judged only in a language that has these. */
export interface PeopleCues {
  /** After: "Tom will…" */
  willAct: RegExp;
  /** Before: "Owner: Tom" */
  givenTo: RegExp;
  /** After: "Tom said…" */
  speaks: RegExp;
  /** Between two names: "Mina and Tom" */
  joins: RegExp;
  /** Before and after a name that is called out: "So, Tom, …" */
  calledBefore: RegExp;
  calledAfter: RegExp;
  /** "Thanks", anywhere in the sentence. */
  thanks: RegExp;
  thanksBefore?: RegExp;
  thanksAfter?: RegExp;
  /** Before and after one's own name: "I'm Tom", "Tom here" */
  introducesBefore?: RegExp;
  introducesAfter?: RegExp;
  /** Before: "Over to Tom" */
  invites?: RegExp;
  /** Before: "proposed by Tom" */
  credits?: RegExp;
  /** Before, as a chair goes round the table: "And for Marketing, …" */
  turnsTo?: RegExp;
  /** Before a name that is no subject: "to Tom", "with Tom" */
  objectBefore?: RegExp;
  /** Where a request may name its addressee anywhere, this after a name rules them out: "Tom's". */
  objectAfter?: RegExp;
  /** The end of a clause that reports what somebody did, where a task would begin alike. */
  reported?: RegExp;
  /** After: "Tom, nice work" */
  remarks?: RegExp;
  /** "What should I do?", to which the next "you" is the answer. */
  asksForTask?: RegExp;
  /** "You", "your" */
  you?: RegExp;
}

export const PEOPLE_CUES: InSomeLanguages<PeopleCues> = { en, ja, ko, zh };
