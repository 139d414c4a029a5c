import { POINTS_BACK } from '../source/cues.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Passage } from '../source/passages.ts';
import { coverage } from '../source/search.ts';
import { type Findings, nearestTo, type Subject, statesFigure } from './subject.ts';

/** `support` is what the other checks found to back the claim. */
export function checkCitations(subject: Subject, support: Passage[], meeting: Meeting): Findings {
  const { claim, query, hits, cited: all } = subject;
  const findings: Findings = { problems: [], support: [] };
  const held = (passages: Passage[]): number =>
    coverage(
      query,
      passages.map(({ keys }) => [keys, 1]),
    );
  const most = hits[0]?.score ?? 0;
  for (const citation of claim.citations) {
    const cited = meeting.citedBy(citation);
    const exists = citation.from >= 1 && citation.from <= citation.to && citation.to <= meeting.lineCount;
    // An "Agreed." that is cited beside the proposal which it answers.
    const answers = cited.some(({ index }) =>
      all.some((other) => Math.abs(other.index - index) <= 3 && !cited.includes(other) && held([other]) >= most / 2),
    );
    const short =
      cited.length > 0 &&
      cited.some(({ keys, frame }) => keys.size <= 2 || POINTS_BACK.test(frame)) &&
      cited.some(({ index }) => hits[0] && index - hits[0].passage.index > 0 && index - hits[0].passage.index <= 2);
    const backs =
      cited.some((passage) => support.includes(passage) || statesFigure(passage, subject, meeting)) ||
      answers ||
      short ||
      (most > 0 && held(cited) >= most * (claim.citations.length > 1 ? 0.2 : 0.4));
    const unknowable = cited.length > 0 && most < 0.25 && support.length === 0;
    if (exists && (backs || unknowable || claim.section === 'attendees')) {
      if (backs) findings.support.push(...cited.slice(0, 5));
      continue;
    }
    const nearest = [...support, ...nearestTo(subject)];
    const better = nearest[0] ? ` The nearest is L${nearest[0].lines[0]}.` : '';
    const message = exists
      ? `${citation.text} does not say this.${better}`
      : `The note has no ${citation.text}: it has ${meeting.lineCount} lines.${better}`;
    findings.problems.push({ kind: 'bad_citation', unsupported: citation.text, message, nearest });
  }
  return findings;
}
