import type { FigureWords } from './subjects/figures.ts';

/** A pattern of every word that shows the numeral before it to be a number. */
export function countersOf({ units, counters, tenths }: FigureWords): string {
  return Object.values({ ...units, ...counters, tenths })
    .filter(Boolean)
    .join('|');
}
