import { after, before, blank, spanOf } from '../text/patterns.ts';
import { HAS_CJK } from '../text/script.ts';
import { cjkNumerals } from './numerals-cjk.ts';
import { englishNumerals, ORDINAL, smallValue } from './numerals-english.ts';
import { dateAhead, type Today } from './relative-dates.ts';
import type { Figure, Numeral } from './types.ts';
import { isCurrency, withUnit } from './units.ts';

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
  ['tripled?|셋', [3]],
  ['once|single|ひとり|ひとつ|하나', [1]],
];
const IDIOM = new RegExp(
  `(?<![A-Za-z])(?:${IDIOMS.map(([words]) => `(${words})`).join('|')}|(${ORDINAL}))(?![a-z])`,
  'gi',
);
const RANGE = /^ ?(?:-+|–|—|~|〜|to|or|and|から|到|至|에서) ?$/;

/** `text` has its dates and times blanked out. */
export function findNumbers(text: string, today: Today): Figure[] {
  const cjk = HAS_CJK.test(text) ? cjkNumerals(text) : [];
  const numerals = [...cjk, ...englishNumerals(blank(text, cjk))].sort((a, b) => a.start - b.start);
  const figures = numerals.map((numeral) => withUnit(numeral, text));
  for (let index = figures.length - 1; index > 0; index--) {
    readTogether(figures[index - 1] as Figure, figures[index] as Figure, numerals.slice(index - 1, index + 1), text);
  }
  for (const match of text.matchAll(IDIOM)) {
    const [, values = [smallValue(match[0])], unit] = IDIOMS[match.slice(1).findIndex(Boolean)] ?? [];
    figures.push({ kind: 'number', ...spanOf(match), text: match[0], values, unit, weak: true });
  }
  for (const figure of figures) addCalendarReading(figure, text, today);
  return figures;
}

/** Adds what two neighbours mean as a pair: "forty to fifty thousand", "twelve euros fifty", "nineteen ninety". */
function readTogether(left: Figure, right: Figure, [first, second]: Numeral[], text: string): void {
  const gap = text.slice(left.end, right.start);
  const [a = 0, b = 0] = [left.values[0], right.values[0]];
  const share = (...values: number[]): void => {
    for (const figure of [left, right]) figure.values.push(...values);
  };
  if (RANGE.test(gap) && !left.noun && (!left.unit || isCurrency(left.unit))) {
    const scale = second?.scale ?? 1;
    if (first?.scale === 1 && scale > 1 && a * scale < b) left.values.unshift(a * scale);
    [left.unit, left.noun] = [left.unit ?? right.unit, right.noun];
    right.unit ??= left.unit;
  } else if (isCurrency(left.unit) && /^(?: (?:and )?)?$/.test(gap) && b < 100 && !right.unit) {
    share(a + b / (gap || b > 9 ? 100 : 10));
  } else if (left.unit === 'hour' && right.unit === 'minute' && /^(?: (?:and )?)?$/.test(gap)) {
    left.values.push(a + b / 60);
    right.values.push(a * 60 + b);
  } else if (/^[ -](?:oh )?$/.test(gap) && /^[a-z]/i.test(right.text) && a < 100 && !left.unit) {
    const tail = (gap.length > 1 ? '0' : '') + (right.values.findLast((value) => /^\d+$/.test(`${value}`)) ?? b);
    left.unit = right.unit;
    left.noun = undefined;
    share(...(tail.length === 2 ? [Number(`${a}.${tail}`)] : []), Number(`${a}${tail}`));
    if (tail.length === 2 && a <= 24 && b < 60) left.clock = bothHalves(a, b);
    const year = Number(`${a}${tail}`);
    if (year >= 1900 && year < 2100) for (const figure of [left, right]) figure.date = { readings: [{ year }] };
  }
}

export function bothHalves(hour: number, minute: number): number[] {
  return hour > 12 ? [hour * 60 + minute] : [(hour % 12) * 60 + minute, (hour % 12) * 60 + 720 + minute];
}

/** A number may also be a year (2019, 08年), a day of the month (10日), an hour ("at three") or a day ahead. */
function addCalendarReading(figure: Figure, text: string, today: Today): void {
  const [value = 0] = figure.values;
  const [left, right] = [before(text, figure.start), after(text, figure.end)];
  if (!Number.isInteger(value)) return;
  const ahead =
    /\b(?:in|within) $/i.test(left) || /^(?: from (?:now|today)| ?(?:[以之]?[後后内]|후|뒤|이내|안))/.test(right);
  const yearWord = /[年년]$/.test(figure.text);
  if (ahead && /^(?:day|week|month)$/.test(figure.unit ?? ''))
    figure.date = dateAhead(`in ${value} ${figure.unit}s`, today);
  else if (
    value >= 1900 &&
    value < 2100 &&
    (yearWord || (!figure.unit && /^(?:\d{4}$|two thousand)/i.test(figure.text)))
  ) {
    figure.date = { readings: [{ year: value }] };
    figure.unit = undefined;
    if (yearWord || /\b(?:in|since|by|until|of|for|from) $/i.test(left)) figure.kind = 'date';
  } else if (yearWord && /^[\d〇零一二三四五六七八九]{2} ?.$/.test(figure.text)) {
    const short = figure.values.at(-1) ?? value;
    figure.date = { readings: [{ year: 2000 + short }, { year: 1900 + short }] };
  } else if (
    value >= 1 &&
    value <= 31 &&
    (/[日일]$/.test(figure.text) || /^ ?[号號]/.test(right)) &&
    !/^[간동]/.test(right)
  ) {
    figure.date = { readings: [{ day: value }] };
    if (/^ ?(?:[号號]|まで|に|까지|에|前|之前)/.test(right)) figure.kind = 'date';
  }
  const hourWord =
    /\b(?:at|by|until|till|around|from|to|before|after|for|it|say) $/i.test(left) || figure.noun === '点';
  if (hourWord && value <= 24 && !figure.unit) figure.clock ??= bothHalves(value, 0);
}
