import type { InEveryLanguage } from '../codes.ts';
import { claimCues as de } from '../de/claim-cues.ts';
import { claimCues as en } from '../en/claim-cues.ts';
import { claimCues as es } from '../es/claim-cues.ts';
import { claimCues as fr } from '../fr/claim-cues.ts';
import { claimCues as ja } from '../ja/claim-cues.ts';
import { claimCues as ko } from '../ko/claim-cues.ts';
import { claimCues as pt } from '../pt/claim-cues.ts';
import { claimCues as zh } from '../zh/claim-cues.ts';

/** How minutes word things, as far as the checker must know. */
export interface ClaimCues {
  /** A whole owner or attendee that is nobody in particular: "everyone". */
  nobody: RegExp;
  /** The whole heading over those who were absent. */
  absentHeading: RegExp;
  /** A word after which the writer numbers the parts of the minutes: "Topic 3:" */
  agendaItem?: RegExp;
  /** Parts two names in a list: " and ". */
  and?: RegExp;
  /** What a team's name may have or lack: "the", "team". It needs the `g` flag. */
  groupWord?: RegExp;
  /** "Not", "postponed": the claim itself says that nothing was settled. */
  stillOpen?: RegExp;
  /** "Originally" */
  asItWas?: RegExp;
  /** "Next", as in "next meeting". */
  next?: RegExp;
  /** Beside a rounded figure: "about". */
  roughlyBefore?: RegExp;
  roughlyAfter?: RegExp;
  /** Before a number that names a thing: "ticket 12". */
  labelsNumber?: RegExp;
  /** "Four people attended" */
  attendance?: RegExp;
  /** What opens a list that was just counted: "namely". */
  namely?: RegExp;
}

export const CLAIM_CUES: InEveryLanguage<ClaimCues> = { en, ja, ko, zh, de, fr, es, pt };
