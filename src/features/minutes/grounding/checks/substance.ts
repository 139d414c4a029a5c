import { ownedBy } from '../source/commitment.ts';
import { DECIDES, HEDGES, PUTS_OFF } from '../source/cues.ts';
import type { Meeting } from '../source/meeting.ts';
import { around } from '../source/passages.ts';
import { cue } from '../text/patterns.ts';
import { substance } from '../text/terms.ts';
import { citedTasks } from './cited-tasks.ts';
import { type Findings, lineOf, nearestTo, type Problem, type Subject, statesFigure } from './subject.ts';

const STILL_OPEN = cue(
  `not | no | \\w+n't | defer\\w* | postpon\\w* | park\\w* | later | open | pending | revisit\\w* | whether | next (?:meeting|time) | hold | wait`,
  'ない | ず | 見送 | 延期 | 次回 | 検討 | 않 | 연기 | 다음 | 검토 | 不 | 未 | 暂 | 推迟 | 下次',
);

/** The claim's figure is cited or decided on, or the cited lines give its owner a task, so only the wording differs. */
function isParaphrase(subject: Subject, meeting: Meeting): boolean {
  const decided = subject.reading.figures.flatMap((figure) =>
    figure.weak ? [] : meeting.figures.agreeing(figure, meeting.date),
  );
  const people = subject.attributions.flatMap(({ names }) => names.flatMap((name) => name.people));
  return (
    subject.cited.some((passage) => statesFigure(passage, subject, meeting)) ||
    decided.some(({ passage }) => DECIDES.test(passage.frame)) ||
    citedTasks(subject, meeting).some((commitment) => ownedBy(people, commitment))
  );
}

/** A decision or task that shares next to no words with the note. Summaries paraphrase too freely to be held to this. */
function notDiscussed(subject: Subject, meeting: Meeting): Problem | undefined {
  const { claim, reading, attributions, translated } = subject;
  const commits =
    claim.section === 'actions' ||
    claim.section === 'decisions' ||
    attributions.some(({ role }) => role === 'owner') ||
    DECIDES.test(reading.frame);
  const keys = [...new Set(reading.terms.map(({ key }) => key))].filter((key) => substance(key) > 0.5);
  const known = keys.filter((key) => meeting.search.has(key));
  if (!commits || translated || keys.length < 2 || known.length * 5 > keys.length || subject.found > 0.25)
    return undefined;
  if (STILL_OPEN.test(reading.frame) || isParaphrase(subject, meeting)) return undefined;
  const message = 'Nothing in the note resembles this. Use the words of the note, or leave it out.';
  return { kind: 'not_discussed', unsupported: claim.text, message, nearest: nearestTo(subject) };
}

/** A decision that the meeting put off in so many words. */
function notDecided({ claim, reading, best, found, hits }: Subject, meeting: Meeting): Problem | undefined {
  if (!best || found < 0.4 || (claim.section !== 'decisions' && !DECIDES.test(reading.frame))) return undefined;
  if ([STILL_OPEN, PUTS_OFF, HEDGES].some((pattern) => pattern.test(reading.frame))) return undefined;
  const close = hits.slice(0, 10).filter(({ score }) => score >= (hits[0]?.score ?? 0) * 0.6);
  const outcomes = close.map(({ passage }) =>
    around(meeting.passages, passage, 0, 2).find(
      (next) =>
        next.index >= passage.index &&
        (next === passage || next.keys.size <= 6) &&
        (PUTS_OFF.test(next.frame) || DECIDES.test(next.frame)),
    ),
  );
  const [putOff] = outcomes;
  if (!putOff || outcomes.some((outcome) => outcome && !PUTS_OFF.test(outcome.frame))) return undefined;
  const message = `The note leaves this undecided (${lineOf(putOff)}). List it as an open question.`;
  return { kind: 'not_decided', unsupported: claim.text, message, nearest: [putOff, best] };
}

export function checkSubstance(subject: Subject, meeting: Meeting): Findings {
  const problem =
    subject.claim.section === 'title' ? undefined : (notDiscussed(subject, meeting) ?? notDecided(subject, meeting));
  return { problems: problem ? [problem] : [], support: [] };
}
