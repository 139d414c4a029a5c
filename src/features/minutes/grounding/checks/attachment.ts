import { comparable, isYear } from '../figures/agree.ts';
import type { Figure } from '../figures/types.ts';
import type { Meeting } from '../source/meeting.ts';
import { around, type Passage } from '../source/passages.ts';
import type { Occurrence } from '../source/revisions.ts';
import { coverage, type Evidence, type Query, sum } from '../source/search.ts';
import type { Reading } from '../source/sentence.ts';
import { says } from '../text/rules.ts';
import { clauseAt } from '../text/split.ts';
import { amountSaid } from '../text/terms.ts';

/** What a figure is a figure of: the words of its own clause, then of the clauses and sentences around it. */

const REACH = 6;
/** Words that stand with another figure of the same sort are mostly about that one. */
const SPOKEN_FOR = 0.35;

function clausesOf(reading: Reading, figure: Figure): { keys: Set<string>; own: boolean; rivalled: boolean }[] {
  const { breaks, terms, figures } = reading;
  const clauses = Array.from({ length: breaks.length + 1 }, () => ({
    keys: new Set<string>(),
    own: false,
    rivalled: false,
  }));
  const at = (offset: number): (typeof clauses)[number] =>
    clauses[clauseAt(breaks, offset)] as (typeof clauses)[number];
  for (const term of terms) at(term.at).keys.add(term.key);
  for (const other of figures) {
    if (other === figure) at(other.start).own = true;
    else if (!other.weak && comparable(figure, other)) at(other.start).rivalled = true;
  }
  return clauses;
}

/** How much is said in the figure's own clause, besides what it counts. */
export function wordsWith(figure: Figure, { terms, breaks }: Reading): number {
  const clause = clauseAt(breaks, figure.start);
  return amountSaid(
    new Set(
      terms.filter(({ at, key }) => key !== figure.noun && clauseAt(breaks, at) === clause).map(({ key }) => key),
    ),
  );
}

/** What the draft says that the figure is of. */
export function topicOf(figure: Figure, reading: Reading, meeting: Meeting): Query {
  const clauses = clausesOf(reading, figure);
  return meeting.search.query(
    clauses.flatMap(({ keys, own, rivalled }) =>
      [...keys].map((key) => [key, own ? 1 : rivalled ? 0.15 : 0.6] as const),
    ),
  );
}

/** From 0 to 1: how much of the topic, as far as the note has words for it, stands with this occurrence. */
export function closeness(topic: Query, claimed: Figure, { figure, passage }: Occurrence, meeting: Meeting): number {
  const own = clausesOf(passage, figure);
  // "Let's make it 25" settles the matter in hand; it has no subject of its own.
  const settles = says(passage, 'settles') || says(passage, 'decides');
  const bare = wordsWith(figure, passage) <= (settles ? 1 : 0);
  const evidence: Evidence[] = own.map(({ keys, own, rivalled }) => [
    keys,
    own ? 1 : rivalled && !bare ? SPOKEN_FOR : 0.85,
  ]);
  evidence.push([passage.heading?.keys ?? new Set(), 0.7]);
  for (const near of around(meeting.passages, passage, REACH, REACH / 2)) {
    if (near === passage) continue;
    const strength =
      (near.index < passage.index ? 0.9 : 0.75) *
      (settles && bare ? 0.96 : 0.87) ** Math.abs(near.position - passage.position);
    const rivalled =
      !bare && near.figures.some((other) => !other.weak && comparable(figure, other) && other.text !== figure.text);
    // A question is about the figure that answers it, not the one before it.
    const movesOn = !bare && near.index > passage.index && near.question;
    const answered = near.index === passage.index - 1 && near.question;
    evidence.push([near.keys, rivalled || movesOn ? strength * SPOKEN_FOR : answered ? 1 : strength]);
  }
  if (isYear(figure)) evidence.push(...underYear(passage, figure, meeting).map(({ keys }): Evidence => [keys, 0.8]));
  const words = coverage(topic, evidence) / (sum(topic) || 1);
  const counted = claimed.unit ?? claimed.noun;
  if (!counted || claimed.kind !== 'number') return words;
  // "It costs twelve euros and sells for twenty" gives the unit once.
  const unitNearby = around(meeting.passages, passage, REACH, 1).some(({ figures }) =>
    figures.some(({ unit }) => unit && unit === claimed.unit),
  );
  const said = figure.unit ?? figure.noun ?? (unitNearby ? claimed.unit : undefined);
  return 0.75 * words + 0.25 * (said === counted || (claimed.unit && figure.unit) ? 1 : said ? 0 : 0.4);
}

/** In a story, a year holds for all that the speaker tells until the next year is named. */
function underYear(passage: Passage, year: Figure, meeting: Meeting): Passage[] {
  if (passage.figures.findLast(isYear) !== year) return [];
  const following = meeting.passages.slice(passage.index + 1, passage.index + 1 + 2 * REACH);
  const end = following.findIndex((next) => next.turn !== passage.turn || next.figures.some(isYear));
  return end < 0 ? following : following.slice(0, end);
}
