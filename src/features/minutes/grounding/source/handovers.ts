import { says } from '../text/rules.ts';
import { amountSaid, amountShared } from '../text/terms.ts';
import { type Commitment, isTaken } from './commitment.ts';
import type { Passage } from './passages.ts';

/** "Actually, I'll take that over" takes a task from whoever had it. */
export function markHandovers(commitments: readonly Commitment[]): void {
  const taken = commitments.filter(isTaken);
  for (const [index, later] of taken.entries()) {
    const [passage] = later.passages as [Passage];
    if (!says(passage, 'handsOver')) continue;
    const others = taken
      .slice(Math.max(0, index - 50), index)
      .filter(({ owners }) => !owners.some((owner) => later.owners.includes(owner)));
    const justSaid = (earlier: Commitment): boolean => passage.position - (earlier.passages.at(-1)?.position ?? 0) <= 3;
    const earlier =
      others.findLast(
        ({ keys }) =>
          amountShared(keys, later.keys) >= Math.max(1, Math.min(amountSaid(keys), amountSaid(later.keys)) / 2),
      ) ?? (says(passage, 'pointsBack') || amountSaid(later.keys) <= 1.5 ? others.findLast(justSaid) : undefined);
    if (!earlier || earlier.passages[0] === passage) continue;
    earlier.replacedBy = later;
    later.keys = new Set([...later.keys, ...earlier.keys]);
    if (later.dates.length === 0) later.dates = earlier.dates;
  }
}
