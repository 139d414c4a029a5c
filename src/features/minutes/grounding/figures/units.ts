import { after, before, either } from '../text/patterns.ts';
import { englishKey } from '../text/terms.ts';
import type { Figure, Numeral } from './types.ts';

/** A unit's name, its English spellings, and its symbols and CJK spellings. */
const UNITS: [string, string, string][] = [
  [
    'percent',
    'per ?cent(?:age points?)?|pct',
    '%|パーセント|퍼센트|프로(?![젝그세])|个百分点|割(?!り)|成(?![员本功果为])',
  ],
  ['USD', '(?:us )?dollars?|bucks|usd', '\\$|ドル|달러|美元|美金'],
  ['EUR', 'euros?|eur', '€|ユーロ|유로|欧元'],
  ['GBP', 'pounds?|quid|gbp', '£|ポンド|파운드|英镑'],
  ['JPY', 'yen|jpy', '円|엔|日元'],
  ['KRW', 'won|krw', '₩|원|ウォン|韩元'],
  ['CNY', 'yuan|rmb|cny', '元|块钱?|人民币|위안'],
  ['second', 'seconds?|secs?', '秒|초'],
  ['minute', 'minutes?|mins?', '分[間钟鐘]?(?![之の野類类])|분(?!기)'],
  ['hour', 'hours?|hrs?|h', '時間|个?半?小[时時]|个?钟头|시간'],
  ['day', '(?:working |business |calendar )?days?', '営業日|日間?|天|个工作日|영업일|일'],
  ['week', 'weeks?|wks?', '週間?|周(?!年)|个?(?:星期|礼拜)|주일?'],
  ['month', 'months?', '[かヶヵカケ个個]半?月|개월|달'],
  ['year', 'years?|yrs?', '年間?|周年|년|[歳岁]|살'],
  ['GB', 'gigabytes?|gigs?|gb', 'ギガ|기가'],
  ['MB', 'megabytes?|megs?|mb', 'メガ|메가'],
  ['TB', 'terabytes?|tb', 'テラ|테라'],
];
/** Counters, each under the English word for what it counts where there is one. */
const COUNTERS: [string, string][] = [
  ['peopl', '[人名位]|명|사람'],
  ['time', '[回次]|번|회'],
  [
    '',
    '[件個个台社本枚点つ倍席部冊箱店室家条份张款项种套所场批篇页轮层届类]|건|개|대|곳|장|권|배|석|층|가지|군데|부|차',
  ],
];
const MINUTES: Record<string, number> = { second: 1 / 60, minute: 1, hour: 60, day: 1440, week: 10_080 };
const MONTHS: Record<string, number> = { month: 1, year: 12 };

export const COUNTER = either([...UNITS.map(([, , cjk]) => cjk), ...COUNTERS.map(([, cjk]) => cjk)].join('|'));
const UNIT_AFTER = new RegExp(
  `^[ -]?(?:more |extra |[多余여] ?)?(?:${UNITS.map(([, english, cjk]) => `((?:${english})\\b|${cjk})`).join('|')})`,
  'i',
);
const COUNTER_AFTER = new RegExp(`^ ?[多余여]? ?(?:${COUNTERS.map(([, cjk]) => `(${cjk})`).join('|')})`);
const CURRENCY_BEFORE = /(?:[$€£₩¥]|\b(?:USD|EUR|GBP|JPY|KRW|CNY)) ?$/;
const SYMBOLS: Record<string, string> = { $: 'USD', '€': 'EUR', '£': 'GBP', '₩': 'KRW' };

/** Makes a figure of a numeral and the unit or counted noun beside it. */
export function withUnit(numeral: Numeral, text: string): Figure {
  let { start, end, values, unit } = numeral;
  let noun: string | undefined;
  const rest = after(text, end);
  const currency = CURRENCY_BEFORE.exec(before(text, start, 5))?.[0];
  const measure = UNIT_AFTER.exec(rest);
  const counter = COUNTER_AFTER.exec(rest);
  if (currency) [start, unit] = [start - currency.length, SYMBOLS[currency.trim()] ?? /\w+/.exec(currency)?.[0]];
  else if (measure) {
    unit = UNITS[measure.slice(1).findIndex(Boolean)]?.[0];
    end += measure[0].length;
    if (/[割成]/.test(measure[0])) values = values.map((value) => value * 10);
    const half = /^(?: ?[半반]| and a half)/.exec(after(text, end))?.[0] ?? '';
    if (half || measure[0].includes('半')) [values, end] = [values.map((value) => value + 0.5), end + half.length];
  } else if (counter) {
    noun = COUNTERS[counter.slice(1).findIndex(Boolean)]?.[0] || counter[0].at(-1);
    end += counter[0].length;
  } else if (!/\d(?:k|m|bn)$/i.test(text.slice(start, end))) {
    // A bare "25k" is mostly money, whatever word comes next.
    noun = englishKey(/^[ -](?!next\b|last\b)([A-Za-z]+)/.exec(rest)?.[1] ?? '') || undefined;
  }
  const weak = numeral.weak && !(unit && /^one /i.test(text.slice(start, end)));
  return { kind: 'number', start, end, text: text.slice(start, end), values, unit, noun, weak };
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
