import { fold, WORD_EDGE } from '../languages/letters.ts';
import { before, blank, matchesOf, spanOf } from '../spans.ts';
import { type Piece, takeNumber } from './add-up.ts';
import { anyOf, meaningsOf, type Spelling, spellingKey } from './spelling.ts';
import type { NumberReader, Numeral } from './types.ts';

/** "ETH2.0" and "PR625" are names. Their digits can back "ETH 2.0", but are no claim. */
const IN_A_NAME = /(?<=[a-z])(?<!\b(?:v|usd|eur|gbp|jpy|krw|cny|chf))\d+(?:\.\d+)*/g;

export function spelledNumbers(spelling: Spelling): NumberReader & { words: string } {
  const { digits, values, scales, shortScales, suffixes = {}, andAfterTens } = spelling;
  const spelt = meaningsOf(spelling);
  const meanings = new Map([...spelt].map(([word, meaning]) => [spellingKey(fold(word)), meaning]));
  const valued = (test: (value: number) => boolean): string =>
    anyOf(Object.keys(values).filter((word) => test(values[word] as number)));
  const gap = spelling.compounds ? '[ -]?' : '[ -]';
  const opening = `(?:${anyOf([spelling.halfA, spelling.point])} )?${anyOf(Object.keys({ ...values, ...scales }))}`;
  const inDigits = `v?${digits.pattern}(?:(?: (?=[a-z]+[€$]))?${anyOf(Object.keys({ ...shortScales, ...suffixes }))}${WORD_EDGE})?`;
  const further = anyOf(
    [...spelt.keys()].filter((word) => !(word in suffixes) && !spelling.halfA.split('|').includes(word)),
  );
  const run = new RegExp(
    `(?:${WORD_EDGE}|(?<=[a-z]{3})(?=\\d))(?:${inDigits}(?:(?:[ -]${further}){1,24}${WORD_EDGE})?|${opening}(?:${gap}${further}){0,24}${WORD_EDGE})`,
    'g',
  );
  const piece = new RegExp(`${digits.pattern}|${anyOf([...spelt.keys()])}`, 'g');
  const pointFirst = new RegExp(`^${anyOf([spelling.point])} `);
  const weak = new RegExp(`^${anyOf([spelling.weak])}$`);

  function numeralsIn(words: string, offset: number): Numeral[] {
    const pieces = matchesOf(piece, words).map(({ 0: word, index }): Piece => {
      const meaning = meanings.get(spellingKey(word)) ?? { role: 'digits', value: digits.values(word)[0] as number };
      return { ...meaning, start: index, end: index + word.length };
    });
    const numerals: Numeral[] = [];
    while (pieces.length > 0) {
      const numeral = takeNumber(pieces, andAfterTens ? 10 : 100);
      if (!numeral) continue;
      const written = words.slice(numeral.start, numeral.end);
      // "5m" may be metres or minutes, and "point two" an agenda point.
      if (/^[\d.,]+[mbk]$/.test(written)) numeral.values.push(...digits.values(written.slice(0, -1)));
      else if (/^[\d.,]+$/.test(written)) numeral.values = digits.values(written);
      else if (pointFirst.test(written)) numeral.values.push(read(written.replace(pointFirst, '')));
      numerals.push({ ...numeral, start: offset + numeral.start, end: offset + numeral.end, weak: weak.test(written) });
    }
    return numerals;
  }

  function read(count: string): number {
    const [numeral, another] = numeralsIn(count, 0);
    return numeral && !another ? (numeral.values[0] as number) : Number.NaN;
  }

  function find(text: string): Numeral[] {
    const names = matchesOf(IN_A_NAME, text).map((name) => ({
      ...spanOf(name),
      values: [Number.parseFloat(name[0])],
      weak: true,
    }));
    const numerals = matchesOf(run, blank(text, names)).flatMap((match) => numeralsIn(match[0], match.index));
    return [
      ...numerals,
      ...names.filter(
        ({ start, end }) =>
          end - start > 1 && /(?<![a-z\d])[a-z]+$/.test(before(text, start)) && !/[a-z]/.test(text.charAt(end)),
      ),
    ];
  }

  const tens = valued((value) => value >= 20 && value < 100 && value % 10 === 0);
  const ones = `${andAfterTens ? `(?:${anyOf([spelling.and])}[ -])?` : ''}${valued((value) => value > 0 && value < 10)}`;
  const words = `(?:${tens}[ -]${ones}|${valued((value) => value < 100 && Number.isInteger(value))})`;
  return { words, count: `(?:\\d{1,4}|${words})`, read, find };
}
