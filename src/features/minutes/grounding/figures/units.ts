import { COMMON_WORDS } from '../../../../core/languages/subjects/common-words.ts';
import type { Numeral } from '../../../../core/numbers/index.ts';
import { after, before } from '../../../../core/spans.ts';
import { englishKey } from '../text/terms.ts';
import type { Sentence } from './cues.ts';
import type { Figure } from './types.ts';

const MINUTES: Record<string, number> = { second: 1 / 60, minute: 1, hour: 60, day: 1440, week: 10_080 };
const MONTHS: Record<string, number> = { month: 1, year: 12 };

const CURRENCY_BEFORE = /(?:R?\$|[€£₩¥]|\b(?:USD|EUR|GBP|JPY|KRW|CNY|CHF|BRL)) ?$/;
const SYMBOLS: Record<string, string> = { $: 'USD', R$: 'BRL', '€': 'EUR', '£': 'GBP', '₩': 'KRW' };

/** Makes a figure of a numeral and the unit or counted noun beside it. */
export function withUnit(numeral: Numeral, sentence: Sentence): Figure {
  const { text, folded, cues } = sentence;
  let { start, end, values, unit } = numeral;
  let noun: string | undefined;
  // The point of "2 Mio. Euro" ends no sentence.
  const point = Number(/\d [a-z]{2,3}$/.test(folded.slice(start, end)) && text[end] === '.');
  const currency = CURRENCY_BEFORE.exec(before(text, start, 5))?.[0];
  const measure = cues.unit.pattern.exec(after(folded, end + point));
  const counter = cues.counter.pattern.exec(after(folded, end));
  if (currency) [start, unit] = [start - currency.length, SYMBOLS[currency.trim()] ?? /\w+/.exec(currency)?.[0]];
  else if (measure) {
    unit = cues.unit.meaningOf(measure);
    end += point + measure[0].length;
    if (unit === 'tenths') [values, unit] = [values.map((value) => value * 10), 'percent'];
    const half = cues.follows('andAHalf', after(folded, end)) ?? '';
    if (half || cues.occurs('andAHalf', measure[0]))
      [values, end] = [values.map((value) => value + 0.5), end + half.length];
  } else if (counter) {
    const counted = cues.counter.meaningOf(counter) ?? '';
    noun = counted === 'things' ? counter[0].at(-1) : englishKey(counted) || counted;
    end += counter[0].length;
  } else if (!/\d(?:k|m|bn)$/.test(folded.slice(start, end))) {
    // A bare "25k" is mostly money, whatever word comes next.
    noun = countedNoun(after(text, end), sentence);
  }
  const weak = numeral.weak && !(unit && folded.startsWith('one ', start));
  return { kind: 'number', start, end, text: text.slice(start, end), values, unit, noun, weak };
}

function countedNoun(right: string, { language, cues }: Sentence): string | undefined {
  const word = /^[ -](?!next\b|last\b)(\p{sc=Latin}+)/u.exec(right)?.[1]?.toLowerCase() ?? '';
  const isFiller =
    language !== 'en' && (COMMON_WORDS[language]?.split(/\s+/).includes(word) || cues.fills('range', word));
  return (!isFiller && englishKey(word)) || undefined;
}

/** What to multiply by to turn one unit into the other, or undefined where they measure different things. */
export function conversion(from: string | undefined, to: string | undefined): number | undefined {
  if (!from || !to || from === to) return 1;
  const table = [MINUTES, MONTHS].find((sizes) => sizes[from] && sizes[to]);
  return table && (table[from] as number) / (table[to] as number);
}

export function isCurrency(unit: string | undefined): boolean {
  return /^[A-Z]{3}$/.test(unit ?? '');
}

export function inBaseUnit(value: number, unit = ''): number {
  return value * (MINUTES[unit] ?? MONTHS[unit] ?? 1);
}
