import { agrees } from '../figures/agree.ts';
import type { Today } from '../figures/relative-dates.ts';
import type { Figure } from '../figures/types.ts';
import { inBaseUnit } from '../figures/units.ts';
import { append } from '../text/patterns.ts';
import type { Passage } from './passages.ts';
import type { Occurrence } from './revisions.ts';

/** Figures that agree share at least one of these, so a claim is compared with few of the note's figures. */
function shelvesOf({ values, unit, date, clock = [] }: Figure): string[] {
  const amounts = values.flatMap((value) => [value, inBaseUnit(value, unit)]).map((value) => value.toPrecision(10));
  return [...new Set([...amounts, ...clock.map((minute) => `at ${minute}`), ...(date ? ['date'] : [])])];
}

export class FigureIndex {
  /** On each shelf, occurrences that read the same are one group and are compared once. */
  readonly #shelves = new Map<string, Occurrence[][]>();

  constructor(passages: readonly Passage[]) {
    const groups = new Map<string, Occurrence[]>();
    for (const passage of passages) {
      for (const figure of passage.figures) {
        const { kind, values, unit, noun, date, clock } = figure;
        append(groups, `${kind} ${values} ${unit} ${!noun} ${clock} ${date && JSON.stringify(date)}`, {
          figure,
          passage,
        });
      }
    }
    for (const group of groups.values()) {
      for (const shelf of shelvesOf((group[0] as Occurrence).figure)) append(this.#shelves, shelf, group);
    }
  }

  has(claimed: Figure, today: Today): boolean {
    return this.#groups(claimed, today).length > 0;
  }

  agreeing(claimed: Figure, today: Today): Occurrence[] {
    return this.#groups(claimed, today).flat();
  }

  #groups(claimed: Figure, today: Today): Occurrence[][] {
    const groups = new Set(shelvesOf(claimed).flatMap((shelf) => this.#shelves.get(shelf) ?? []));
    return [...groups].filter(([first]) => first && agrees(claimed, first.figure, today));
  }
}
