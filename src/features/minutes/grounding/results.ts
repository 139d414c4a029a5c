/** What the checker and the fact finder return: plain JSON, named as the tools show it. Lines count from 1. */

export type WarningKind =
  | 'unknown_name'
  | 'unknown_number'
  | 'unknown_date'
  | 'not_present'
  | 'wrong_owner'
  | 'misplaced_number'
  | 'misplaced_date'
  | 'superseded'
  | 'not_decided'
  | 'not_discussed'
  | 'bad_citation';

export interface SourceLine {
  line: number;
  speaker: string | null;
  text: string;
}

export interface GroundingWarning {
  kind: WarningKind;
  claim: string;
  draft_line: number;
  /** The words of the claim that the note does not back. */
  unsupported: string;
  message: string;
  nearest: SourceLine[];
}

export interface CheckedClaim {
  claim: string;
  draft_line: number;
  /** `unmatched`: nothing in it contradicts the note, but no passage was found for it either. */
  status: 'backed' | 'warning' | 'unmatched';
  source_lines: number[];
}

export interface GroundingReport {
  warnings: GroundingWarning[];
  claims: CheckedClaim[];
}

export interface Participant {
  name: string;
  /** Initials and other labels that the note uses for the same person. */
  aliases: string[];
  turns: number;
}

export interface DateFact {
  text: string;
  /** `YYYY-MM-DD`, or null when the words name no single day or the meeting's date is unknown. */
  date: string | null;
  line: number;
}

export interface AmountFact {
  text: string;
  value: number;
  unit: string | null;
  line: number;
}

export interface DecisionFact {
  text: string;
  speaker: string | null;
  lines: number[];
}

export interface ActionFact {
  text: string;
  owner: string | null;
  /** The deadline as it was said. */
  due_text: string | null;
  due: string | null;
  lines: number[];
}

export type AmbiguityKind = 'hedge' | 'missing_owner' | 'missing_deadline' | 'corrected';

export interface AmbiguityFlag {
  kind: AmbiguityKind;
  text: string;
  message: string;
  lines: number[];
}

export interface NoteFacts {
  meeting_date: string | null;
  participants: Participant[];
  dates: DateFact[];
  amounts: AmountFact[];
  decisions: DecisionFact[];
  actions: ActionFact[];
  ambiguity_flags: AmbiguityFlag[];
}
