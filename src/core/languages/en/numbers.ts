import { digitsIn } from '../../numbers/digits.ts';
import { spelledNumbers } from '../../numbers/spelled.ts';
import { counting, type Spelling, type WordValues } from '../../numbers/spelling.ts';

const spelling: Spelling = {
  digits: digitsIn('en', true),
  values: {
    ...counting(0, 1, 'zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen'),
    ...counting(14, 1, 'fourteen, fifteen, sixteen, seventeen, eighteen, nineteen'),
    ...counting(20, 10, 'twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety'),
  },
  scales: { dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 },
  shortScales: { 'grand|k': 1e3, lakh: 1e5, mil: 1e6, crore: 1e7, bn: 1e9 },
  suffixes: { m: 1e6, mn: 1e6, b: 1e9 },
  and: 'and',
  point: 'point|dot',
  zero: 'oh',
  andAHalf: 'and a half',
  halfA: 'half a',
  weak: 'one|zero',
};
export const numbers = spelledNumbers(spelling);

const NTHS = counting(
  1,
  1,
  `first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth,
  fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth`,
);
const VALUES: WordValues = { ...spelling.values, ...NTHS, thirtieth: 30, a: 1, an: 1 };

/** "twenty-one" */
export const SMALL_NUMBER = numbers.words;
/** "twenty-first" */
export const ORDINAL = `(?:(?:(?:twenty|thirty)[ -])?(?:${Object.keys(NTHS).join('|')})|thirtieth)`;

/** The value of "21", "21st", a `SMALL_NUMBER`, an `ORDINAL`, or "a". */
export function smallValue(text = ''): number {
  if (/^\d/.test(text)) return Number.parseInt(text, 10);
  return text
    .toLowerCase()
    .split(/[ -]/)
    .reduce((sum, word) => sum + (VALUES[word] ?? Number.NaN), 0);
}
