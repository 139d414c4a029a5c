import { leansOnContext } from '../checks/tasks.ts';
import { complete, toIso } from '../figures/days.ts';
import type { Figure } from '../figures/types.ts';
import type { ActionFact } from '../results.ts';
import { type Commitment, isTaken } from '../source/commitment.ts';
import { POINTS_BACK } from '../source/cues.ts';
import type { Meeting } from '../source/meeting.ts';
import { around, linesOf, type Passage } from '../source/passages.ts';

/** The one day that a figure names, if it names one. */
export function dayOf({ date }: Figure, today: string | null): string | null {
  const [first, second] = date?.readings ?? [];
  // 3/4 has two readings, and nothing tells which is meant.
  const twoWays = !date?.relative && first?.month && second?.month && second.month !== first.month;
  if (!first || date?.period || twoWays || (date?.relative && !today)) return null;
  return toIso(complete(first, today)[0]) ?? null;
}

/** The sentence that a bare "I'll do it" or "Agreed" refers to. */
export function antecedent(passage: Passage, meeting: Meeting): Passage | undefined {
  const earlier = around(meeting.passages, passage, 4, 0).filter(
    ({ index, kind }) => index < passage.index && kind !== 'header',
  );
  return earlier.findLast((said) => {
    const declines = meeting
      .commitmentsIn([said])
      .some(({ how, passages }) => how === 'declined' && passages[0] !== said);
    return (said.keys.size >= 2 || (said.keys.size === 1 && (said.question || said.figures.length > 0))) && !declines;
  });
}

/** What a promise is about, where it does not say. A task that is already somebody's is not taken a second time. */
function subjectOf(commitment: Commitment, meeting: Meeting): Passage | undefined {
  const [first] = commitment.passages as [Passage];
  const context = antecedent(first, meeting);
  if (!context || !isTaken(commitment)) return context;
  const since = meeting.commitmentsIn(meeting.passages.slice(context.index, first.index)).filter(isTaken);
  const goesOn = commitment.keys.size === 0 || POINTS_BACK.test(first.frame);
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

export function findActions(meeting: Meeting): ActionFact[] {
  const actions: { fact: ActionFact; passages: Passage[]; taken: boolean }[] = [];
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
    const fact = {
      text: passages
        .map((passage) =>
          passage === first
            ? passage.written.slice(commitment.span.start, commitment.span.end).trim()
            : passage.written,
        )
        .join(' '),
      owner,
      due_text: due?.text ?? null,
      due: due ? dayOf(due, meeting.date) : null,
      lines: linesOf(passages),
    };
    actions.splice(continues ? -1 : actions.length, 1, { fact, passages, taken: isTaken(commitment) });
  }
  return actions.map(({ fact }) => fact);
}
