import { agrees, comparable, same } from '../figures/agree.ts';
import { toDay } from '../figures/days.ts';
import type { Figure } from '../figures/types.ts';
import type { Meeting } from '../source/meeting.ts';
import { around, type Passage } from '../source/passages.ts';
import type { Occurrence } from '../source/revisions.ts';
import { after, before } from '../text/patterns.ts';

const ROUGHLY_BEFORE =
  /(?:\b(?:about|around|roughly|approximately|approx\.|nearly|almost|some|over|under)|[~約约近약]) ?[$€£]?$/i;
const ROUGHLY_AFTER = /^ ?(?:程度|ほど|前後|左右|정도|가량)/;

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
export function occurrencesOf(claimed: Figure, sentence: string, near: Occurrence[], meeting: Meeting): Occurrence[] {
  const exact = meeting.figures.agreeing(claimed, meeting.date);
  if (exact.length > 0 || claimed.kind !== 'number') return exact;
  const rough =
    ROUGHLY_BEFORE.test(before(sentence, claimed.start)) || ROUGHLY_AFTER.test(after(sentence, claimed.end));
  const rounded = near.filter(
    ({ figure }) => rough && !figure.weak && comparable(claimed, figure) && roundsTo(claimed, figure),
  );
  const values = [1e3, 1e4, 1e6].map((scale) => (claimed.values[0] ?? 0) / scale);
  const clipped = meeting.figures.agreeing({ ...claimed, values }, meeting.date);
  return [...rounded, ...clipped.filter((said) => isClipped(claimed, said, meeting))];
}

/** "100%" for "everyone". */
export function meansAll({ values, unit }: Figure, passages: Passage[]): boolean {
  const all =
    /\b(?:all|every(?:one|body|thing)|full[y]?|entire(?:ly)?)\b|全[部員体量]|すべて|전[체부원]|모[든두]|所有/i;
  return unit === 'percent' && values[0] === 100 && passages.some(({ frame }) => all.test(frame));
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
export function isOwnCount(
  { values: [count = 0], unit, noun, end }: Figure,
  sentence: string,
  meeting: Meeting,
): boolean {
  if (unit || count < 2) return false;
  const present = meeting.cast.people.filter(({ standing }) => standing !== 'mentioned').length;
  if (
    /^(?:peopl|particip|attende|member)/.test(noun ?? '') &&
    /attend|present|particip|出席|参[加会]|참석/i.test(sentence)
  )
    return count === present;
  const list = /^[^:,、(]{0,60}(?::|[,、]? ?(?:namely|including|分别是|包括)|\(| [-–—])(.+)/.exec(
    sentence.slice(end),
  )?.[1];
  return list?.split(/,? (?:and|or) |[,;、]|[和及]/).length === count;
}
