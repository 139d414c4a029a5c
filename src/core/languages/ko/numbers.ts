import type { NumberReader, Numeral } from '../../numbers/types.ts';
import { after, matchesOf } from '../../spans.ts';
import { countersOf } from '../counters.ts';
import { DIGITS, HAN_DIGITS, hanValue } from '../zh/han-numerals.ts';
import { figures } from './figures.ts';

const SINO_DIGITS = '영일이삼사오육칠팔구';
const SINO_SCALES = '십백천만억조';
const IN_HAN = new Map(
  [...SINO_DIGITS, ...SINO_SCALES].map((syllable, index) => [syllable, `${HAN_DIGITS}十百千万億兆`[index]]),
);
const NATIVE_TENS = ['열', '스[물무]', '서른', '마흔', '쉰', '예순', '일흔', '여든', '아흔'];
const NATIVE_ONES = ['한|하나', '두|둘', '세|셋', '네|넷', '다섯', '여섯', '일곱', '여덟', '아홉'];

/** 스물네 */
export const NATIVE = `(?:(?:${NATIVE_TENS.join('|')}) ?(?:${NATIVE_ONES.join('|')})?|${NATIVE_ONES.join('|')})`;
/** 이십사 */
const SMALL_SINO = '(?:[이삼사오육칠팔구]?십[일이삼사오육칠팔구]?|[일이삼사오육칠팔구])';
const SCALE = `[${SINO_SCALES}]`;
/** 1억 2천만 */
const MIXED = `(?:${DIGITS} ?${SCALE}+(?: (?=\\d))?){1,6}${DIGITS}?`;
/** 일억 이천만 */
const SINO = `(?:[${SINO_DIGITS}]|${SCALE}|(?<=[백천만억]) (?=[${SINO_DIGITS}]?[십백천만])){1,16}`;
const COUNTED = ` ?(?:${countersOf(figures)})`;
const NUMERAL = new RegExp(
  `${MIXED}|(?<![가-힣\\d])(?:(?:${NATIVE}|${SINO})(?=${COUNTED})|${SINO}(?<=.${SCALE})(?![가-힣]))`,
  'g',
);
const IS_COUNTED = new RegExp(`^${COUNTED}`);
const IS_NATIVE = new RegExp(`^${NATIVE}$`);
const IS_SINO = new RegExp(`^[${SINO_DIGITS}${SINO_SCALES}]+$`);

function read(written: string): number {
  const position = (list: string[]): number => list.findIndex((word) => new RegExp(word).test(written)) + 1;
  if (IS_NATIVE.test(written)) return position(NATIVE_TENS) * 10 + position(NATIVE_ONES);
  return hanValue(written.replace(/./g, (syllable) => IN_HAN.get(syllable) ?? syllable));
}

function numeralAt(text: string, start: number, written: string): Numeral[] {
  const end = start + written.length;
  const rest = after(text, end);
  // 이 and 사 begin countless words: a lone syllable is a number only with a space, or in 만원 and 백명.
  if (IS_SINO.test(written) && !/[십백천만억]./.test(written + rest.charAt(0)) && rest[0] !== ' ') return [];
  if (/^[만천백억]$/.test(written) && !/^ ?[원명개건]/.test(rest)) return [];
  const isPlain = /\d|.[만억]/.test(written) || (!/^[한일이네]$/.test(written) && IS_COUNTED.test(rest));
  return [
    {
      start,
      end,
      values: [read(written)],
      scale: /[만억]$/.test(written) ? read(written.slice(-1)) : 1,
      weak: !isPlain,
    },
  ];
}

export const numbers: NumberReader = {
  count: `(?:\\d{1,4}|${NATIVE}|${SMALL_SINO})`,
  read,
  find: (text) => matchesOf(NUMERAL, text).flatMap((match) => numeralAt(text, match.index, match[0].trimEnd())),
};
