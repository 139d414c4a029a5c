import type { NumberReader, Numeral } from '../../numbers/types.ts';
import { after, before, blank, spanOf } from '../../spans.ts';
import { countersOf } from '../counters.ts';
import { figures } from './figures.ts';
import { hanNumbers, hanValue } from './han-numerals.ts';

const han = hanNumbers(countersOf(figures));
/** 八五折 and 85折 are also 8.5折. */
const DISCOUNT = /(?:[一二三四五六七八九]{2}|(?<![\d.])\d\d)(?=折)/g;

function asSpoken(numeral: Numeral, text: string): Numeral[] {
  const { start, end, values } = numeral;
  const written = text.slice(start, end);
  if (written === '百' && after(text, end, 2) === '分之') return [];
  // The last multiplier is dropped: 一万五 is 15,000.
  const [, scale, digit] = /([百千万])([一二两三四五六七八九\d])$/.exec(written) ?? [];
  if (scale) values.unshift(hanValue(written) + hanValue(digit) * (hanValue(scale) / 10 - 1));
  return [
    before(text, start, 3) === '百分之' ? { ...numeral, start: start - 3, unit: 'percent', weak: false } : numeral,
  ];
}

export const numbers: NumberReader = {
  ...han,
  find(text: string): Numeral[] {
    const discounts = [...text.matchAll(DISCOUNT)].map((match) => ({
      ...spanOf(match),
      values: [hanValue(match[0]), hanValue(match[0]) / 10],
    }));
    return [...discounts, ...han.find(blank(text, discounts)).flatMap((numeral) => asSpoken(numeral, text))];
  },
};
