import { after, before, spanOf } from '../text/patterns.ts';
import { DIGITS } from './numerals-english.ts';
import type { Numeral } from './types.ts';
import { COUNTER } from './units.ts';

const HAN_DIGITS = '〇一二三四五六七八九';
const KOREAN_DIGITS = '영일이삼사오육칠팔구';
const SCALES: Record<string, number> = { 十: 10, 百: 100, 千: 1e3, 万: 1e4, 億: 1e8, 兆: 1e12 };
const SAME: Record<string, string> = {
  ...Object.fromEntries([...KOREAN_DIGITS].map((digit, value) => [digit, HAN_DIGITS[value] as string])),
  ...{ 零: '〇', 两: '二', 兩: '二', 萬: '万', 亿: '億', 십: '十', 백: '百', 천: '千', 만: '万', 억: '億', 조: '兆' },
};
const NATIVE_TENS = ['열', '스[물무]', '서른', '마흔', '쉰', '예순', '일흔', '여든', '아흔'];
const NATIVE_ONES = ['한|하나', '두|둘', '세|셋', '네|넷', '다섯', '여섯', '일곱', '여덟', '아홉'];

export const HAN_NUMBER = `[${HAN_DIGITS}零两兩十]{1,4}`;
export const SINO_KOREAN = `[${KOREAN_DIGITS}십]{1,3}`;
export const NATIVE_KOREAN = `(?:(?:${NATIVE_TENS.join('|')}) ?(?:${NATIVE_ONES.join('|')})?|${NATIVE_ONES.join('|')})`;

const HAN_DIGIT = `[${HAN_DIGITS}零两兩]`;
const HAN_SCALE = '[十百千万萬億亿兆]';
const KOREAN_SCALE = '[십백천만억조]';
const MIXED = `(?:${DIGITS} ?(?:[多余]?${HAN_SCALE}+|${KOREAN_SCALE}+(?: (?=\\d))?)){1,6}(?:${DIGITS}|${HAN_DIGIT}(?![般起些直定共样下]))?`;
const HAN_RUN = `(?:${HAN_DIGIT}|${HAN_SCALE}|多(?=[万亿])){1,20}(?:[点・]${HAN_DIGIT}{1,3}(?![十刻])${HAN_SCALE}*)?`;
const KOREAN_RUN = `(?:[${KOREAN_DIGITS}]|${KOREAN_SCALE}|(?<=[백천만억]) (?=[${KOREAN_DIGITS}]?[십백천만])){1,16}`;
const NUMERAL = new RegExp(
  `${MIXED}|(?<!\\d ?)${HAN_RUN}|(?<![가-힣\\d])(?:${NATIVE_KOREAN}(?= ?${COUNTER})|${KOREAN_RUN}(?= ?${COUNTER})|${KOREAN_RUN}(?<=.${KOREAN_SCALE})(?![가-힣]))`,
  'g',
);
const COUNTED = new RegExp(`^ ?[多余]?${COUNTER}`);

/** Reads digits, Han numerals, both kinds of Korean numeral, and mixtures such as 1億2千万. */
export function cjkValue(written = ''): number {
  const native = (list: string[]): number => list.findIndex((word) => new RegExp(word).test(written)) + 1;
  if (/[열스서마쉰예흔여아한하두둘세셋네넷섯곱]/.test(written)) return native(NATIVE_TENS) * 10 + native(NATIVE_ONES);
  const text = written
    .replace(/[ ,多余]/g, '')
    .replace(/[点・]/, '.')
    .replace(/./g, (letter) => SAME[letter] ?? letter)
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

export function cjkNumerals(text: string): Numeral[] {
  return [...text.matchAll(NUMERAL)].flatMap((match) => {
    const written = match[0].trimEnd();
    const { start } = spanOf(match);
    const end = start + written.length;
    const rest = after(text, end);
    // 이 and 사 begin countless words: a lone syllable is a number only with a space, or in 만원 and 백명.
    if (
      /^[일이삼사오육칠팔구십백천만억조영]+$/.test(written) &&
      !/[십백천만억]./.test(written + (rest[0] ?? '')) &&
      rest[0] !== ' '
    )
      return [];
    if (/^[만천백억]$/.test(written) && !/^ ?[원명개건]/.test(rest)) return [];
    const values = [cjkValue(written)];
    // Spoken Chinese drops the last multiplier: 一万五 is 15,000. And 两三 is "two or three".
    const clipped = /([百千万])([一二两三四五六七八九\d])$/.exec(written);
    if (clipped) values.unshift((values[0] ?? 0) + cjkValue(clipped[2]) * (cjkValue(clipped[1]) / 10 - 1));
    const rough = /^([一二两三四五六七八])([二两三四五六七八九])(.*)$/.exec(written);
    if (rough) values.unshift(cjkValue(`${rough[1]}${rough[3]}`), cjkValue(`${rough[2]}${rough[3]}`));
    const percent = before(text, start, 3) === '百分之';
    if (rest.startsWith('分之') && written === '百') return [];
    const scale = /[万萬億亿만억]$/.test(written) ? cjkValue(written.at(-1)) : 1;
    const weak = !percent && !isPlainlyNumber(written, rest, before(text, start, 1));
    return [{ start: percent ? start - 3 : start, end, values, scale, weak, unit: percent ? 'percent' : undefined }];
  });
}

/** Numerals are also letters of ordinary words: 一部, 十分, 万一, 千万, 第三方, 이 건. */
function isPlainlyNumber(written: string, rest: string, previous: string): boolean {
  if (/\d/.test(written)) return true;
  if (previous === '第' || /^(?:[一한일이네]|千万|万万|万一)$/.test(written)) return false;
  if (written === '十' && /^分(?![間钟鐘])/.test(rest)) return false;
  return COUNTED.test(rest) || /.[十百千万萬億亿만억]|十./.test(written);
}
