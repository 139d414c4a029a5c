import type { Figure } from '../figures/types.ts';
import { isIdentifier } from '../source/identifiers.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Passage } from '../source/passages.ts';
import type { Correction } from '../source/revisions.ts';
import { says } from '../text/rules.ts';
import { judgeDeadline } from './deadlines.ts';
import { type FittedOccurrence, sourcesOf } from './figure-sources.ts';
import { isMisplaced } from './misplaced.ts';
import { isMeetingDay, isOwnCount, meansAll } from './occurrences.ts';
import { claimsFigure, type Findings, lineOf, nearestTo, type Problem, type Subject } from './subject.ts';

/** A sentence with more figures than this is a list, in which no word belongs to any one of them. */
const MOST_PLACED = 16;

/** The correction that the claimed figure went through, unless somebody came back to it afterwards. */
function correctionOf(own: FittedOccurrence[], meeting: Meeting): Correction | undefined {
  const best = own[0]?.fit ?? 0;
  const correction = own
    .map(({ figure, fit }) => (fit >= best * 0.6 ? meeting.correctionOf.get(figure) : undefined))
    .find(Boolean);
  const repeated =
    correction && own.some(({ passage, fit }) => passage.index > correction.to.passage.index && fit >= best * 0.9);
  return repeated ? undefined : correction;
}

function judge(figure: Figure, subject: Subject, inDraft: Figure[], meeting: Meeting): Problem | Passage[] {
  const { reading, claim } = subject;
  const sort = figure.kind === 'number' ? 'number' : 'date';
  const problem = (kind: Problem['kind'], message: string, nearest: Passage[]): Problem => ({
    kind,
    unsupported: figure.text,
    message,
    nearest,
  });
  const sources = sourcesOf(figure, reading, meeting);
  const {
    own: [best],
    rival,
  } = sources;
  const hint = rival ? ` Nearest to this subject is "${rival.figure.text}" (${lineOf(rival.passage)}).` : '';
  const nearest = [...(rival ? [rival.passage] : []), ...(best ? [best.passage] : []), ...nearestTo(subject)];
  if (isOwnCount(figure, reading, meeting) || meansAll(figure, [...subject.cited, ...nearestTo(subject)])) return [];
  if (!best)
    return isMeetingDay(figure, meeting)
      ? []
      : problem(`unknown_${sort}`, `"${figure.text}" is not in the note.${hint}`, nearest);

  const datesMeeting =
    claim.section === 'date' &&
    reading.terms.length <= 1 &&
    figure === reading.figures[0] &&
    figure.date?.readings[0]?.day;
  if (datesMeeting && meeting.date && !isMeetingDay(figure, meeting) && !reading.rules.next?.test(reading.text)) {
    return problem(
      'misplaced_date',
      `The meeting was on ${meeting.date}; "${figure.text}" is some other day in the note.`,
      nearest,
    );
  }
  if (claim.section === 'date' || claim.section === 'title' || !subject.comparable) return [best.passage];

  const { from, to } = correctionOf(sources.own, meeting) ?? {};
  if (from && to && (best.fit >= 0.15 || sources.known < 0.3)) {
    if (claimsFigure(subject, to.figure, meeting) || says(reading, 'asItWas')) return [from.passage];
    const message = `"${from.figure.text}" (${lineOf(from.passage)}) was later changed to "${to.figure.text}" (${lineOf(to.passage)}).`;
    return problem('superseded', message, [to.passage, from.passage]);
  }
  if ([{ figure, passage: reading }, best].some((one) => isIdentifier(one.figure, one.passage))) return [best.passage];
  const deadline = figure.kind === 'date' ? judgeDeadline(figure, sources.matching, subject, meeting) : undefined;
  if (deadline) return deadline;
  if (!isMisplaced(figure, best, sources, subject, inDraft, meeting)) return [best.passage];
  return problem(
    `misplaced_${sort}`,
    `The note has "${figure.text}" for something else (${lineOf(best.passage)}).${hint}`,
    nearest,
  );
}

/** `inDraft` are the figures of the whole draft. */
export function checkFigures(subject: Subject, inDraft: Figure[], meeting: Meeting): Findings {
  const findings: Findings = { problems: [], support: [] };
  const readable = subject.reading.rules.language && meeting.rules.language;
  const figures = subject.reading.figures.filter(({ weak }) => readable && !weak);
  for (const figure of figures) {
    const listed = figures.length > MOST_PLACED && meeting.figures.has(figure, meeting.date);
    const verdict = listed ? [] : judge(figure, subject, inDraft, meeting);
    if (Array.isArray(verdict)) findings.support.push(...verdict);
    else findings.problems.push(verdict);
  }
  return findings;
}
