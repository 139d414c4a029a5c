import { type Attribution, attributionsIn } from '../draft/attributions.ts';
import type { Claim } from '../draft/claims.ts';
import { agrees } from '../figures/agree.ts';
import type { Figure } from '../figures/types.ts';
import type { WarningKind } from '../results.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Passage } from '../source/passages.ts';
import type { Hit, Query } from '../source/search.ts';
import { type Reading, readSentence } from '../source/sentence.ts';
import { maxBy } from '../text/collections.ts';
import { type Rules, rulesForSentence } from '../text/rules.ts';
import { HAS_CJK } from '../text/script.ts';

/** A claim under examination: how it reads, and where the note talks about the same thing. */
export interface Subject {
  claim: Claim;
  reading: Reading;
  attributions: Attribution[];
  query: Query;
  hits: Hit[];
  /** What the claim's citations point to. They tell its source where its words are too free to. */
  cited: Passage[];
  /** The passage that best holds the claim with its neighbours, and how much of the claim they hold. */
  best: Passage | undefined;
  found: number;
  /** The claim is in the note's language, and there are rules to compare their words by. */
  comparable: boolean;
}

export interface Problem {
  kind: WarningKind;
  unsupported: string;
  message: string;
  nearest: Passage[];
}

export interface Findings {
  problems: Problem[];
  support: Passage[];
}

/** Words outweigh a citation once they hold this share of the claim. */
export const OUTWEIGHS_CITATION = 0.7;
const CANDIDATES = 12;

export function queryOf(meeting: Meeting, keys: string[]): Query {
  return meeting.search.query(keys.map((key) => [key, 1]));
}

export function examine(claim: Claim, draftRules: Rules, meeting: Meeting): Subject {
  const whole = `${claim.text} ${claim.people.join(' ')}`;
  const rules = rulesForSentence(whole, HAS_CJK.test(whole) && meeting.rules.names ? meeting.rules : draftRules);
  const reading = readSentence(claim.text, rules, meeting.directory, meeting.date);
  const keys = reading.terms.map(({ key }) => key);
  const query = queryOf(meeting, keys);
  const hits = meeting.search.find(query);
  const [best, found] = maxBy(hits.slice(0, CANDIDATES), ({ passage }) => meeting.search.nearby(query, passage));
  const names = claim.people.flatMap((name) =>
    meeting.directory
      .mentionsIn(name, rules)
      .slice(0, 1)
      .map(({ people }) => ({ written: name, people })),
  );
  const span = { start: 0, end: claim.text.length };
  const isStatement = claim.people.length === 0 && claim.section !== 'title';
  const listed: Attribution[] = claim.section === 'actions' ? [{ role: 'owner', names, keys, span }] : [];
  const attributions = isStatement ? attributionsIn(reading, claim.section) : listed;
  return {
    claim,
    reading,
    attributions,
    query,
    hits,
    cited: claim.citations.flatMap((citation) => meeting.citedBy(citation)),
    best: best?.passage,
    found,
    comparable: rules === meeting.rules && rules.thorough,
  };
}

export function claimsFigure({ reading }: Subject, said: Figure, meeting: Meeting): boolean {
  return reading.figures.some((own) => agrees(own, said, meeting.date));
}

export function statesFigure({ figures }: Passage, subject: Subject, meeting: Meeting): boolean {
  return figures.some((said) => !said.weak && claimsFigure(subject, said, meeting));
}

export function nearestTo({ best, hits }: Subject): Passage[] {
  return [...(best ? [best] : []), ...hits.slice(0, 2).map((hit) => hit.passage)];
}

export function lineOf(passage: Passage | undefined): string {
  return `L${passage?.lines[0]}`;
}
