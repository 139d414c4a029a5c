import { before, spanOf } from '../text/patterns.ts';

import { cjkValue, HAN_NUMBER, NATIVE_KOREAN, SINO_KOREAN } from './numerals-cjk.ts';
import { SMALL_NUMBER, smallValue } from './numerals-english.ts';
import type { Figure } from './types.ts';

const HOUR = `(\\d{1,2}|${SMALL_NUMBER})`;
const HALF = ' ?([ap]\\.?m\\b\\.?|in the (?:morning|afternoon|evening))';
const CJK_HALF = '(午前|午後|朝|夜|夕方|오전|오후|아침|저녁|밤|새벽|上午|下午|早上|晚上|中午|凌晨)';
const CJK_MINUTES = `(?: ?([半반])| ?(\\d{1,2}|${HAN_NUMBER}|${SINO_KOREAN}) ?[分분]|(\\d\\d|[二三四五]?十五?))?`;
const AFTERNOON = /^p|after|evening|午後|夜|夕方|오후|저녁|밤|下午|晚上|中午/i;

type Reading = [hour: number, minute: number, half?: string];
type Rule = [RegExp, (groups: (string | undefined)[]) => Reading | undefined];

const cjkTime = ([half, hour, thirty, minute, bare]: (string | undefined)[]): Reading => [
  cjkValue(hour),
  thirty ? 30 : cjkValue(minute ?? bare),
  half,
];
const RULES: Rule[] = [
  [
    new RegExp(`(?:${CJK_HALF} ?)?(?<![\\d:])(\\d{1,2}):(\\d\\d)(?::\\d\\d(?:\\.\\d+)?)?(?!\\d)(?:${HALF})?`, 'gi'),
    ([cjk, hour, minute, half]) => [
      Number(hour),
      Number(minute),
      cjk ?? half ?? (hour?.[0] === '0' ? 'am' : undefined),
    ],
  ],
  [
    new RegExp(`\\b(half|quarter|five|ten|twenty) (past|(?<=quarter )to) ${HOUR}\\b(?:${HALF})?`, 'gi'),
    ([part = '', side, hour, half]) => {
      const minutes = { half: 30, quarter: 15 }[part.toLowerCase()] ?? smallValue(part);
      return side === 'to' ? [smallValue(hour) - 1, 60 - minutes, half] : [smallValue(hour), minutes, half];
    },
  ],
  [
    new RegExp(`\\b${HOUR}(?:[ .](?:oh )?(\\d\\d|${SMALL_NUMBER}))?(?: o'? ?clock(?:${HALF})?|${HALF})`, 'gi'),
    ([hour, minute, a, b]) => [smallValue(hour), minute ? smallValue(minute) : 0, a ?? b],
  ],
  [/\b(?:noon|midday)\b|正午|정오/gi, () => [12, 0, 'pm']],
  [/\bmidnight\b|자정/gi, () => [12, 0, 'am']],
  [
    new RegExp(
      `(?:${CJK_HALF} ?)?(\\d{1,2}|${HAN_NUMBER}|(?<![가-힣])${NATIVE_KOREAN}) ?(?:時(?![間的期])|时(?![间候])|시(?![간작스장험])|点(?=半|钟|整|\\d\\d|.{1,3}分))[钟整]?${CJK_MINUTES}`,
      'g',
    ),
    (groups) => (groups[1] === '一' && !groups.slice(2).some(Boolean) && !groups[0] ? undefined : cjkTime(groups)),
  ],
  [new RegExp(`${CJK_HALF} ?(\\d{1,2}|${HAN_NUMBER}) ?[点點]${CJK_MINUTES}`, 'g'), cjkTime],
];
const MAY_HOLD_TIME = /\d:\d|[ap]\.?m\b|clock|past|quarter|noon|mid|in the [mae]|[時时시点點午]|정오|자정/i;

export function findTimes(text: string): Figure[] {
  if (!MAY_HOLD_TIME.test(text)) return [];
  const figures: Figure[] = [];
  for (const [pattern, read] of RULES) {
    for (const match of text.matchAll(pattern)) {
      const span = spanOf(match);
      const [hour = 99, minute = 0, half] = read(match.slice(1)) ?? [];
      if (hour > 24 || minute > 59 || figures.some(({ start, end }) => start < span.end && span.start < end)) continue;
      // The offset of an ISO time is no time of day.
      if (/:\d\d[+]$/.test(before(text, span.start, 4))) continue;
      const halves = bothHalves(hour, minute);
      const clock = half ? [halves.at(AFTERNOON.test(half) ? -1 : 0) as number] : halves;
      figures.push({ kind: 'time', ...span, text: match[0], values: [], clock });
    }
  }
  return figures;
}

/** "Three" is 03:00 or 15:00. */
export function bothHalves(hour: number, minute: number): number[] {
  const morning = (hour % 12) * 60 + minute;
  return hour > 12 ? [hour * 60 + minute] : [morning, morning + 720];
}
