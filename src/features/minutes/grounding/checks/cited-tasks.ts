import type { Person } from '../people/person.ts';
import { mayBe } from '../people/voices.ts';
import { type Commitment, isTaken, ownedBy } from '../source/commitment.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Passage } from '../source/passages.ts';
import { coverage, type Query } from '../source/search.ts';
import { says } from '../text/rules.ts';
import { OUTWEIGHS_CITATION, type Subject } from './subject.ts';
import type { TaskMatch } from './tasks.ts';

export interface CitedTask {
  people: Person[];
  query: Query;
  /** The lines that the claim cites, and what is taken on in them. */
  lines: Passage[];
  cited: Commitment[];
}

export function citedTasks({ cited }: Subject, meeting: Meeting): Commitment[] {
  return meeting.commitmentsIn(cited).filter((commitment) => isTaken(commitment) && !commitment.replacedBy);
}

/** The cited lines, where the named person takes something on or has the last word, and no rival promise names the task. */
export function ownCitation(
  { people, query, cited, lines }: CitedTask,
  other: TaskMatch | undefined,
  meeting: Meeting,
): Passage[] | undefined {
  const own = cited.find((commitment) => ownedBy(people, commitment));
  const named = other ? coverage(query, [[other.commitment.keys, 1]]) : 0;
  const allowed =
    other && cited.includes(other.commitment) ? (own ? coverage(query, [[own.keys, 1]]) : 0) : OUTWEIGHS_CITATION;
  if (named > allowed) return undefined;
  if (own) return own.passages;
  const last = lines.at(-1);
  const replies = last && lines[0]?.speaker !== last.speaker && people.some((person) => mayBe(person, last.speaker));
  return replies &&
    meeting.commitmentsIn(lines).every(({ how }) => how === 'needed') &&
    !lines.some((passage) => says(passage, 'refuses'))
    ? lines
    : undefined;
}
