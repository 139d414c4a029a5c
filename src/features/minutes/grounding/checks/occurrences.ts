import { oneOf } from '../../../../core/languages/cue.ts';
import { agrees, comparable, same } from '../figures/agree.ts';
import { toDay } from '../figures/days.ts';
import type { Figure } from '../figures/types.ts';
import type { Meeting } from '../source/meeting.ts';
import { around, type Passage } from '../source/passages.ts';
import type { Occurrence } from '../source/revisions.ts';
import type { Reading } from '../source/sentence.ts';
import { says, saysAfter, saysBefore } from '../text/rules.ts';
import { LIST_COMMA } from '../text/script.ts';
import { listItems } from '../text/split.ts';

/** "About 3,000" for 2,980. */
function roundsTo(claimed: Figure, said: Figure): boolean {
  const [own = 0, exact = 0] = [claimed.values[0], said.values[0]];
  return Math.abs(own - exact) <= own * 0.05 && [1, 2].some((digits) => same(own, Number(exact.toPrecision(digits))));
}

/** "40,000" for a bare "forty" among other thousands. */
function isClipped({ values: [own = 0] }: Figure, { figure, passage }: Occurrence, meeting: Meeting): boolean {
  const alike = ({ values: [value = 0] }: Figure): boolean => value >= own / 3 && value <= own * 3;
  return (
    !figure.weak &&
    !figure.unit &&
    !figure.noun &&
    around(meeting.passages, passage, 2, 0).some(({ figures }) => figures.some(alike))
  );
}

/** Every place where the note gives a figure that the draft's sentence claims. A rounded match must be one of `near`. */
export function occurrencesOf(claimed: Figure, reading: Reading, near: Occurrence[], meeting: Meeting): Occurrence[] {
  const exact = meeting.figures.agreeing(claimed, meeting.date);
  if (exact.length > 0 || claimed.kind !== 'number') return exact;
  const rough = saysBefore(reading, 'roughlyBefore', claimed.start) || saysAfter(reading, 'roughlyAfter', claimed.end);
  const rounded = near.filter(
    ({ figure }) => rough && !figure.weak && comparable(claimed, figure) && roundsTo(claimed, figure),
  );
  const values = [1e3, 1e4, 1e6].map((scale) => (claimed.values[0] ?? 0) / scale);
  const clipped = meeting.figures.agreeing({ ...claimed, values }, meeting.date);
  return [...rounded, ...clipped.filter((said) => isClipped(claimed, said, meeting))];
}

/** "100%" for "everyone". */
export function meansAll({ values, unit }: Figure, passages: Passage[]): boolean {
  return unit === 'percent' && values[0] === 100 && passages.some((passage) => says(passage, 'all'));
}

export function isMeetingDay(figure: Figure, { date }: Meeting): boolean {
  if (!date) return false;
  return agrees(
    figure,
    { kind: 'date', start: 0, end: 0, text: date, values: [], date: { readings: [toDay(date)] } },
    date,
  );
}

/** The writer's own count of the people present, or of a list that follows: "three stages: plan, build and test". */
export function isOwnCount({ values: [count = 0], unit, end }: Figure, reading: Reading, meeting: Meeting): boolean {
  const { text, rules } = reading;
  if (unit || count < 2) return false;
  const present = meeting.directory.people.filter(({ standing }) => standing !== 'mentioned').length;
  if (count === present && rules.attendance?.test(text)) return true;
  const opener = oneOf(/:|\(| [-–—]/, ...(rules.namely ? [`[,${LIST_COMMA}]? ?(?:${rules.namely.source})`] : []));
  const list = new RegExp(`^[^:,${LIST_COMMA}(]{0,60}${opener}(.+)`).exec(text.slice(end))?.[1];
  return list !== undefined && listItems(list, rules.and).length === count;
}
