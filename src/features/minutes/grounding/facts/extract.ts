import type { Transcript } from '../../transcript/index.ts';
import type { Figure } from '../figures/types.ts';
import { soundsDecided, weightsOf } from '../second-reading/weight.ts';
import { antecedent } from '../source/antecedent.ts';
import { isIdentifier } from '../source/identifiers.ts';
import { Meeting } from '../source/meeting.ts';
import { linesOf, type Passage } from '../source/passages.ts';
import type { Occurrence } from '../source/revisions.ts';
import { says } from '../text/rules.ts';
import { amountSaid } from '../text/terms.ts';
import { dayOf, findActions } from './actions.ts';
import { ambiguityFlags } from './flags.ts';
import type { DecisionFact, NoteFacts, Participant } from './results.ts';
import { type Candidate, shortlist, wordsOf } from './shortlist.ts';

const MOST = { decisions: 8, actions: 10, figures: 12 };

/** A short list of what a note says about who, when and how much. Each list has its likeliest entries first. */
export function extractFacts(transcript: Transcript): NoteFacts {
  const meeting = Meeting.of(transcript);
  const decisions = shortlist(findDecisions(meeting), MOST.decisions);
  const actions = shortlist(findActions(meeting), MOST.actions);
  const isDate = ({ kind, date }: Figure): boolean => kind === 'date' || date?.relative === true;
  const isAmount = (figure: Figure, passage: Passage): boolean =>
    figure.kind === 'number' && !figure.weak && !figure.version && !isDate(figure) && !isIdentifier(figure, passage);
  return {
    meeting_date: meeting.date,
    participants: participantsOf(transcript, meeting),
    dates: mainFigures(isDate, meeting).map(({ figure, passage }) => ({
      text: figure.text,
      date: dayOf(figure, meeting.date),
      line: passage.lines[0] ?? 1,
    })),
    amounts: mainFigures(isAmount, meeting).map(({ figure: { text, values, unit }, passage }) => ({
      text,
      value: values[0] ?? 0,
      unit: unit ?? null,
      line: passage.lines[0] ?? 1,
    })),
    decisions: decisions.map(({ fact }) => fact),
    actions: actions.map(({ fact }) => fact),
    ambiguity_flags: ambiguityFlags(decisions, actions, meeting),
  };
}

function participantsOf({ turns }: Transcript, { directory }: Meeting): Participant[] {
  const counts = new Map<unknown, number>();
  for (const person of turns.map(({ speaker }) => directory.named(speaker)))
    counts.set(person, (counts.get(person) ?? 0) + 1);
  return directory.people
    .filter(({ standing }) => standing !== 'mentioned')
    .map((person) => ({ name: person.name, aliases: person.initials, turns: counts.get(person) ?? 0 }));
}

/** Each figure that stands, once. Those with a unit or a day, and those said in a decision or a promise, come first. */
function mainFigures(isWanted: (figure: Figure, passage: Passage) => boolean, meeting: Meeting): Occurrence[] {
  const byText = new Map<string, Candidate<Occurrence>>();
  for (const passage of meeting.passages.filter(({ kind }) => kind !== 'header')) {
    for (const figure of passage.figures.filter((one) => isWanted(one, passage) && !meeting.correctionOf.has(one))) {
      const exact = Boolean(figure.unit ?? figure.date?.readings[0]?.day);
      const weight = Number(exact) + (weightsOf(meeting)[passage.index] ?? 0);
      const key = figure.text.toLowerCase();
      if (weight > (byText.get(key)?.weight ?? -1))
        byText.set(key, { fact: { figure, passage }, passages: [], weight });
    }
  }
  return shortlist([...byText.values()], MOST.figures).map(({ fact }) => fact);
}

/** The sentences of a decision: with what a bare "Agreed" answers, and with any later correction. */
function decisionIn(passage: Passage, meeting: Meeting): Passage[] {
  const context = passage.keys.size <= 1 && passage.figures.length === 0 ? antecedent(passage, meeting) : undefined;
  const next = meeting.passages[passage.index + 1];
  if (context && next?.turn === passage.turn && says(next, 'decides')) return [];
  if (context && (!says(passage, 'decides') || soundsDecided(context) >= soundsDecided(passage))) return [];
  const decided = context ? [context, passage] : [passage];
  if (amountSaid(decided.flatMap(({ keys }) => [...keys])) === 0) return [];
  const amended = decided.flatMap(({ figures }) =>
    figures.flatMap((figure) => meeting.correctionOf.get(figure)?.to.passage ?? []),
  );
  return [...new Set([...decided, ...amended])];
}

function findDecisions(meeting: Meeting): Candidate<DecisionFact>[] {
  return meeting.passages.flatMap((passage) => {
    const isTask = meeting.commitmentsIn([passage]).some(({ how }) => how !== 'needed') && !says(passage, 'decides');
    const weight = isTask ? 0 : soundsDecided(passage) * (weightsOf(meeting)[passage.index] ?? 0);
    const passages = weight > 0 ? decisionIn(passage, meeting) : [];
    if (passages.length === 0) return [];
    const text = wordsOf(
      passages.map(({ written }) => written),
      meeting,
    );
    return { fact: { text, speaker: passage.speaker?.name ?? null, lines: linesOf(passages) }, passages, weight };
  });
}
