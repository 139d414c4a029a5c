/** The vocabulary that day phrases, times and repeat rules share. Patterns expect `tidy` text. */

const ENGLISH_COUNTS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const KOREAN_COUNTS = '한 두 세 네 다섯 여섯 일곱 여덟 아홉 열 열한 열두'.split(' ');
const HAN_DIGITS = '〇一二三四五六七八九';

const ROUND_COUNTS: Record<string, number> = {
  a: 1,
  an: 1,
  fifteen: 15,
  twenty: 20,
  thirty: 30,
  forty: 40,
  'forty-five': 45,
  sixty: 60,
  ninety: 90,
};

export const COUNT = `(\\d{1,4}|${[...Object.keys(ROUND_COUNTS), ...ENGLISH_COUNTS].join('|')})`;
export const CJK_COUNT = `(\\d{1,4}|[${HAN_DIGITS}零两兩十]{1,4}|${KOREAN_COUNTS.toReversed().join('|')})`;

/** The value of a `COUNT` or `CJK_COUNT`; NaN for numerals that make no number. */
export function count(word = ''): number {
  if (/^\d+$/.test(word)) return Number(word);
  if (ROUND_COUNTS[word]) return ROUND_COUNTS[word];
  const listed = Math.max(ENGLISH_COUNTS.indexOf(word), KOREAN_COUNTS.indexOf(word));
  if (listed >= 0) return listed + 1;
  const digits = word
    .replace(/零/g, '〇')
    .replace(/[两兩]/g, '二')
    .replace(/[^十]/g, (digit) => String(HAN_DIGITS.indexOf(digit)));
  const tens = /^(\d?)十(\d?)$/.exec(digits);
  if (tens) return Number(tens[1] || 1) * 10 + Number(tens[2]);
  // 三四天 means "three or four days"; only years and a leading zero are read digit by digit.
  return /^(0?\d|\d{4})$/.test(digits) ? Number(digits) : Number.NaN;
}

export const WEEKDAY =
  '(mon(?:day)?|tue(?:s|sday)?|wed(?:s|nesday)?|thu(?:r|rs|rsday)?|fri(?:day)?|sat(?:urday)?|sun(?:day)?)';
export const CJK_WEEKDAY = '([月火水木金土日]曜日?|[월화수목금토일]요일|(?:周|週|星期|礼拜|禮拜)[一二三四五六日天])';
const WEEKDAY_NAMES = [
  'mon 月 월 一',
  'tue 火 화 二',
  'wed 水 수 三',
  'thu 木 목 四',
  'fri 金 금 五',
  'sat 土 토 六',
  'sun 日 일 天',
].map((names) => names.split(' '));

/** 1 for Monday to 7 for Sunday, from a `WEEKDAY`, a `CJK_WEEKDAY` or its one letter. */
export function weekday(word = ''): number {
  const name = word.replace(/^(周|週|星期|礼拜|禮拜)/, '');
  return WEEKDAY_NAMES.findIndex((names) => names.some((start) => name.startsWith(start))) + 1;
}

export const PLACE = '(first|second|third|fourth|last|[1-4](?=st|nd|rd|th))(?:st|nd|rd|th)?';
export const CJK_PLACE = '(第[1-4一二三四]|最終|最[后後]一|첫|둘|셋|넷|마지막)(?:[个個]|째주?|주)?';
const PLACES = [/last|最|마지막/, /first|[1一첫]/, /second|[2二둘]/, /third|[3三셋]/, /fourth|[4四넷]/];

/** 1 to 4, or -1 for the last, from a `PLACE` or a `CJK_PLACE`. */
export function place(word = ''): number {
  return PLACES.findIndex((names) => names.test(word)) || -1;
}

export const MONTH =
  '(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';

export function month(word = ''): number {
  return 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ').indexOf(word.slice(0, 3)) + 1;
}

/** Lower case, plain digits, single spaces and none beside CJK, where spacing is a matter of taste. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\b([ap])\.m\b\.?/g, '$1m')
    .replace(/(?<=\d[ap])\.m\b\.?/g, 'm')
    .replace(/(?<=[a-z])\.(?= )|[,、\s]+/g, ' ')
    .replace(/ +/g, ' ')
    .replace(/ (?=[^\p{ASCII}])|(?<=[^\p{ASCII}]) /gu, '')
    .replace(/[.。!]$/, '')
    .trim();
}

/** A whole-phrase pattern and what its groups mean. */
export type Rule<Context, Result> = readonly [RegExp, (groups: (string | undefined)[], context: Context) => Result];

export function whole(pattern: string): RegExp {
  return new RegExp(`^(?:${pattern})$`);
}

export function firstMatch<Context, Result>(
  rules: readonly Rule<Context, Result>[],
  text: string,
  context: Context,
): Result | undefined {
  for (const [pattern, read] of rules) {
    const match = pattern.exec(text);
    if (match) return read(match.slice(1), context);
  }
  return undefined;
}
