import { agrees } from '../figures/agree.ts';
import type { Figure } from '../figures/types.ts';
import type { Meeting } from '../source/meeting.ts';
import { around, type Passage } from '../source/passages.ts';
import type { Correction, Occurrence } from '../source/revisions.ts';
import { before } from '../text/patterns.ts';
import { wordsWith } from './attachment.ts';
import { judgeDeadline } from './deadlines.ts';
import { isMeetingDay, isOwnCount, meansAll } from './occurrences.ts';
import { type Placed, type Placing, place } from './placing.ts';
import { claims, type Findings, lineOf, nearestTo, OUTWEIGHS_CITATION, type Problem, type Subject } from './subject.ts';

const AS_IT_WAS = /\b(?:initial|original|previous|earlier|first)|当初|원래|당초|最初|原[定计本来]/i;
/** A date this early in a sentence, as in "On 9 March the team…", may date the meeting and not the subject. */
const OPENING = 12;
/** A sentence with more figures than this is a list, in which no word belongs to any one of them. */
const MOST_PLACED = 16;

/** The correction that the claimed figure went through, unless somebody came back to it afterwards. */
function correctionOf(own: Placed[], meeting: Meeting): Correction | undefined {
  const best = own[0]?.fit ?? 0;
  const correction = own
    .map(({ figure, fit }) => (fit >= best * 0.6 ? meeting.correctionOf.get(figure) : undefined))
    .find(Boolean);
  const repeated =
    correction && own.some(({ passage, fit }) => passage.index > correction.to.passage.index && fit >= best * 0.9);
  return repeated ? undefined : correction;
}

/** A rival that the draft also gives, and in its right place, has not been swapped with anything. */
function isPlainlyPlaced(said: Figure, { reading }: Subject, meeting: Meeting): boolean {
  return reading.figures.some((own) => {
    if (!agrees(own, said, meeting.date)) return false;
    const {
      own: [best],
      rival,
    } = place(own, reading, meeting);
    return best !== undefined && best.fit >= 0.5 && best.fit > (rival?.fit ?? 0);
  });
}

/** Whether the note plainly gives the figure for something else than the draft does. */
function isMisplaced(
  claimed: Figure,
  best: Placed,
  { rival, known, matching }: Placing,
  subject: Subject,
  meeting: Meeting,
): boolean {
  const meetingDay = isMeetingDay(claimed, meeting);
  // With few of the note's words, the draft does not tell what the figure is meant for.
  if (known < 0.3 || (meetingDay && claimed.start < OPENING)) return false;
  // The 2 of "v2" names a thing and measures nothing.
  if (/\bv$/i.test(before(subject.reading.text, claimed.start))) return false;
  const isCited = ({ passage }: Occurrence): boolean => subject.cited.includes(passage);
  const cited = matching.some(isCited);
  if (!rival) return !meetingDay && !cited && best.fit < 0.1 && subject.found >= 0.5;
  const both = claims(subject, rival.figure, meeting);
  if (cited && !isCited(rival) && rival.fit * known < OUTWEIGHS_CITATION) return false;
  const alike = claimed.kind === 'number' && claimed.unit === rival.figure.unit;
  if (!cited && isCited(rival) && alike && !both) return true;
  if (Math.abs(rival.passage.position - best.passage.position) > 3) {
    // One word in common with a distant passage is chance; two of the claim's figures side by side are not.
    const company = around(meeting.passages, best.passage, 1, 1).flatMap(({ figures }) => figures);
    const together = company.some(
      (said) => !said.weak && !agrees(claimed, said, meeting.date) && claims(subject, said, meeting),
    );
    if (rival.fit * known < 0.3 || (together && known < 0.8)) return false;
  }
  // In "$38 versus $112" the draft does not say what the second figure is of.
  if (both && wordsWith(claimed, subject.reading) === 0) return false;
  const outdone = best.fit < rival.fit * 0.7 && rival.fit - best.fit >= (both ? 0.35 : 0.2);
  return outdone && !(both && isPlainlyPlaced(rival.figure, subject, meeting));
}

function judge(figure: Figure, subject: Subject, meeting: Meeting): Problem | Passage[] {
  const { reading, claim } = subject;
  const sort = figure.kind === 'number' ? 'number' : 'date';
  const problem = (kind: Problem['kind'], message: string, nearest: Passage[]): Problem => ({
    kind,
    unsupported: figure.text,
    message,
    nearest,
  });
  const placing = place(figure, reading, meeting);
  const {
    own: [best],
    rival,
  } = placing;
  const hint = rival ? ` Nearest to this subject is "${rival.figure.text}" (${lineOf(rival.passage)}).` : '';
  const nearest = [...(rival ? [rival.passage] : []), ...(best ? [best.passage] : []), ...nearestTo(subject)];
  if (isOwnCount(figure, reading.text, meeting) || meansAll(figure, [...subject.cited, ...nearestTo(subject)]))
    return [];
  if (!best)
    return isMeetingDay(figure, meeting)
      ? []
      : problem(`unknown_${sort}`, `"${figure.text}" is not in the note.${hint}`, nearest);

  const datesMeeting =
    claim.section === 'date' &&
    reading.terms.length <= 1 &&
    figure === reading.figures[0] &&
    figure.date?.readings[0]?.day;
  if (datesMeeting && meeting.date && !isMeetingDay(figure, meeting) && !/next|次回|다음|下次/i.test(reading.text)) {
    return problem(
      'misplaced_date',
      `The meeting was on ${meeting.date}; "${figure.text}" is some other day in the note.`,
      nearest,
    );
  }
  if (claim.section === 'date' || claim.section === 'title') return [best.passage];

  const { from, to } = correctionOf(placing.own, meeting) ?? {};
  if (from && to && (best.fit >= 0.15 || placing.known < 0.3)) {
    if (claims(subject, to.figure, meeting) || AS_IT_WAS.test(reading.text)) return [from.passage];
    const message = `"${from.figure.text}" (${lineOf(from.passage)}) was later changed to "${to.figure.text}" (${lineOf(to.passage)}).`;
    return problem('superseded', message, [to.passage, from.passage]);
  }
  const deadline = figure.kind === 'date' ? judgeDeadline(figure, placing.matching, subject, meeting) : undefined;
  if (deadline) return deadline;
  if (!isMisplaced(figure, best, placing, subject, meeting)) return [best.passage];
  return problem(
    `misplaced_${sort}`,
    `The note has "${figure.text}" for something else (${lineOf(best.passage)}).${hint}`,
    nearest,
  );
}

export function checkFigures(subject: Subject, meeting: Meeting): Findings {
  const findings: Findings = { problems: [], support: [] };
  const figures = subject.reading.figures.filter(({ weak }) => !weak);
  for (const figure of figures) {
    const listed = figures.length > MOST_PLACED && meeting.figures.has(figure, meeting.date);
    const verdict = listed ? [] : judge(figure, subject, meeting);
    if (Array.isArray(verdict)) findings.support.push(...verdict);
    else findings.problems.push(verdict);
  }
  return findings;
}
