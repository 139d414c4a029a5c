import { agrees } from '../figures/agree.ts';
import type { Today } from '../figures/relative-dates.ts';
import type { Figure } from '../figures/types.ts';
import { inBaseUnit } from '../figures/units.ts';
import { append } from '../text/collections.ts';
import type { Passage } from './passages.ts';
import type { Occurrence } from './revisions.ts';

/** A date written out in full can agree with no other day of the month. */
function fixedDays({ date }: Figure): number[] | undefined {
  const days = date?.readings.flatMap(({ day }) => day ?? []) ?? [];
  return date && !date.relative && !date.weekday && days.length === date.readings.length ? days : undefined;
}

/** Figures that agree share at least one of these, so a claim is compared with few of the note's figures. */
function shelvesOf(figure: Figure, side: 'said' | 'claimed'): string[] {
  const { values, unit, date, clock = [] } = figure;
  const days = fixedDays(figure)?.map((day) => `day ${day}`);
  const dates = side === 'said' ? ['any day', ...(days ?? ['loose day'])] : days ? [...days, 'loose day'] : ['any day'];
  const amounts = values.flatMap((value) => [value, inBaseUnit(value, unit)]).map((value) => value.toPrecision(10));
  return [...new Set([...amounts, ...clock.map((minute) => `at ${minute}`), ...(date ? dates : [])])];
}

export class FigureIndex {
  /** On each shelf, occurrences that read the same are one group and are compared once. */
  readonly #shelves = new Map<string, Occurrence[][]>();

  constructor(passages: readonly Passage[]) {
    const groups = new Map<string, Occurrence[]>();
    for (const passage of passages) {
      for (const figure of passage.figures) {
        const { kind, values, unit, noun, date, clock, version } = figure;
        append(groups, `${kind} ${values} ${version} ${unit} ${!noun} ${clock} ${date && JSON.stringify(date)}`, {
          figure,
          passage,
        });
      }
    }
    for (const group of groups.values()) {
      for (const shelf of shelvesOf((group[0] as Occurrence).figure, 'said')) append(this.#shelves, shelf, group);
    }
  }

  has(claimed: Figure, today: Today): boolean {
    return this.#groups(claimed, today).length > 0;
  }

  agreeing(claimed: Figure, today: Today): Occurrence[] {
    return this.#groups(claimed, today).flat();
  }

  #groups(claimed: Figure, today: Today): Occurrence[][] {
    const groups = new Set(shelvesOf(claimed, 'claimed').flatMap((shelf) => this.#shelves.get(shelf) ?? []));
    return [...groups].filter(([first]) => first && agrees(claimed, first.figure, today));
  }
}
