import type { Day } from '../figures/types.ts';
import type { Passage } from './passages.ts';

const REMEMBERED_SENTENCES = 3;

/** In "March 3rd, or better the 10th", the bare day may belong to the month just named. */
export function carryMonths(passages: readonly Passage[]): void {
  let named: { day: Day; index: number } | undefined;
  for (const { figures, index, kind } of passages) {
    for (const { date } of kind === 'header' ? [] : figures) {
      const [day] = date?.readings ?? [];
      if (!date || !day?.day || date.relative) continue;
      if (day.month) named = { day, index };
      else if (named && index - named.index <= REMEMBERED_SENTENCES) {
        const carried = { ...named.day, day: day.day };
        // "It opens on May 3, so I need it by the 28th" means April.
        const likelier = index === named.index && day.day >= (named.day.day ?? 0);
        date.readings = likelier ? [carried, day] : [day, carried];
      }
    }
  }
}
