import { agrees, comparable } from '../figures/agree.ts';
import type { Today } from '../figures/relative-dates.ts';
import type { Figure } from '../figures/types.ts';
import { after, before } from '../text/patterns.ts';
import { amountSaid } from '../text/terms.ts';
import { type Commitment, isTaken } from './commitments.ts';
import { CORRECTS, HANDS_OVER, POINTS_BACK } from './cues.ts';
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

const REJECTED_BEFORE = /(?:\b(?:not|instead of|rather than|from|I said)|不是|从|原来是?)(?: the| on| by)? ?$/i;
const REJECTED_AFTER = /^(?:ではなく|じゃなく|から|と言|[이가]? 아니|에서|이?라고)/;
/** How far back a correction that names its subject is followed, in sentences. */
const LOOK_BACK = 400;

function shared(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return amountSaid([...a].filter((key) => b.has(key)));
}

function topicOf({ keys }: { keys: ReadonlySet<string> }): number {
  return amountSaid(keys);
}

export function findCorrections(
  passages: readonly Passage[],
  commitments: readonly Commitment[],
  today: Today,
): Correction[] {
  const corrections: Correction[] = [];
  const firm = (passage: Passage): Occurrence[] =>
    passage.figures.filter(({ weak }) => !weak).map((figure) => ({ figure, passage }));
  const differs = (a: Figure, b: Figure): boolean => comparable(a, b) && !agrees(a, b, today) && !agrees(b, a, today);
  for (const passage of passages) {
    const own = firm(passage);
    const previous = passages[passage.index - 1];
    if (own.length === 0 || passage.question) continue;
    const announced =
      previous?.turn === passage.turn &&
      previous.figures.length === 0 &&
      topicOf(previous) <= 2 &&
      CORRECTS.test(previous.frame);
    const marker = CORRECTS.exec(passage.frame);
    if (!marker && !announced) continue;
    const rejected = own.filter(
      ({ figure }) =>
        REJECTED_BEFORE.test(before(passage.text, figure.start)) ||
        REJECTED_AFTER.test(after(passage.text, figure.end)),
    );
    const kept = own.filter((occurrence) => !rejected.includes(occurrence));
    const to = kept.find(({ figure }) => figure.start >= (marker?.index ?? 0)) ?? kept.at(-1);
    if (!to) continue;
    const rivals = (some: Occurrence[]): Occurrence[] => some.filter(({ figure }) => differs(figure, to.figure));
    // "Actually" and "instead" open new subjects too, so they need a bare figure or a shared subject.
    const loose = /^(?:actually|instead|やっぱり|すみません|应该是)/i.test(marker?.[0] ?? '');
    const near = around(passages, passage, 2, 0).filter((other) => other.index < passage.index);
    const earlier = passages
      .slice(Math.max(0, passage.index - LOOK_BACK), passage.index)
      .filter((other) => other.figures.length > 0);
    const sameSubject = earlier.filter(
      (other) => shared(other.keys, passage.keys) >= Math.max(loose ? 1.4 : 1, topicOf(passage) / 3),
    );
    const [wrong] = rivals(rejected);
    const from =
      wrong ??
      rivals(own.filter(({ figure }) => figure.start < (marker?.index ?? 0))).at(-1) ??
      rivals(sameSubject.flatMap(firm)).at(-1) ??
      (topicOf(passage) <= (loose ? 1 : 2.5) ? rivals(near.flatMap(firm)).at(-1) : undefined);
    if (!from) continue;
    const first = wrong && earlier.flatMap(firm).findLast(({ figure }) => agrees(wrong.figure, figure, today));
    corrections.push(...(first ? [first, from] : [from]).map((old) => ({ from: old, to })));
  }
  // "By Thursday?" "I'll have it on Friday."
  for (const {
    how,
    passages: [request, ...answer],
    dates,
  } of commitments) {
    const asked = request && firm(request).filter(({ figure }) => dates.includes(figure));
    const offered = answer.flatMap(firm).filter(({ figure }) => dates.includes(figure));
    const [from, to] = [asked?.[0], offered.at(-1)];
    const plain = to && topicOf(to.passage) <= 3 && !to.figure.date?.period;
    if (how === 'asked' && asked?.length === 1 && from && plain && differs(from.figure, to.figure))
      corrections.push({ from, to });
  }
  return corrections;
}

/** "Actually, I'll take that over" takes a task from whoever had it. */
export function markHandovers(commitments: readonly Commitment[]): void {
  const taken = commitments.filter(isTaken);
  for (const [index, later] of taken.entries()) {
    const [passage] = later.passages as [Passage];
    if (!HANDS_OVER.test(passage.frame)) continue;
    const others = taken
      .slice(Math.max(0, index - 50), index)
      .filter(({ owners }) => !owners.some((owner) => later.owners.includes(owner)));
    const justSaid = (earlier: Commitment): boolean => passage.position - (earlier.passages.at(-1)?.position ?? 0) <= 3;
    const earlier =
      others.findLast(
        ({ keys }) => shared(keys, later.keys) >= Math.max(1, Math.min(topicOf({ keys }), topicOf(later)) / 2),
      ) ?? (POINTS_BACK.test(passage.frame) || topicOf(later) <= 1.5 ? others.findLast(justSaid) : undefined);
    if (!earlier || earlier.passages[0] === passage) continue;
    earlier.replacedBy = later;
    later.keys = new Set([...later.keys, ...earlier.keys]);
    if (later.dates.length === 0) later.dates = earlier.dates;
  }
}
