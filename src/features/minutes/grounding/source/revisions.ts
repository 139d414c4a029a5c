import { agrees, comparable } from '../figures/agree.ts';
import type { Today } from '../figures/relative-dates.ts';
import type { Figure } from '../figures/types.ts';
import { saysAfter, saysBefore } from '../text/rules.ts';
import { amountSaid, amountShared } from '../text/terms.ts';
import type { Commitment } from './commitment.ts';
import { around, type Passage } from './passages.ts';

export interface Occurrence {
  figure: Figure;
  passage: Passage;
}

/** A figure, and the one that later took its place. */
export interface Correction {
  from: Occurrence;
  to: Occurrence;
}

/** How far back a correction that names its subject is followed, in sentences. */
const LOOK_BACK = 400;

function firmIn(passage: Passage): Occurrence[] {
  return passage.figures.filter(({ weak }) => !weak).map((figure) => ({ figure, passage }));
}

function replaces(to: Figure, from: Figure, today: Today): boolean {
  const counted = !to.noun || !from.noun || to.noun === from.noun;
  return counted && comparable(to, from) && !agrees(to, from, today) && !agrees(from, to, today);
}

/** The earlier figures that `to` may correct, the likeliest last. */
function candidates({ figure, passage }: Occurrence, loose: boolean, passages: readonly Passage[]): Occurrence[] {
  const topic = amountSaid(passage.keys);
  const recent = around(passages, passage, 6, 0).filter(({ index }) => index < passage.index);
  const justSaid = topic <= (loose ? 0.5 : 3) ? recent.filter(({ position }) => position >= passage.position - 2) : [];
  const ownWords = topic <= 3 && !loose ? recent.filter(({ speaker }) => speaker && speaker === passage.speaker) : [];
  const sameSubject = passages
    .slice(Math.max(0, passage.index - LOOK_BACK), passage.index)
    .filter(
      ({ figures, keys }) =>
        figures.length > 0 && amountShared(passage.keys, keys) >= Math.max(loose ? 1.4 : 1, topic / 3),
    )
    .flatMap(firmIn)
    .filter((earlier) => earlier.figure.unit === figure.unit || recent.includes(earlier.passage));
  const answered = justSaid.filter(({ index, question }) => question && index === passage.index - 1);
  const all = [...justSaid.flatMap(firmIn), ...ownWords.flatMap(firmIn), ...sameSubject, ...answered.flatMap(firmIn)];
  const measure = figure.unit ?? figure.noun;
  return [...all, ...all.filter((earlier) => measure && (earlier.figure.unit ?? earlier.figure.noun) === measure)];
}

function correctionsIn(passage: Passage, passages: readonly Passage[], today: Today): Correction[] {
  const own = firmIn(passage);
  const { corrects, correctsLoosely, correctsLast } = passage.rules;
  if (own.length === 0 || passage.question || !corrects) return [];
  const previous = passages[passage.index - 1];
  const announces = previous?.turn === passage.turn && firmIn(previous).length === 0 && amountSaid(previous.keys) <= 2;
  const markers = (frame: string): RegExpExecArray[] => [...frame.matchAll(new RegExp(corrects, 'gi'))];
  const inside = markers(passage.frame);
  const all = [...inside, ...(announces ? markers(previous.frame) : [])];
  if (all.length === 0) return [];
  const loose = all.every(([words]) => correctsLoosely?.test(words));
  const at = (inside.findLast(([words]) => correctsLast?.test(words)) ?? inside[0])?.index ?? 0;
  const rejected = own.filter(
    ({ figure }) =>
      saysBefore(passage, 'rejectedBefore', figure.start) || saysAfter(passage, 'rejectedAfter', figure.end),
  );
  const kept = own.filter((said) => !rejected.includes(said));
  const later = kept.filter(({ figure }) => figure.start >= at);
  // "It was 55 minutes and 1,450 orders" corrects two figures; "move it to May 3 and hire two people" corrects one.
  const replacements = later.length === 0 ? kept.slice(-1) : inside.length === 0 ? later : later.slice(0, 1);
  return replacements.flatMap((to) => {
    const last = (some: Occurrence[]): Occurrence | undefined =>
      some.findLast(({ figure }) => replaces(to.figure, figure, today));
    const wrong = last(rejected);
    const earlier = candidates(to, loose && !wrong, passages);
    const restated = wrong ?? (loose ? undefined : last(kept.filter(({ figure }) => figure.start < at)));
    const first = restated && earlier.findLast(({ figure }) => agrees(restated.figure, figure, today));
    const from = restated ?? last(earlier);
    return [first ?? [], from ?? []].flat().map((old) => ({ from: old, to }));
  });
}

/** "By Thursday?" "I can do Monday." */
function counterOffer({ how, passages, dates }: Commitment, today: Today): Correction[] {
  const said = passages.flatMap(firmIn).filter(({ figure }) => dates.includes(figure));
  const [from, to] = [said[0], said.at(-1)];
  if (how !== 'asked' || !from || !to || from.passage !== passages[0] || to.passage === from.passage) return [];
  const plain = amountSaid(to.passage.keys) <= 3 && !to.figure.date?.period && replaces(to.figure, from.figure, today);
  return plain ? said.filter(({ figure }) => agrees(from.figure, figure, today)).map((old) => ({ from: old, to })) : [];
}

export function findCorrections(
  passages: readonly Passage[],
  commitments: readonly Commitment[],
  today: Today,
): Correction[] {
  return [
    ...passages.flatMap((passage) => correctionsIn(passage, passages, today)),
    ...commitments.flatMap((commitment) => counterOffer(commitment, today)),
  ];
}
