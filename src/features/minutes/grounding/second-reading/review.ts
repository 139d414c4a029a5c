import type { Subject } from '../checks/subject.ts';
import type { Excerpt } from '../results.ts';
import { isTaken } from '../source/commitment.ts';
import type { Meeting } from '../source/meeting.ts';
import { around, type Passage } from '../source/passages.ts';
import type { Hit, Query } from '../source/search.ts';
import { numberKeys } from '../source/sentence.ts';
import { bytesOf, excerptOf, isApartFrom, joined, type Stretch, widen } from './excerpts.ts';
import { weightsOf } from './weight.ts';

/** How far a word may stand from a sentence and still count for it, and how much it loses with each step. */
const REACH = 4;
const DECAY = 0.8;
/** BM25's k1: a subject that comes up again and again is being discussed, but each further mention adds less. */
const SATURATION = 1.5;
const AKIN_WORD = 0.6;
const OWN_WORDS = 0.6;
/** Minutes record the last word on a subject, so a late mention counts for up to twice an early one. */
const BOOSTS = { soundsSettled: 0.2, late: 1, taskTaken: 0.5 };
/** A sentence that scores less than this share of the best is not worth reading. */
const WORTH_READING = 0.2;
/** Several short excerpts hold the right lines more often than one long one. */
const EXCERPT_BYTES = 200;

function discussedAround(centre: Passage, query: Query, { passages }: Meeting): number {
  const near = around(passages, centre, REACH, REACH);
  let total = 0;
  for (const [key, weight] of query) {
    let mentions = 0;
    for (const { marks, position } of near)
      if (marks.has(key)) mentions += DECAY ** Math.abs(position - centre.position);
    total += (weight * mentions * (1 + SATURATION)) / (mentions + SATURATION);
  }
  return total;
}

/** The sentences that the claims of one item most likely rest on, the best first. */
export function likelySources(subjects: Subject[], meeting: Meeting): Passage[] {
  const { passages, search } = meeting;
  const keys = subjects.flatMap(({ reading }) => [
    ...reading.terms.map(({ key }) => key),
    ...numberKeys(reading.figures),
  ]);
  const akin = keys.flatMap((key) => search.akinTo(key)).map((key) => [key, AKIN_WORD] as const);
  const query = search.query([...keys.map((key) => [key, 1] as const), ...akin]);
  const isTask = subjects[0]?.claim.section === 'actions';
  const rescore = ({ passage, score }: Hit): Hit => {
    const taken = isTask && meeting.commitmentsIn(around(passages, passage, 1, 1)).some(isTaken);
    const boost =
      BOOSTS.soundsSettled * Math.min(1, weightsOf(meeting)[passage.index] ?? 0) +
      BOOSTS.late * (passage.index / passages.length) +
      BOOSTS.taskTaken * Number(taken);
    return { passage, score: (discussedAround(passage, query, meeting) + OWN_WORDS * score) * (1 + boost) };
  };
  const hits = search
    .find(query)
    .map(rescore)
    .sort((a, b) => b.score - a.score);
  return hits.filter(({ score }) => score >= (hits[0]?.score ?? 0) * WORTH_READING).map(({ passage }) => passage);
}

/** Excerpts around each of `centres` in turn, until `bytes` are used up. They come in the note's order. */
export function excerptsAround(centres: Passage[], bytes: number, { passages }: Meeting): Excerpt[] {
  let chosen: Stretch[] = [];
  const bytesWith = (...more: Stretch[]): number =>
    joined([...chosen, ...more]).reduce((total, stretch) => total + bytesOf(passages, stretch), 0);
  const addAround = (index: number): void => {
    const most = Math.min(bytes, bytesWith() + EXCERPT_BYTES);
    chosen = joined([...chosen, widen(passages, index, (wider) => bytesWith(wider) <= most)]);
  };
  const shown: number[] = [];
  for (const { index } of centres) {
    const alone = { first: index, last: index };
    if (!isApartFrom(chosen, alone) || (chosen.length > 0 && bytesWith(alone) > bytes)) continue;
    addAround(index);
    shown.push(index);
    if (bytes - bytesWith() < EXCERPT_BYTES / 2) break;
  }
  // What room is left goes to context, for the best first.
  for (const index of shown) addAround(index);
  return chosen.map((stretch) => excerptOf(passages, stretch));
}
