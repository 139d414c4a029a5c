import { within } from '../../../../core/spans.ts';
import type { Figure } from '../figures/types.ts';
import type { Person } from '../people/person.ts';
import { mayBe } from '../people/voices.ts';
import { type Commitment, isDeadline, isTaken, ownedBy } from '../source/commitment.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Passage } from '../source/passages.ts';
import type { Occurrence } from '../source/revisions.ts';
import { coverage } from '../source/search.ts';
import { citedTasks } from './cited-tasks.ts';
import { lineOf, type Problem, queryOf, type Subject } from './subject.ts';
import { matchTasks } from './tasks.ts';

type Dated = Pick<Commitment, 'dates' | 'passages'>;

const RECOGNISED = 0.45;

/** A task's date must be the one that was given when it was taken on. Undefined where the claim is no known task. */
export function judgeDeadline(
  figure: Figure,
  matching: Occurrence[],
  subject: Subject,
  meeting: Meeting,
): Problem | Passage[] | undefined {
  const task = subject.attributions.find(({ role, span }) => role === 'owner' && within(figure.start, span));
  if (!task && subject.claim.section !== 'actions') return undefined;
  const cited = matching.find(({ passage }) => subject.cited.includes(passage));
  const people = task?.names.flatMap((name) => name.people) ?? [];
  const promised = cited ? undefined : citedDeadline(people, matching, subject, meeting);
  if (promised) return misplaced(figure, promised, matching);
  const query = task ? queryOf(meeting, task.keys) : subject.query;
  const matches = matchTasks(query, meeting.search.find(query), meeting);
  const [top] = matches;
  if (!top) return undefined;
  for (const { commitment, score } of matches) {
    const agreed = matching.find((said) => commitment.dates.includes(said.figure));
    if (agreed && score >= top.score * (ownedBy(people, commitment) ? 0.7 : 0.9)) return [agreed.passage];
  }
  if (cited && !top.commitment.passages.some((passage) => subject.cited.includes(passage))) return [cited.passage];
  if (top.score < RECOGNISED) return undefined;
  // Where it is said of nothing in particular, a date may be the deadline of everything: "We launch on Wednesday."
  if (
    top.commitment.dates.length === 0 &&
    !matching.every(({ passage }) => meeting.commitmentsIn([passage]).some(isTaken))
  )
    return matching.slice(0, 1).map(({ passage }) => passage);
  const [start, end] = [top.commitment.passages[0], top.commitment.passages.at(-1)] as [Passage, Passage];
  const beside = matching.find(({ passage, figure: said }) => {
    const anothers = meeting.commitmentsAt
      .get(passage)
      ?.some((other) => isTaken(other) && other !== top.commitment && other.dates.includes(said));
    const held = coverage(query, [[passage.keys, 1]]);
    if (anothers && (held < top.score * 0.9 || top.commitment.passages.includes(passage))) return false;
    // "By when?" "Friday." says little else; a sentence with a subject of its own keeps its date to itself.
    const follows = passage.position >= start.position - 1 && passage.position <= end.position + 3;
    return (
      held >= top.score / 2 || (follows && (passage.keys.size <= 2 || top.commitment.dates.length === 0) && !anothers)
    );
  });
  if (beside) return [beside.passage];
  return misplaced(figure, top.commitment, matching);
}

/** The other deadline that the cited lines give, in a promise or in the words of an owner who never says the claimed one. */
function citedDeadline(
  people: Person[],
  matching: Occurrence[],
  subject: Subject,
  meeting: Meeting,
): Dated | undefined {
  const tasks = citedTasks(subject, meeting);
  const stands = ({ figure }: Occurrence): boolean =>
    meeting.correctedBy.has(figure) || tasks.some(({ dates }) => dates.includes(figure));
  if (matching.some(stands)) return undefined;
  const isDay = (said: Figure): boolean =>
    isDeadline(said, meeting.rules) && !said.date?.period && Boolean(said.date?.readings[0]?.day);
  const byOwner = ({ speaker }: Passage): boolean => people.some((person) => mayBe(person, speaker));
  const spoken = matching.some(({ passage }) => byOwner(passage)) ? [] : subject.cited.filter(byOwner);
  return [...tasks, ...spoken.map((passage) => ({ passages: [passage], dates: passage.figures.filter(isDay) }))].find(
    ({ dates }) => dates.some(isDay),
  );
}

function misplaced(figure: Figure, { dates, passages }: Dated, matching: Occurrence[]): Problem {
  const [start] = passages;
  const given = dates.at(-1);
  const message = given
    ? `The note gives "${given.text}" for this task (${lineOf(start)}); "${figure.text}" is said of something else.`
    : `The note gives no date for this task (${lineOf(start)}); "${figure.text}" is said of something else. Leave it as TBD.`;
  return {
    kind: 'misplaced_date',
    unsupported: figure.text,
    message,
    nearest: [...passages, ...matching.slice(0, 1).map((said) => said.passage)],
  };
}
