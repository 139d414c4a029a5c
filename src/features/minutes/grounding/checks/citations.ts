import type { Meeting } from '../source/meeting.ts';
import { around, type Passage } from '../source/passages.ts';
import { coverage } from '../source/search.ts';
import { says } from '../text/rules.ts';
import { type Findings, nearestTo, type Subject, statesFigure } from './subject.ts';

/** A citation is called wrong only where the note has this much of the claim in another place… */
const FOUND_ELSEWHERE = 0.6;
/** …and the cited lines, with the talk that leads up to them, have less than this. */
const FOUND_IN_CITED = 0.1;
const LEAD_UP = 2;
/** A long meeting stays on a subject for longer, and may settle it some sentences after it was last named. */
const DISCUSSION = { share: 1 / 50, most: 20 };

/** `support` is what the other checks found to back the claim. */
export function checkCitations(subject: Subject, support: Passage[], meeting: Meeting): Findings {
  const { claim, query, cited: all, best, found, comparable } = subject;
  const holds = (passages: Passage[]): boolean =>
    passages.some((passage) => support.includes(passage) || statesFigure(passage, subject, meeting)) ||
    coverage(
      query,
      passages.map(({ keys }) => [keys, 1]),
    ) >= FOUND_IN_CITED;
  // "Agreed" and "I'll do that" have their subject in what went before.
  const leadUp = (passage: Passage): Passage[] =>
    passage.keys.size <= 2 || says(passage, 'pointsBack') ? around(meeting.passages, passage, LEAD_UP, 0) : [passage];
  const isSure = comparable && found >= FOUND_ELSEWHERE && claim.section !== 'attendees';
  const reach = Math.min(DISCUSSION.most, Math.floor(meeting.passages.length * DISCUSSION.share));
  const isNear = all.some(({ position }) => Math.abs(position - (best?.position ?? 0)) <= reach);
  const astray = isSure && !isNear && !holds(all.flatMap(leadUp));
  const nearest = [...support, ...nearestTo(subject)];
  const better = nearest[0] ? ` The nearest is L${nearest[0].lines[0]}.` : '';
  const problems = claim.citations.flatMap(({ text, from, to }): Findings['problems'] => {
    const exists = from >= 1 && from <= to && to <= meeting.lineCount;
    const fault = exists ? `${text} does not say this.` : `The note has no ${text}: it has ${meeting.lineCount} lines.`;
    return exists && !astray ? [] : [{ kind: 'bad_citation', unsupported: text, message: fault + better, nearest }];
  });
  const telling = all.filter((passage) => holds([passage]));
  return { problems, support: astray ? [] : [...telling, ...all] };
}
