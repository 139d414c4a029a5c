import { type Span, spanOf, words } from '../text/patterns.ts';
import type { Numeral } from './types.ts';

const ONES = words(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`);
const TENS = words('twenty thirty forty fifty sixty seventy eighty ninety');
const NTHS = words(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
  fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`);
const VALUES = new Map([
  ...ONES.map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, index * 10 + 20] as const),
  ...NTHS.map((word, index) => [word, index + 1] as const),
  ['thirtieth', 30],
]);
const SCALES = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    grand: 1e3,
    k: 1e3,
    lakh: 1e5,
    million: 1e6,
    mil: 1e6,
  }).concat(Object.entries({ m: 1e6, mn: 1e6, crore: 1e7, billion: 1e9, bn: 1e9, b: 1e9, trillion: 1e12 })),
);

export const DIGITS = '(?:\\d{1,3}(?:(?:,\\d{3})+|(?: \\d{3})* \\d00)(?!\\d)|\\d+)(?:\\.\\d+)?';
export const SMALL_NUMBER = `(?:(?:${TENS.join('|')})(?:[ -](?:${ONES.slice(1, 10).join('|')}))?|${ONES.toReversed().join('|')})`;
export const ORDINAL = `(?:(?:(?:twenty|thirty)[ -])?(?:${NTHS.join('|')})|thirtieth)`;

const WORD = `(?:${[...ONES, ...TENS].join('|')}|dozen|hundred|thousand|million|billion|trillion)\\b`;
const JOINER = '(?:and a half|and|point|oh|grand|lakh|crore|mil|bn|k)\\b';
const RUN = new RegExp(
  `(?:(?<![A-Za-z\\d])v?${DIGITS}(?:(?:k|mn?|bn?)\\b)?|\\b(?:half a |point )?${WORD})(?:[ -](?:${WORD}|${JOINER})){0,24}`,
  'gi',
);
const PIECE = new RegExp(`${DIGITS}|and a half|half a|(?!v\\d)[a-z]+`, 'gi');

interface Piece extends Span {
  word: string;
}

/** The value of digits, a `SMALL_NUMBER` or an `ORDINAL`. */
export function smallValue(text = ''): number {
  if (/^\d/.test(text)) return Number.parseFloat(text.replace(/[, ]/g, ''));
  return text.split(/[ -]/).reduce((sum, word) => sum + (VALUES.get(word.toLowerCase()) ?? Number.NaN), 0);
}

/** Takes one number off the front of `pieces`. "Twelve fifty" is two numbers; "twelve point five" is one. */
function takeNumber(pieces: Piece[]): Numeral | undefined {
  const start = pieces[0]?.start ?? 0;
  let [end, total, group, scale, room] = [start, 0, 0, 1, Number.POSITIVE_INFINITY];
  const peek = (ahead = 0): string => pieces[ahead]?.word ?? '';
  const take = (): string => {
    end = pieces[0]?.end ?? end;
    return pieces.shift()?.word ?? '';
  };
  for (;;) {
    const [value, multiplier] = [peek() ? smallValue(peek()) : Number.NaN, SCALES.get(peek())];
    if (value < room) {
      room = TENS.includes(take()) ? 10 : 0;
      group += value;
    } else if (multiplier && (multiplier > 100 || group < 100)) {
      take();
      if (multiplier > scale && total) [total, group] = [0, total + group];
      group = (group || 1) * multiplier;
      if (multiplier > 100) [total, group] = [total + group, 0];
      [scale, room] = [Math.max(scale, multiplier), multiplier];
    } else if (peek() === 'and a half' || peek() === 'half a') {
      take();
      [group, room] = [group + (total && !group ? scale / 2 : 0.5), 0];
    } else if (peek() === 'point' && Number.isInteger(group) && (peek(1) === 'oh' || VALUES.has(peek(1)))) {
      take();
      let decimals = '';
      while (peek() === 'oh' || VALUES.has(peek())) {
        const word = take();
        decimals += TENS.includes(word) && smallValue(peek()) < 10 ? smallValue(word) / 10 : smallValue(word) || 0;
      }
      [group, room] = [group + Number(`0.${decimals}`), 0];
    } else if (peek() === 'and' && room >= 100 && scale > 1 && VALUES.has(peek(1)) && SCALES.get(peek(2)) !== scale)
      take();
    else break;
  }
  if (end > start) return { start, end, values: [total + group], scale };
  pieces.shift();
  return undefined;
}

export function englishNumerals(text: string): Numeral[] {
  const numerals: Numeral[] = [];
  for (const run of text.matchAll(RUN)) {
    const pieces = [...run[0].matchAll(PIECE)].map((piece) => {
      const { start, end } = spanOf(piece);
      return { word: piece[0].toLowerCase(), start: run.index + start, end: run.index + end };
    });
    while (pieces.length > 0) {
      const numeral = takeNumber(pieces);
      if (!numeral) continue;
      const written = text.slice(numeral.start, numeral.end);
      numeral.weak = /^(?:one|zero)$/i.test(written);
      // "5m" may be metres or minutes, "point two" an agenda point, and 1.200 is how much of Europe writes 1,200.
      if (/\d[mbk]$|^point /i.test(written)) numeral.values.push(smallValue(written.replace(/^point /i, '')));

      if (/^\d{1,3}\.\d{3}$/.test(written)) numeral.values.push(Number(written.replace('.', '')));
      numerals.push(numeral);
    }
  }
  return numerals;
}
