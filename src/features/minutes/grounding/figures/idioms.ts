import { spanOf } from '../text/patterns.ts';
import { ORDINAL, smallValue } from './numerals-english.ts';
import type { Figure } from './types.ts';

/** Quantities said without a numeral. */
const IDIOMS: [string, number[], string?][] = [
  ['half an hour|半[个個]?小[时時]|반 ?시간', [30], 'minute'],
  ['quarter of an hour', [15], 'minute'],
  ['an hour and a half', [90], 'minute'],
  ['half a year|半年|반년', [6], 'month'],
  ['half a day|半[日天]|반나절', [0.5], 'day'],
  ['a year and a half', [18], 'month'],
  ['fortnight(?:ly)?|biweekly|every other week|隔週|격주', [2], 'week'],
  ['an hour', [1], 'hour'],
  ['a day|하루', [1], 'day'],
  ['이틀', [2], 'day'],
  ['사흘', [3], 'day'],
  ['나흘', [4], 'day'],
  ['열흘', [10], 'day'],
  ['보름', [15], 'day'],
  ['a week|일주일', [1], 'week'],
  ['a month', [1], 'month'],
  ['a year', [1], 'year'],
  ['a decade', [10], 'year'],
  ['three[ -]quarters|四分之三', [75, 0.75]],
  ['two[ -]thirds|三分之二', [66, 67]],
  ['a quarter|四分之一', [25, 0.25]],
  ['a third|三分之一', [33, 3]],
  ['half|halved?|半分|一半|절반', [50, 0.5]],
  ['couple|both|pair|twice|doubled?|ふたり|ふたつ|둘', [2]],
  ['twenties', [20]],
  ['thirties', [30]],
  ['forties', [40]],
  ['fifties', [50]],
  ['sixties', [60]],
  ['tripled?|셋', [3]],
  ['once|single|ひとり|ひとつ|하나', [1]],
];
const IDIOM = new RegExp(
  `(?<![A-Za-z])(?:${IDIOMS.map(([words]) => `(${words})`).join('|')}|(${ORDINAL}))(?![a-z])`,
  'gi',
);

export function findIdioms(text: string): Figure[] {
  return [...text.matchAll(IDIOM)].map((match) => {
    const [, values = [smallValue(match[0])], unit] = IDIOMS[match.slice(1).findIndex(Boolean)] ?? [];
    return { kind: 'number', ...spanOf(match), text: match[0], values, unit, weak: true };
  });
}
