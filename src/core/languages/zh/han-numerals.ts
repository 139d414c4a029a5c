/** Chinese numerals, which Japanese writes too and Korean sounds out. */

import { digitsIn } from '../../numbers/digits.ts';
import type { NumberReader, Numeral } from '../../numbers/types.ts';
import { after, before, matchesOf } from '../../spans.ts';

export const HAN_DIGITS = '〇一二三四五六七八九';
const SCALES: Record<string, number> = { 十: 10, 百: 100, 千: 1e3, 万: 1e4, 億: 1e8, 兆: 1e12 };
const VARIANTS: Record<string, string> = { 零: '〇', 两: '二', 兩: '二', 萬: '万', 亿: '億', 点: '.', '・': '.' };

export const DIGITS = digitsIn('zh').pattern;
const DIGIT = `[${HAN_DIGITS}零两兩]`;
const SCALE = '[十百千万萬億亿兆]';
/** 1億2千万 and 3万五, but not the 一 of 3万一般. */
const MIXED = `(?:${DIGITS} ?[多余个]?${SCALE}+){1,6}(?:${DIGITS}|${DIGIT}(?![般起些直定共样下]))?`;
/** The 点五万 of 三点五万, but not the minutes of 三点一刻. */
const DECIMALS = `[点・]${DIGIT}{1,3}(?![十刻])${SCALE}*`;
/** 一万零五 and 三十多万 */
const SPELT = `(?<!\\d ?)(?:${DIGIT}|${SCALE}|[多个](?=[万亿])){1,20}(?:${DECIMALS})?`;
const NUMERAL = new RegExp(`${MIXED}|${SPELT}`, 'g');

/** Reads digits, Han numerals, and mixtures such as 1億2千万. */
export function hanValue(written = ''): number {
  const text = written
    .replace(/[ ,多余个]/g, '')
    .replace(/./g, (letter) => VARIANTS[letter] ?? letter)
    .replace(/[〇一二三四五六七八九]/g, (digit) => String(HAN_DIGITS.indexOf(digit)));
  let [total, section, digits] = [0, 0, 0];
  for (const [piece] of text.matchAll(/[\d.]+|./g)) {
    const scale = SCALES[piece];
    if (!scale) digits = Number(piece);
    else if (scale < 1e4) [section, digits] = [section + (digits || 1) * scale, 0];
    else if (total && total < scale) [total, section, digits] = [(total + section + digits) * scale, 0, 0];
    else [total, section, digits] = [total + (section + digits || 1) * scale, 0, 0];
  }
  return total + section + digits;
}

/** Numerals are also letters of ordinary words: 一部, 十分, 万一, 千万, 第三方. */
function isPlainlyNumber(written: string, previous: string, rest: string, counted: RegExp): boolean {
  if (/\d/.test(written)) return true;
  if (previous === '第' || /^(?:一|千万|万万|万一)$/.test(written)) return false;
  if (written === '十' && /^分(?![間钟鐘])/.test(rest)) return false;
  return counted.test(rest) || /.[十百千万萬億亿]|十./.test(written);
}

/** `counter` is a pattern of the language's units and counting words. */
export function hanNumbers(counter: string): NumberReader {
  const counted = new RegExp(`^ ?[多余]?(?:${counter})`);
  const numeralAt = (text: string, start: number, written: string): Numeral => {
    const end = start + written.length;
    // 两三 is "two or three".
    const [, low, high, scales] = /^([一二两三四五六七八])([二两三四五六七八九])(.*)$/.exec(written) ?? [];
    const rough = low ? [`${low}${scales}`, `${high}${scales}`] : [];
    const scale = /[万萬億亿]$/.test(written) ? hanValue(written.at(-1)) : 1;
    const weak = !isPlainlyNumber(written, before(text, start, 1), after(text, end), counted);
    return { start, end, values: [...rough, written].map(hanValue), scale, weak };
  };
  return {
    count: `(?:\\d{1,4}|[二三四五六七八九]?十[一二三四五六七八九]?|[〇零]?${DIGIT})`,
    read: hanValue,
    find: (text) => matchesOf(NUMERAL, text).map((match) => numeralAt(text, match.index, match[0])),
  };
}

/** 2027, 27 and 二〇二七, as a part of a phrase. */
export const HAN_YEAR = {
  pattern: `\\d{4}|\\d\\d|${DIGIT}{4}|${DIGIT}{2}`,
  english: (written: string): string => String(hanValue(written) + (written.length < 3 ? 2000 : 0)),
};
