import { type Commitment, isTaken } from '../source/commitment.ts';
import type { Meeting } from '../source/meeting.ts';
import { around, type Passage } from '../source/passages.ts';
import { coverage, type Evidence, type Hit, type Query } from '../source/search.ts';
import { amountSaid } from '../text/terms.ts';

export interface TaskMatch {
  commitment: Commitment;
  score: number;
}

const CANDIDATES = 15;
const CONTEXT = 8;
const gathered = new WeakMap<Commitment, Evidence[]>();
/** The owner and the deadline of a task are checked against the same matches. */
const matched = new WeakMap<Hit[], TaskMatch[]>();

/** "I'll do it" and "Who can take that?" get their subject from what was said before. */
export function leansOnContext({ keys, passages }: Commitment): boolean {
  const said = amountSaid(keys);
  const { frame, terms, rules } = passages[0] as Passage;
  const pointer = rules.pointsBack?.exec(frame);
  // In "The billing migration, leave that with me" the sentence has its own subject.
  const named = pointer && amountSaid(terms.filter(({ at }) => at < pointer.index).map(({ key }) => key)) >= 2;
  return said <= 1.2 || (said <= 3 && Boolean(pointer) && !named);
}

function evidenceFor(commitment: Commitment, meeting: Meeting): Evidence[] {
  const first = commitment.passages[0] as Passage;
  const leans = leansOnContext(commitment);
  const evidence: Evidence[] = [
    [commitment.keys, 1],
    [first.heading?.keys ?? new Set(), 0.5],
  ];
  for (const passage of around(meeting.passages, first, CONTEXT, 2)) {
    if (commitment.passages.includes(passage)) continue;
    const distance = Math.abs(first.position - passage.position);
    const others = meeting.commitmentsAt.get(passage)?.filter(isTaken) ?? [];
    const sameTurn = passage.turn === first.turn;
    if (others.length > 0)
      evidence.push([passage.keys, others.some(({ owners }) => owners[0] === commitment.owners[0]) ? 0.5 : 0.2]);
    else if (passage.index < first.index)
      evidence.push([passage.keys, (leans ? 1 : sameTurn ? 0.75 : 0.55) * 0.88 ** distance]);
    else evidence.push([passage.keys, sameTurn ? 0.6 : 0.25]);
  }
  return evidence;
}

function evidenceOnce(commitment: Commitment, meeting: Meeting): Evidence[] {
  const evidence = gathered.get(commitment) ?? evidenceFor(commitment, meeting);
  gathered.set(commitment, evidence);
  return evidence;
}

/** The commitments that may be the task which the query describes, the likeliest first. */
export function matchTasks(query: Query, hits: Hit[], meeting: Meeting): TaskMatch[] {
  const known = matched.get(hits);
  if (known) return known;
  const commitments = new Set<Commitment>();
  for (const { passage } of hits.slice(0, CANDIDATES)) {
    for (const near of around(meeting.passages, passage, 2, CONTEXT)) {
      for (const commitment of meeting.commitmentsAt.get(near) ?? [])
        commitments.add(commitment).add(commitment.replacedBy ?? commitment);
    }
  }
  const matches = [...commitments]
    .map((commitment) => ({ commitment, score: coverage(query, evidenceOnce(commitment, meeting)) }))
    .sort((a, b) => b.score - a.score);
  matched.set(hits, matches);
  return matches;
}
