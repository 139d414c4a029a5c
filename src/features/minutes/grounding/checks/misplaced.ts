import { agrees } from '../figures/agree.ts';
import type { Figure } from '../figures/types.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Occurrence } from '../source/revisions.ts';
import { wordsWith } from './attachment.ts';
import { type FigureSources, type FittedOccurrence, sourcesOf } from './figure-sources.ts';
import { isMeetingDay } from './occurrences.ts';
import { claimsFigure, type Subject } from './subject.ts';

/** A date this early in a sentence, as in "On 9 March the team…", may date the meeting and not the subject. */
const OPENING = 12;
/** With fewer of its words in the note, the draft does not tell what a figure is meant for. */
const LEAST_KNOWN = 0.45;
/** How closely another figure must stand with the claim's words, and by how much more than the claimed one. */
const RIVAL_FITS = 0.6;
const RIVAL_LEADS = 0.2;
const RIVAL_LEADS_PLAINLY = 0.35;

/** A rival that the draft also gives, and in its right place, has not been swapped with anything. */
function isPlainlyPlaced(said: Figure, { reading }: Subject, meeting: Meeting): boolean {
  return reading.figures.some((claimed) => {
    if (!agrees(claimed, said, meeting.date)) return false;
    const { own, rival } = sourcesOf(claimed, reading, meeting);
    return own[0] !== undefined && own[0].fit >= 0.5 && own[0].fit > (rival?.fit ?? 0);
  });
}

/** Whether the note plainly gives another figure for what the draft says this one of. */
export function isMisplaced(
  claimed: Figure,
  best: FittedOccurrence,
  { rival, known, matching }: FigureSources,
  subject: Subject,
  meeting: Meeting,
): boolean {
  if (!rival || known < LEAST_KNOWN || (isMeetingDay(claimed, meeting) && claimed.start < OPENING)) return false;
  const isCited = ({ passage }: Occurrence): boolean => subject.cited.includes(passage);
  const alsoClaimed = claimsFigure(subject, rival.figure, meeting);
  if (matching.some(isCited) && !isCited(rival)) return false;
  const alike = claimed.kind === 'number' && claimed.unit === rival.figure.unit;
  if (!matching.some(isCited) && isCited(rival) && alike && !alsoClaimed) return true;
  if (rival.fit < RIVAL_FITS) return false;
  // A bare number may count anything, so it takes more to tell that it is in the wrong place.
  const isBare = claimed.kind === 'number' && !claimed.unit;
  if (!alsoClaimed && !isBare) return rival.fit - best.fit >= RIVAL_LEADS;
  // In "$38 versus $112" the draft does not say what the second figure is of.
  if (wordsWith(claimed, subject.reading) === 0) return false;
  return (
    rival.fit - best.fit >= RIVAL_LEADS_PLAINLY && !(alsoClaimed && isPlainlyPlaced(rival.figure, subject, meeting))
  );
}
