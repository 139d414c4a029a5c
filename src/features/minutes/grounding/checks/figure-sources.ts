import type { Figure } from '../figures/types.ts';
import { isIdentifier } from '../source/identifiers.ts';
import type { Meeting } from '../source/meeting.ts';
import { around } from '../source/passages.ts';
import type { Occurrence } from '../source/revisions.ts';
import { sum } from '../source/search.ts';
import type { Reading } from '../source/sentence.ts';
import { closeness, differs, topicOf } from './attachment.ts';
import { occurrencesOf } from './occurrences.ts';

export interface FittedOccurrence extends Occurrence {
  /** From 0 to 1: how closely it stands with the words that the draft puts the figure with. */
  fit: number;
}

/** Where the note has a claimed figure, and what else it has for the same subject. */
export interface FigureSources {
  /** Every occurrence. */
  matching: Occurrence[];
  /** The likeliest of them, the best first. */
  own: FittedOccurrence[];
  rival: FittedOccurrence | undefined;
  /** The share of the draft's words for the figure that the note uses at all. */
  known: number;
}

const CANDIDATES = 12;
const MOST_COMPARED = 20;
/** Occurrences far from the claim's words seldom beat one that is near them, and a long note has many. */
const FAR_COMPARED = 4;
const RIVAL_FITS = 0.2;

export function sourcesOf(claimed: Figure, reading: Reading, meeting: Meeting): FigureSources {
  const topic = topicOf(claimed, reading, meeting);
  const hits = meeting.search.find(topic).slice(0, CANDIDATES);
  const near = new Set(hits.flatMap(({ passage }) => around(meeting.passages, passage, 2, 3)));
  const ranked = (occurrences: Occurrence[]): FittedOccurrence[] =>
    occurrences
      .slice(0, MOST_COMPARED)
      .map((said) => {
        // "Sorry, nine" is about whatever the figure that it corrects was about.
        const corrected = meeting.correctedBy.get(said.figure);
        return {
          ...said,
          fit: Math.max(...[said, corrected ?? []].flat().map((one) => closeness(topic, one, meeting))),
        };
      })
      .sort((a, b) => b.fit - a.fit);
  const isRival = (said: Figure): boolean =>
    differs(claimed, said, meeting) &&
    isLike(claimed, said) &&
    // With no meeting day to count from, "Monday" may well be the 25th.
    (meeting.date !== null || !claimed.date?.relative === !said.date?.relative);
  const nearby = [...near]
    .filter(({ kind }) => kind !== 'header')
    .flatMap((passage) => passage.figures.map((figure) => ({ figure, passage })));
  const others = nearby.filter(
    ({ figure, passage }) => isRival(figure) && !meeting.correctionOf.has(figure) && !isIdentifier(figure, passage),
  );
  const matching = occurrencesOf(claimed, reading, nearby, meeting);
  const [close, far] = [true, false].map((side) => matching.filter(({ passage }) => near.has(passage) === side));
  const own = ranked([...(close ?? []), ...(far ?? []).slice(0, close?.length ? FAR_COMPARED : MOST_COMPARED)]);
  return { matching, own, rival: ranked(others).find(({ fit }) => fit >= RIVAL_FITS), known: sum(topic) };
}

/** Only like is mistaken for like: "meeting three" is not what 40 minutes was meant to be, nor "next week" a day. */
function isLike(claimed: Figure, said: Figure): boolean {
  if (claimed.kind !== 'number') return !claimed.date?.period === !said.date?.period;
  const [own = 1, other = 1] = [claimed.values[0] || 1, said.values[0] || 1];
  const orders = Math.abs(Math.log10(own / other));
  if ((claimed.noun && claimed.noun === said.noun) || (claimed.unit && said.unit)) return true;
  // Speech is full of small numbers that count nothing in particular.
  if (Number.isInteger(other) && other < 10) return false;
  return orders < (claimed.unit || said.unit ? 1 : 2);
}
