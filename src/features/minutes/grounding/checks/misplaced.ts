import { agrees } from '../figures/agree.ts';
import type { Figure } from '../figures/types.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Occurrence } from '../source/revisions.ts';
import { says } from '../text/rules.ts';
import { type FigureSources, type FittedOccurrence, sourcesOf } from './figure-sources.ts';
import { isMeetingDay } from './occurrences.ts';
import { claimsFigure, type Subject } from './subject.ts';

/** A date this early in a sentence, as in "On 9 March the team…", may date the meeting and not the subject. */
const OPENING = 12;
/** With fewer of its words in the note, the draft does not tell what a figure is meant for. */
const LEAST_KNOWN = 0.45;
/** By how much another figure must stand closer to the claim's words than the claimed one does. */
const RIVAL_LEADS = 0.28;
/** A draft that has one figure twice and the other not at all bears the mark of a swap. */
const RIVAL_LEADS_IF_LEFT_OUT = 0.08;
const SETTLED_WITHIN = 6;

/** A rival that the draft also gives, and in its right place, has not been swapped with anything. */
function isPlainlyPlaced(said: Figure, { reading }: Subject, meeting: Meeting): boolean {
  return reading.figures.some((claimed) => {
    if (!agrees(claimed, said, meeting.date)) return false;
    const { own, rival } = sourcesOf(claimed, reading, meeting);
    return own[0] !== undefined && own[0].fit > (rival?.fit ?? 0);
  });
}

/** Whether the note plainly gives another figure for what the draft says this one of. */
export function isMisplaced(
  claimed: Figure,
  best: FittedOccurrence,
  { rival, known, matching }: FigureSources,
  subject: Subject,
  inDraft: Figure[],
  meeting: Meeting,
): boolean {
  if (!rival || known < LEAST_KNOWN || (isMeetingDay(claimed, meeting) && claimed.start < OPENING)) return false;
  const isCited = ({ passage }: Occurrence): boolean => subject.cited.includes(passage);
  const alsoClaimed = claimsFigure(subject, rival.figure, meeting);
  if (matching.some(isCited) && !isCited(rival)) return false;
  const alike = claimed.kind === 'number' && claimed.unit === rival.figure.unit;
  if (!matching.some(isCited) && isCited(rival) && alike && !alsoClaimed) return true;
  // "Cut it to 25, then" settles the matter in hand, and has no subject of its own.
  const since = best.passage.position - rival.passage.position;
  if (since > 0 && since <= SETTLED_WITHIN && (says(best.passage, 'settles') || says(best.passage, 'decides')))
    return false;
  const lead = rival.fit - best.fit;
  if (lead < RIVAL_LEADS_IF_LEFT_OUT) return false;
  const timesGiven = (said: Figure): number => inDraft.filter((own) => agrees(own, said, meeting.date)).length;
  if (claimed.kind === 'number' && timesGiven(best.figure) > 1 && timesGiven(rival.figure) === 0) return true;
  return lead >= RIVAL_LEADS && !(alsoClaimed && isPlainlyPlaced(rival.figure, subject, meeting));
}
