import type { Sentence } from './cues.ts';
import { bothHalves } from './times.ts';
import type { Figure } from './types.ts';
import { isCurrency } from './units.ts';

/** Adds what two neighbours mean as a pair. `scales` are the multipliers that each was written with. */
export function readTogether(left: Figure, right: Figure, scales: (number | undefined)[], sentence: Sentence): void {
  const { text, folded, cues } = sentence;
  const gap = folded.slice(left.end, right.start);
  const [a = 0, b = 0] = [left.values[0], right.values[0]];
  const adjoining = gap === '' || gap === ' ' || cues.fills('and', gap);
  const join = (value: number): void => {
    left.values.unshift(value);
    Object.assign(left, {
      end: right.end,
      text: text.slice(left.start, right.end),
      unit: left.unit ?? right.unit,
      weak: false,
    });
    right.weak = true;
  };
  if (
    isCurrency(left.unit) &&
    adjoining &&
    b < 100 &&
    !right.unit &&
    (gap.length < 2 || cues.follows('cents', folded.slice(right.end, right.end + 12)))
  ) {
    // "Twelve euros fifty". In Chinese, one digit with no space is tenths.
    join(a + b / (gap || b > 9 ? 100 : 10));
  } else if (left.unit === 'hour' && right.unit === 'minute' && adjoining) {
    join(a + b / 60);
  } else if (/\d\.\d+\.\d\d?$|\w point \w+ point \w+$/.test(text.slice(left.start, right.end))) {
    left.version = /\d/.test(left.text) ? `${left.text.replace(/^v/i, '')}.${b}` : `${a}.${right.values.at(-1)}`;
    join(a);
  } else if (cues.fills('outOf', gap) && a < b && !left.unit && !right.unit) {
    // "One in four" is 25%.
    left.values.push(Math.round((100 * a) / b));
  } else if (gap === ',' && /^\d\d?\b/.test(right.text) && /\d$/.test(left.text)) {
    const decimal = Number(`${a}.${/\d+/.exec(right.text)}`);
    if (left.unit || right.unit) join(decimal);
    else left.values.push(decimal);
  } else if (cues.fills('range', gap) && !left.noun && (!left.unit || isCurrency(left.unit))) {
    // "Forty to fifty thousand euros".
    const [own, shared = 1] = scales;
    if ((own ?? 1) === 1 && shared > 1 && a * shared < b) left.values.unshift(a * shared);
    [left.unit, left.noun] = [left.unit ?? right.unit, right.noun];
    right.unit ??= left.unit;
    left.weak &&= right.weak;
  } else if (/^[ -](?:oh )?$/.test(gap) && /^[a-z]/i.test(right.text) && a < 100 && !left.unit) {
    // "Twelve fifty", "nineteen ninety" and "four one two".
    const tail = (gap.length > 1 ? '0' : '') + (right.values.findLast(Number.isInteger) ?? b);
    const digits = Number(`${a}${tail}`);
    if (tail.length === 2 && a !== b && (isCurrency(right.unit) || (tail === '99' && a !== 19)))
      join(Number(`${a}.${tail}`));
    else if (tail.length === 2) left.values.push(Number(`${a}.${tail}`));
    left.values.push(digits);
    right.values.push(digits);
    if (tail.length === 2 && a <= 24 && b < 60) left.clock = bothHalves(a, b);
    if (digits >= 1900 && digits < 2100)
      for (const figure of [left, right]) figure.date = { readings: [{ year: digits }] };
  }
}
