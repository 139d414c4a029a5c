import type { Excerpt } from '../results.ts';
import { antecedent } from '../source/antecedent.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Passage } from '../source/passages.ts';
import { maxBy } from '../text/collections.ts';
import { amountSaid } from '../text/terms.ts';
import { bytesOf, excerptOf, isApartFrom, type Stretch, widen } from './excerpts.ts';
import { weightsOf } from './weight.ts';

/** What a draft already has. */
interface Coverage {
  /** The sentences that its claims rest on. */
  passages: ReadonlySet<Passage>;
  /** The terms of its decisions and action items. */
  keys: ReadonlySet<string>;
}

const MOST_PASSAGES = 5;
const MOST_LINES = 20;
/** Cues that come close together mark a stretch where things are being settled. */
const NEIGHBOURS = 3;

/** From 0 to 1: how much of a sentence's subject the draft lacks. The subject of "Agreed" is in an earlier one. */
function newsIn(passage: Passage, covered: Coverage, meeting: Meeting): number {
  const subject = (amountSaid(passage.keys) <= 1 && antecedent(passage, meeting)) || passage;
  const answers = meeting.commitmentsIn([passage]).flatMap(({ passages }) => passages);
  if ([passage, subject, ...answers].some((one) => covered.passages.has(one))) return 0;
  const fresh = [...new Set([...passage.keys, ...subject.keys])].filter((key) => !covered.keys.has(key));
  return Math.min(1, amountSaid(fresh) / 2);
}

/** The passages that sound most like a decision or a promise, and that no claim rests on. The likeliest is first. */
export function findUncovered(covered: Coverage, bytesEach: number, meeting: Meeting): Excerpt[] {
  const { passages } = meeting;
  const left = weightsOf(meeting).map(
    (weight, index) => weight && weight * newsIn(passages[index] as Passage, covered, meeting),
  );
  const candidates = [...left.keys()].filter((index) => left[index]);
  const withNeighbours = (index: number): number => {
    const near = left.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1);
    return left[index] ? near.reduce((total, weight) => total + weight / 2, left[index]) : 0;
  };
  const chosen: Stretch[] = [];
  const fits = (stretch: Stretch): boolean =>
    isApartFrom(chosen, stretch) &&
    (passages[stretch.last]?.lines.at(-1) ?? 0) - (passages[stretch.first]?.lines[0] ?? 0) < MOST_LINES &&
    bytesOf(passages, stretch) <= bytesEach;
  const isOpen = (index: number): boolean => !covered.passages.has(passages[index] as Passage);
  while (chosen.length < MOST_PASSAGES) {
    const [best, weight] = maxBy(candidates, withNeighbours);
    if (best === undefined || weight === 0) break;
    const wide = widen(passages, best, fits);
    // The context on either side ends where a claim's own passage begins.
    const inside = left.slice(wide.first, wide.last + 1);
    let [first, last] = [wide.first + inside.findIndex(Boolean), wide.first + inside.findLastIndex(Boolean)];
    while (first > wide.first && isOpen(first - 1)) first--;
    while (last < wide.last && isOpen(last + 1)) last++;
    chosen.push({ first, last });
    left.fill(0, first, last + 1);
  }
  return chosen.map((stretch) => excerptOf(passages, stretch));
}
