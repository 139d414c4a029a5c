import { agrees, comparable, same } from '../figures/agree.ts';
import { toDay } from '../figures/days.ts';
import type { Figure } from '../figures/types.ts';
import type { Meeting } from '../source/meeting.ts';
import { around, type Passage } from '../source/passages.ts';
import type { Occurrence } from '../source/revisions.ts';
import { sum } from '../source/search.ts';
import { after, before, maxBy } from '../text/patterns.ts';
import { fit, topicOf } from './attachment.ts';
import { judgeDeadline } from './deadlines.ts';
import { type Findings, lineOf, nearestTo, type Problem, type Subject } from './subject.ts';

const CANDIDATES = 12;
const MOST_COMPARED = 40;
const ROUGHLY_BEFORE =
  /(?:\b(?:about|around|roughly|approximately|approx\.|nearly|almost|some|over|under)|[~約约近약]) ?$/i;
const ROUGHLY_AFTER = /^ ?(?:程度|ほど|前後|左右|정도|가량)/;

/** "About 3,000" for 2,980, and "40,000" for a bare "forty" among other thousands. */
function looselyAgrees(claimed: Figure, { figure, passage }: Occurrence, rough: boolean, meeting: Meeting): boolean {
  const [own = 0, said = 0] = [claimed.values[0], figure.values[0]];
  if (claimed.kind !== 'number' || figure.weak || !comparable(claimed, figure)) return false;
  if (
    rough &&
    Math.abs(own - said) <= own * 0.05 &&
    [1, 2].some((digits) => same(own, Number(said.toPrecision(digits))))
  )
    return true;
  if (figure.unit || figure.noun || !same(own, said * 1000)) return false;
  return around(meeting.passages, passage, 2, 1).some(({ figures }) =>
    figures.some(({ values: [value = 0] }) => value >= own / 3 && value <= own * 3),
  );
}

function occurrencesOf(claimed: Figure, text: string, meeting: Meeting): Occurrence[] {
  const groups = [...meeting.figures.values()];
  const exact = groups.filter(([first]) => first && agrees(claimed, first.figure, meeting.date)).flat();
  if (exact.length > 0) return exact;
  const rough = ROUGHLY_BEFORE.test(before(text, claimed.start)) || ROUGHLY_AFTER.test(after(text, claimed.end));
  return groups.flat().filter((occurrence) => looselyAgrees(claimed, occurrence, rough, meeting));
}

function isMeetingDay(figure: Figure, { date }: Meeting): boolean {
  if (!date) return false;
  return agrees(
    figure,
    { kind: 'date', start: 0, end: 0, text: date, values: [], date: { readings: [toDay(date)] } },
    date,
  );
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
  const topic = topicOf(figure, reading, meeting);
  const hits = meeting.search.find(topic).slice(0, CANDIDATES);
  const near = new Set(hits.flatMap(({ passage }) => around(meeting.passages, passage, 2, 3)));
  const matching = occurrencesOf(figure, reading.text, meeting);
  const alsoClaimed = (said: Figure): boolean => reading.figures.some((own) => agrees(own, said, meeting.date));
  const rivals = [...near]
    .flatMap((passage) => passage.figures.map((said) => ({ figure: said, passage })))
    .filter(
      ({ figure: said }) =>
        !said.weak &&
        comparable(figure, said) &&
        !agrees(figure, said, meeting.date) &&
        !agrees(said, figure, meeting.date) &&
        !meeting.correctionOf.has(said),
    );
  const fitOf = (occurrence: Occurrence): number => fit(topic, figure, occurrence, meeting);
  const [rival, rivalFit] = maxBy(rivals.slice(0, MOST_COMPARED), fitOf);
  const instead =
    rival && rivalFit >= 0.4 ? ` Nearest to this subject is "${rival.figure.text}" (${lineOf(rival.passage)}).` : '';
  const meetingDay = isMeetingDay(figure, meeting);

  if (matching.length === 0) {
    if (meetingDay) return [];
    return problem(`unknown_${sort}`, `"${figure.text}" is not in the note.${instead}`, [
      ...(instead && rival ? [rival.passage] : []),
      ...nearestTo(subject),
    ]);
  }
  const likeliest = [...matching.filter(({ passage }) => near.has(passage)), ...matching].slice(0, MOST_COMPARED);
  const [own, ownFit] = maxBy(likeliest, fitOf) as [Occurrence, number];
  if (
    claim.section === 'date' &&
    meeting.date &&
    !meetingDay &&
    figure.date?.readings[0]?.day &&
    reading.terms.length === 0 &&
    figure === reading.figures[0]
  ) {
    return problem(
      'misplaced_date',
      `The meeting was on ${meeting.date}; "${figure.text}" is some other day in the note.`,
      [own.passage],
    );
  }
  if (claim.section === 'date' || claim.section === 'title') return [own.passage];

  const correction = likeliest
    .map((said) => (fitOf(said) >= ownFit * 0.6 ? meeting.correctionOf.get(said.figure) : undefined))
    .find(Boolean);
  const repeated =
    correction &&
    likeliest.some((said) => said.passage.index > correction.to.passage.index && fitOf(said) >= ownFit * 0.9);
  if (
    correction &&
    !repeated &&
    !alsoClaimed(correction.to.figure) &&
    !/\b(?:initial|original|previous|earlier|first)|当初|원래|당초|最初|原[定计本来]/i.test(reading.text)
  ) {
    const { from, to } = correction;
    return problem(
      'superseded',
      `"${from.figure.text}" (${lineOf(from.passage)}) was later changed to "${to.figure.text}" (${lineOf(to.passage)}).`,
      [to.passage, from.passage],
    );
  }
  const deadline = figure.kind === 'date' ? judgeDeadline(figure, matching, subject, meeting) : undefined;
  if (deadline) return deadline;
  // Too few of the draft's words are the note's to tell what the figure is meant for.
  if (sum(topic) < 0.3 || (meetingDay && figure.start < 12)) return [own.passage];
  const margin = rival && alsoClaimed(rival.figure) ? 0.35 : 0.2;
  const outdone = instead && ownFit < rivalFit * 0.7 && rivalFit - ownFit >= margin;
  const stray = !meetingDay && ownFit < 0.1 && subject.found >= 0.5;
  if (!outdone && !stray) return [own.passage];
  const nearest = [...(instead && rival ? [rival.passage] : nearestTo(subject).slice(0, 1)), own.passage];
  return problem(
    `misplaced_${sort}`,
    `The note has "${figure.text}" for something else (${lineOf(own.passage)}).${instead}`,
    nearest,
  );
}

export function checkFigures(subject: Subject, meeting: Meeting): Findings {
  const findings: Findings = { problems: [], support: [] };
  for (const figure of subject.reading.figures.filter(({ weak }) => !weak)) {
    const verdict = judge(figure, subject, meeting);
    if (Array.isArray(verdict)) findings.support.push(...verdict);
    else findings.problems.push(verdict);
  }
  return findings;
}
