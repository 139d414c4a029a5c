import { after, before, blank, spanOf, words } from '../text/patterns.ts';
import { lastDayOf } from './days.ts';
import { cjkValue, HAN_NUMBER, SINO_KOREAN } from './numerals-cjk.ts';
import { ORDINAL, SMALL_NUMBER, smallValue } from './numerals-english.ts';
import type { Day, Figure } from './types.ts';

const MONTHS = words('january february march april may june july august september october november december');
const MONTH = `(${MONTHS.join('|')}|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\\b\\.?)`;
const NTH = `(\\d{1,2}(?:st|nd|rd|th)?|${ORDINAL})`;
const YEAR = '((?:19|20)\\d\\d)';
const NOT_QUANTITY = '(?![\\d%]|[.,:]\\d| ?(?:[ap]m|percent|people|euros?|dollars?|days?|weeks?|thousand|million)\\b)';
const COUNT = `(\\d{1,2}|${HAN_NUMBER})`;
const CJK_YEAR = `(?:(令和|平成)? ?(\\d{1,4}|元|${HAN_NUMBER}) ?[年년] ?の?)`;
const ERAS: Record<string, number> = { 令和: 2018, 平成: 1988 };

type Groups = (string | undefined)[];
type Rule = [RegExp, (groups: Groups, left: string, right: string) => Day[]];

const monthOf = (name = ''): number =>
  MONTHS.findIndex((month) => month.startsWith(name.slice(0, 3).toLowerCase())) + 1;
const yearOf = (digits?: string): number | undefined =>
  digits ? Number(digits) + (digits.length < 3 ? 2000 : 0) : undefined;
const rule = (pattern: string, read: Rule[1]): Rule => [new RegExp(pattern, 'gi'), read];
const named = (month?: string, day?: string, year?: string): Day[] => [
  { year: yearOf(year), month: monthOf(month), day: smallValue(day) },
];
/** With the month first or the day first. */
const eitherOrder = ([a, , b, year]: Groups): Day[] =>
  [
    [a, b],
    [b, a],
  ].map(([month, day]) => ({ year: yearOf(year), month: Number(month), day: Number(day) }));

function cjkYear(era?: string, year?: string): number | undefined {
  if (!year) return undefined;
  const value = year === '元' ? 1 : cjkValue(year);
  return value + (era ? (ERAS[era] ?? 0) : value < 100 ? 2000 : 0);
}

function cjkDate([era, year, month = '', day, end]: Groups): Day[] {
  const value = { 시: 10, 유: 6 }[month] ?? cjkValue(month);
  const last = end ? lastDayOf(cjkYear(era, year) ?? 2001, value) : undefined;
  return [{ year: cjkYear(era, year), month: value, day: day ? cjkValue(day) : last }];
}

/** "May" and "March" are also verbs and names. */
function isMonth(name: string, left: string, right: string): boolean {
  if (!/^(?:may|march|april|june|august|\w{3,4}\.?)$/i.test(name) || /^july/i.test(name)) return true;
  if (/^ (?:will|said|to [a-z]|can|has|I\b|we\b|be\b)|^'s/.test(right) && !/\b(?:in|from) $/i.test(left)) return false;
  const introduced =
    /\b(?:in|by|of|until|till|since|from|for|to|before|after|early|late|mid|next|last|this|during)[ -]$/i.test(left);
  return /^[A-Z]/.test(name)
    ? introduced || (name.length > 3 && left.trim() !== '') || !/\w/.test(right)
    : introduced && name.length > 3;
}

const RULES: Rule[] = [
  rule(`(?<!\\d)${YEAR}([-/.]) ?(\\d{1,2})\\2 ?(\\d{1,2})(?!\\d)T?`, ([year, , month, day]) => [
    { year: Number(year), month: Number(month), day: Number(day) },
  ]),
  rule('(?<![\\d.])(\\d{1,2})([-/.])(\\d{1,2})\\2((?:19|20)\\d\\d|(?<=/)\\d\\d)(?!\\d)', eitherOrder),
  rule(`(?<!\\d)${YEAR}[-/](\\d\\d)(?!\\d)`, ([year, month]) => [{ year: Number(year), month: Number(month) }]),
  rule('(?<![\\d/])(?!24/7)(\\d{1,2})(/)(\\d{1,2})(?![\\d/]| of)', eitherOrder),
  rule(`${CJK_YEAR}?${COUNT} ?月份?(?!曜)(?: ?の?${COUNT} ?[日号號]| ?([末底]))?`, cjkDate),
  rule(
    `${CJK_YEAR}?(\\d{1,2}|(?<![가-힣])(?:${SINO_KOREAN}|[시유])(?<![이일]|구|사(?=월[가-힣])) ?) ?월(?![요급간별])(?: ?(\\d{1,2}|${SINO_KOREAN}) ?일| ?(말))?`,
    cjkDate,
  ),
  rule(`(?<![가-힣])()()(십?[일이]|구) ?월 ?(\\d{1,2}|${SINO_KOREAN}) ?일`, cjkDate),
  rule(`(令和|平成) ?(\\d{1,2}|元|${HAN_NUMBER}) ?年`, ([era, year]) => [{ year: cjkYear(era, year) }]),
  rule(
    `(?<!\\b\\d\\d? (?=\\w+ \\d\\d\\b))\\b${MONTH} (?:the )?${NTH}\\b${NOT_QUANTITY}(?:,? ${YEAR}\\b)?`,
    ([month, day, year], left, right) =>
      month === 'may' && !isMonth('march', left, right) && !/\d[a-z]/.test(day ?? '') ? [] : named(month, day, year),
  ),
  rule(
    `\\b${NTH}(?: of |[ -])${MONTH}(?![a-z])(?:,?[ -]((?:19|20)\\d\\d|[23]\\d(?![:.]\\d| ?[a-z%]))\\b)?`,
    ([day, month, year], _, right) =>
      month === 'may' && /^ [a-z]/.test(right) && !/\d[a-z]/.test(day ?? '') ? [] : named(month, day, year),
  ),
  rule(`\\b(?!may)${MONTH} (${SMALL_NUMBER})\\b(?! (?:twenty|hundred))${NOT_QUANTITY}`, ([month, day]) =>
    named(month, day),
  ),
  rule(`\\b(end of )?${MONTH}(?![a-z])(?:,? (?:of )?${YEAR}\\b)?`, ([end, name = '', year], left, right) => {
    const month = monthOf(name);
    const day = end ? lastDayOf(yearOf(year) ?? 2001, month) : undefined;
    return end || year || isMonth(name, left, right) ? [{ year: yearOf(year), month, day }] : [];
  }),
  rule(
    `(?:\\bq([1-4])\\b|\\b(first|second|third|fourth) quarter|第?([1-4一二三四]) ?(?:四半期|季度|분기))(?: (?:of )?${YEAR})?`,
    ([q, nth, cjk, year]) => [{ year: yearOf(year), quarter: cjk ? cjkValue(cjk) : smallValue(q ?? nth) }],
  ),
  rule(
    `(?<=^|\\b(?:the|by|on|until|before|due) )(\\d{1,2}(?:st|nd|rd|th)|${ORDINAL})(?= ?(?:[,.?!;)|]|$)| (?:at|and|or|then|is|works|instead|so|if|to|for|please|in|as|we|I|it|but|would|will|should|because|when|latest)\\b)`,
    ([day = ''], left) =>
      /^(?:first|second|third)$/i.test(day) && !/\b(?:on|by|until|before|day),? the $/i.test(left)
        ? []
        : [{ day: smallValue(day) }],
  ),
];
const MAY_HOLD_DATE = new RegExp(
  `\\d[-/.]|\\d[snrt][tdh]|q\\d|[月월年期度기]|\\b(?:${MONTH}|quarter|${ORDINAL})\\b|\\b${MONTH}\\d`,
  'i',
);

export function findCalendarDates(original: string): Figure[] {
  if (!MAY_HOLD_DATE.test(original)) return [];
  const figures: Figure[] = [];
  let text = original;
  for (const [pattern, read] of RULES) {
    for (const match of text.matchAll(pattern)) {
      const span = spanOf(match);
      const readings = read(match.slice(1), before(text, span.start), after(text, span.end)).filter(
        ({ month = 1, day = 1 }) => month >= 1 && month <= 12 && day >= 1 && day <= 31,
      );
      if (readings.length === 0) continue;
      const values = readings[0]?.month ? [] : readings.flatMap(({ day }) => day ?? []);
      figures.push({ kind: 'date', ...span, text: match[0].replace(/T$/, ''), values, date: { readings } });
      text = blank(text, [span]);
    }
  }
  return figures;
}
