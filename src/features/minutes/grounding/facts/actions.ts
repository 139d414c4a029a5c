import { leansOnContext } from '../checks/tasks.ts';
import { complete, toIso } from '../figures/days.ts';
import type { Figure } from '../figures/types.ts';
import { weightsOf } from '../second-reading/weight.ts';
import { antecedent } from '../source/antecedent.ts';
import { type Commitment, isTaken } from '../source/commitment.ts';
import type { Meeting } from '../source/meeting.ts';
import { linesOf, type Passage } from '../source/passages.ts';
import { says } from '../text/rules.ts';
import type { ActionFact } from './results.ts';
import { type Candidate, wordsOf } from './shortlist.ts';

/** The one day that a figure names, if it names one. */
export function dayOf({ date }: Figure, today: string | null): string | null {
  const [first, second] = date?.readings ?? [];
  // 3/4 has two readings, and nothing tells which is meant.
  const twoWays = !date?.relative && first?.month && second?.month && second.month !== first.month;
  if (!first || date?.period || twoWays || (date?.relative && !today)) return null;
  return toIso(complete(first, today)[0]) ?? null;
}

/** What a promise is about, where it does not say. A task that is already somebody's is not taken a second time. */
function subjectOf(commitment: Commitment, meeting: Meeting): Passage | undefined {
  const [first] = commitment.passages as [Passage];
  const context = antecedent(first, meeting);
  if (!context || !isTaken(commitment)) return context;
  const since = meeting.commitmentsIn(meeting.passages.slice(context.index, first.index)).filter(isTaken);
  const goesOn = commitment.keys.size === 0 || says(first, 'pointsBack');
  return since.every(({ owners }) => goesOn && owners[0] === commitment.owners[0]) ? context : undefined;
}

function deadlineOf(commitment: Commitment, meeting: Meeting, context: Passage | undefined): Figure | undefined {
  // "Who can do it by Friday?" "I will."
  const asked = meeting.commitmentsIn(context ? [context] : []);
  const dates =
    commitment.dates.length > 0
      ? commitment.dates
      : asked.filter((task) => !isTaken(task)).flatMap((task) => task.dates);
  const figure = dates.findLast(({ weak, kind }) => !weak || kind === 'number') ?? dates.at(-1);
  return figure && (meeting.correctionOf.get(figure)?.to.figure ?? figure);
}

export function findActions(meeting: Meeting): Candidate<ActionFact>[] {
  const actions: (Candidate<ActionFact> & { taken: boolean })[] = [];
  const handedOver = new Map(meeting.commitments.map((earlier) => [earlier.replacedBy, earlier]));
  for (const commitment of meeting.commitments) {
    if (commitment.replacedBy) continue;
    const [first] = commitment.passages as [Passage];
    const replaced = handedOver.get(commitment);
    const context =
      replaced?.passages[0] ??
      (leansOnContext(commitment) ||
      (commitment.how === 'unowned' &&
        actions.at(-1)?.passages.at(-1)?.index === first.index - 1 &&
        commitment.keys.size <= 2)
        ? subjectOf(commitment, meeting)
        : undefined);
    if (!context && commitment.keys.size === 0) continue;
    const previous = actions.at(-1);
    // "Somebody should…" and the "I'll do it" that answers it are one action, and so are a promise and its date.
    const owner = isTaken(commitment) ? commitment.owners.map(({ name }) => name).join(', ') || null : null;
    const continues =
      previous &&
      context &&
      previous.passages.includes(context) &&
      !previous.passages.includes(first) &&
      (!previous.taken || previous.fact.owner === owner);
    const passages = [
      ...new Set([...(continues ? previous.passages : context ? [context] : []), ...commitment.passages]),
    ];
    const due = deadlineOf(commitment, meeting, context);
    const own = first.written.slice(commitment.span.start, commitment.span.end).trim();
    // A task that somebody has is likelier to be an action item than one that is merely thought needed.
    const weight = (weightsOf(meeting)[first.index] ?? 0) * (owner ? 2 : 1);
    const fact = {
      text: wordsOf(
        passages.map((passage) => (passage === first ? own : passage.written)),
        meeting,
      ),
      owner,
      due_text: due?.text ?? null,
      due: due ? dayOf(due, meeting.date) : null,
      lines: linesOf(passages),
    };
    actions.splice(continues ? -1 : actions.length, 1, { fact, passages, weight, taken: isTaken(commitment) });
  }
  return actions.filter(({ weight }) => weight > 0);
}
