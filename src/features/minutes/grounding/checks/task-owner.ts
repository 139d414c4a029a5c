import type { Person } from '../people/person.ts';
import { isParticipant } from '../people/voices.ts';
import { type Commitment, isTaken, ownedBy } from '../source/commitment.ts';
import type { Meeting } from '../source/meeting.ts';
import { around, type Passage } from '../source/passages.ts';
import type { Hit } from '../source/search.ts';
import { type CitedTask, ownCitation } from './cited-tasks.ts';
import { involves, isConcerned, saidBy, saidOf } from './speech.ts';
import { lineOf } from './subject.ts';
import { matchTasks, type TaskMatch } from './tasks.ts';

/** The share of a claim's meaning that a passage must hold to be taken for its source. */
const RECOGNISED = 0.3;
const PLAINLY_RECOGNISED = 0.45;
/** Where the note has only one of its words, that must be most of it. */
const ONE_WORD_RECOGNISED = 0.5;
/** How close the named person's evidence must come to the best for anybody else. */
const CLOSE_FOR_TASK = 0.9;

/** A promise is the claim's source only if it holds nearly as much of it as any one sentence does. */
const EXPLAINS_BEST = 0.8;

/** One name that a claim credits with a task or a remark. */
export interface Credit extends CitedTask {
  name: string;
  /** Everybody whom the claim names together. */
  party: Person[];
  hits: Hit[];
  /** The draft lists this as an action item. */
  listed: boolean;
}

export type Verdict = { support: Passage[] } | { doubt: string; nearest: Passage[] };

/** Cues miss many ways to take or hand out a task, so words outside every known promise may be one. */
function mayBeTheirTask(
  { passage, score }: Hit,
  spoken: boolean,
  rival: TaskMatch | undefined,
  meeting: Meeting,
): boolean {
  if (score < RECOGNISED || meeting.commitmentsIn([passage]).some(isTaken)) return false;
  // A chair speaks of every task, so a speaker's own words count only beside a promise, or where they are the best.
  const promises = meeting
    .commitmentsIn(around(meeting.passages, passage, 2, 2))
    .some(({ how, owners }) => how === 'volunteered' && owners[0] === passage.speaker);
  return score >= (rival?.score ?? 0) * (spoken && !promises ? 1.15 : 0.9);
}

export function judgeTask(task: Credit, meeting: Meeting): Verdict {
  const { name, people, party, query, hits, cited, listed } = task;
  const matches = matchTasks(query, hits, meeting);
  const first = (test: (commitment: Commitment) => boolean): TaskMatch | undefined =>
    matches.find(({ commitment }) => test(commitment));
  const other = first((commitment) => isTaken(commitment) && !commitment.replacedBy && !ownedBy(party, commitment));
  // A "you" that names nobody may be anybody, but only where nobody's own promise fits as well.
  const own = matches.find(
    ({ commitment, score }) =>
      !commitment.replacedBy &&
      ownedBy(people, commitment) &&
      (commitment.owners.length > 0 || score > (other?.score ?? 0)),
  );
  const outweighs = (match: TaskMatch | undefined, least = RECOGNISED): match is TaskMatch =>
    match !== undefined && match.score >= least && (own?.score ?? 0) < match.score * CLOSE_FOR_TASK;
  const doubt = ({ passages }: Commitment, says: (line: string) => string): Verdict => ({
    doubt: says(lineOf(passages[0])),
    nearest: passages,
  });
  const takenBy = (commitment: Commitment): Verdict => {
    const owners = commitment.owners.map((owner) => owner.name).join(' and ') || 'somebody else';
    return doubt(commitment, (line) => `In the note ${owners} takes this on (${line}), not ${name}.`);
  };

  const answered = ownCitation(task, other, meeting);
  if (answered) return { support: answered };
  // The cited lines outrank a search: where they give the task to nobody else, other lines do not count against it.
  if (
    cited.length === 0 &&
    task.lines.some((line) => involves(people, line)) &&
    !task.lines.some((line) => meeting.commitmentsAt.has(line))
  )
    return { support: task.lines };
  const mentioned = saidOf(people, query, hits, meeting);
  const said = saidBy(people, query, hits, meeting);
  const declined = first(({ how, owners }) => how === 'declined' && owners.some((owner) => people.includes(owner)));
  if (outweighs(declined)) return doubt(declined.commitment, (line) => `${name} was asked, but declined (${line}).`);
  const unmarked = [mentioned, said].find((hit) => hit && mayBeTheirTask(hit, hit === said, other, meeting));
  // In running text, "would" and "will" are said of much that is no task.
  const plainest = (hits[0]?.score ?? 0) * EXPLAINS_BEST;
  const least = Math.max(listed ? RECOGNISED : PLAINLY_RECOGNISED, plainest);
  const isNamedThere = !people.some(isParticipant) && isConcerned(people, query, hits, meeting);
  if (outweighs(other, least) && !unmarked && !isNamedThere) return takenBy(other.commitment);
  const open = first(({ how }) => how === 'unowned');
  if (outweighs(open, PLAINLY_RECOGNISED) && party.length === people.length && (own?.score ?? 0) < 0.5)
    return doubt(open.commitment, (line) => `Nobody takes this on in the note (${line}). Leave the owner as TBD.`);
  const support = own && own.score >= RECOGNISED ? own.commitment.passages : undefined;
  if (support && (own?.score ?? 0) >= plainest) return { support };
  if (!support && listed && cited[0] && !cited.some((commitment) => ownedBy(party, commitment)))
    return takenBy(cited[0]);
  const [top] = hits;
  const isFound = top && top.score >= (query.size > 1 ? RECOGNISED : ONE_WORD_RECOGNISED);
  if (isFound && party.some(isParticipant) && !isConcerned(party, query, hits, meeting))
    return { doubt: `The note does not give this to ${name} (${lineOf(top.passage)}).`, nearest: [top.passage] };
  return { support: support ?? (unmarked ? [unmarked.passage] : []) };
}
