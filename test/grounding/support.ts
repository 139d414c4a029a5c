import { checkGrounding } from '../../src/features/minutes/grounding/index.ts';
import { readTranscript } from '../../src/features/minutes/transcript/index.ts';

/** Each warning as `kind: the words that are not backed`. */
export function warningsFor(note: string, draft: string) {
  return checkGrounding(readTranscript(note), draft).warnings.map(({ kind, unsupported }) => `${kind}: ${unsupported}`);
}

/** A meeting, correct minutes of it in other words, and single claims with the warning each must get. All invented. */
export interface Sample {
  note: string;
  minutes: string;
  backed: string[];
  wrong: [claim: string, warning: string][];
}
