import { ownedBy } from '../source/commitment.ts';
import type { Meeting } from '../source/meeting.ts';
import { around } from '../source/passages.ts';
import { says } from '../text/rules.ts';
import { amountSaid, amountShared, substance } from '../text/terms.ts';
import { citedTasks } from './cited-tasks.ts';
import { type Findings, lineOf, nearestTo, type Problem, type Subject, statesFigure } from './subject.ts';

/** The claim's figure is cited or decided on, or the cited lines give its owner a task, so only the wording differs. */
function isParaphrase(subject: Subject, meeting: Meeting): boolean {
  const decided = subject.reading.figures.flatMap((figure) =>
    figure.weak ? [] : meeting.figures.agreeing(figure, meeting.date),
  );
  const people = subject.attributions.flatMap(({ names }) => names.flatMap((name) => name.people));
  return (
    subject.cited.some((passage) => statesFigure(passage, subject, meeting)) ||
    decided.some(({ passage }) => says(passage, 'decides')) ||
    citedTasks(subject, meeting).some((commitment) => ownedBy(people, commitment))
  );
}

/** A decision or task that shares next to no words with the note. Summaries paraphrase too freely to be held to this. */
function notDiscussed(subject: Subject, meeting: Meeting): Problem | undefined {
  const { claim, reading, attributions } = subject;
  const commits =
    claim.section === 'actions' ||
    claim.section === 'decisions' ||
    attributions.some(({ role }) => role === 'owner') ||
    says(reading, 'decides');
  const keys = [...new Set(reading.terms.map(({ key }) => key))].filter((key) => substance(key) > 0.5);
  const known = keys.filter((key) => meeting.search.has(key));
  if (!commits || meeting.mixed || keys.length < 2 || known.length * 5 > keys.length || subject.found > 0.25)
    return undefined;
  if (says(reading, 'stillOpen') || isParaphrase(subject, meeting)) return undefined;
  const message = 'Nothing in the note resembles this. Use the words of the note, or leave it out.';
  return { kind: 'not_discussed', unsupported: claim.text, message, nearest: nearestTo(subject) };
}

/** A decision that the meeting put off in so many words. */
function notDecided({ claim, reading, best, found, hits }: Subject, meeting: Meeting): Problem | undefined {
  if (!best || found < 0.4 || (claim.section !== 'decisions' && !says(reading, 'decides'))) return undefined;
  if ((['stillOpen', 'putsOff', 'hedges'] as const).some((cue) => says(reading, cue))) return undefined;
  const close = hits.slice(0, 10).filter(({ score }) => score >= (hits[0]?.score ?? 0) * 0.6);
  const outcomes = close.map(({ passage }) =>
    around(meeting.passages, passage, 0, 2).find(
      (next) =>
        next.index >= passage.index &&
        (next === passage || amountSaid(next.keys) <= 2.5 || amountShared(next.keys, passage.keys) >= 1) &&
        (says(next, 'putsOff') || says(next, 'decides')),
    ),
  );
  const [putOff] = outcomes;
  if (!putOff || outcomes.some((outcome) => outcome && !says(outcome, 'putsOff'))) return undefined;
  const message = `The note leaves this undecided (${lineOf(putOff)}). List it as an open question.`;
  return { kind: 'not_decided', unsupported: claim.text, message, nearest: [putOff, best] };
}

export function checkSubstance(subject: Subject, meeting: Meeting): Findings {
  const problem =
    subject.claim.section === 'title' || !subject.comparable
      ? undefined
      : (notDiscussed(subject, meeting) ?? notDecided(subject, meeting));
  return { problems: problem ? [problem] : [], support: [] };
}
