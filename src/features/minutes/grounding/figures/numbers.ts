import { after, before, blank } from '../text/patterns.ts';
import { HAS_CJK } from '../text/script.ts';
import { findIdioms } from './idioms.ts';
import { cjkNumerals, cjkValue } from './numerals-cjk.ts';
import { englishNumerals } from './numerals-english.ts';
import { readTogether } from './pairs.ts';
import { dateAhead, type Today } from './relative-dates.ts';
import { bothHalves } from './times.ts';
import type { Figure } from './types.ts';
import { withUnit } from './units.ts';

/** `text` has its dates and times blanked out. */
export function findNumbers(text: string, today: Today): Figure[] {
  const cjk = HAS_CJK.test(text) ? cjkNumerals(text) : [];
  const numerals = [...cjk, ...englishNumerals(blank(text, cjk))].sort((a, b) => a.start - b.start);
  const figures = numerals.map((numeral) => withUnit(numeral, text));
  for (let index = figures.length - 1; index > 0; index--) {
    const scales = [numerals[index - 1]?.scale, numerals[index]?.scale];
    readTogether(figures[index - 1] as Figure, figures[index] as Figure, scales, text);
  }
  for (const figure of figures) addImpliedValue(figure, text);
  const idioms = findIdioms(text).filter(
    ({ start, end }) => !figures.some((figure) => figure.start <= start && end <= figure.end),
  );
  for (const figure of [...figures, ...idioms]) addCalendarReading(figure, text, today);
  return [...figures, ...idioms];
}

/** Eleven cents is also 0.11, and 八五折 is also 8.5折. */
function addImpliedValue(figure: Figure, text: string): void {
  const rest = after(text, figure.end);
  const value = figure.values.findLast(Number.isInteger) ?? 0;
  if (/^(?: ?(?:cents?|pence|p)\b|¢)/.test(rest)) figure.values.push(value / 100);
  else if (rest.startsWith('折') && /^(?:[一二三四五六七八九]{2}|\d\d)$/.test(figure.text)) {
    const digits = Number([...figure.text].map(cjkValue).join(''));
    figure.values.push(digits, digits / 10);
  }
}

/** A number may also be a year (2019, 08年), a day of the month (10日), an hour ("at three") or a day ahead. */
function addCalendarReading(figure: Figure, text: string, today: Today): void {
  const [value = 0] = figure.values;
  const [left, right] = [before(text, figure.start), after(text, figure.end)];
  if (!Number.isInteger(value)) return;
  const ahead =
    /\b(?:in|within|give (?:me|us|it)|(?:I|we)(?:'ll| will|'d)? need|takes? (?:me|us))(?: about| another)? $/i.test(
      left,
    ) || /^(?: from (?:now|today|\0)|ください| ?(?:[以之]?[後后内]|후|뒤|이내|안))/.test(right);
  const yearWord = /[年년]$/.test(figure.text) || (figure.unit === 'year' && /^\d+$/.test(figure.text));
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
  } else if (yearWord && /^[\d〇零一二三四五六七八九]{2} ?[年년]?$/.test(figure.text)) {
    const short = figure.values.at(-1) ?? value;
    figure.date = { readings: [{ year: 2000 + short }, { year: 1900 + short }] };
  } else if (
    value >= 1 &&
    value <= 31 &&
    (/[日일]$/.test(figure.text) || /^ ?[号號]/.test(right)) &&
    !/^[간동間]/.test(right)
  ) {
    figure.date = { readings: [{ day: value }] };
    if (/^ ?(?:[号號]|まで|に|까지|에|前|之前)/.test(right)) figure.kind = 'date';
  }
  const hourWord =
    /\b(?:at|by|until|till|around|from|to|before|after|for|it|say) $/i.test(left) ||
    figure.noun === '点' ||
    /^ ?(?:[-–~〜]|to) ?\0/.test(right);
  if (hourWord && value <= 24 && !figure.unit) figure.clock ??= bothHalves(value, 0);
}
