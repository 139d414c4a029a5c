import { readClock } from './clock.ts';
import { halves } from './read.ts';
import {
  CJK_COUNT,
  COUNT,
  count,
  firstMatch,
  MONTH,
  month,
  type Rule,
  tidy,
  WEEKDAY,
  weekday,
  whole,
} from './words.ts';

const CODES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
const PLACES: Record<string, number> = { first: 1, second: 2, third: 3, fourth: 4, last: -1 };
const FREQUENCIES: [string, RegExp][] = [
  ['HOURLY', /^(hour|時|时|[个個]?小[时時]|시간)/],
  ['DAILY', /^(da|[日天일])/],
  ['WEEKLY', /^(week|[週周주]|[个個]?星期)/],
  ['MONTHLY', /^(month|[かヶヵカケ个個]?月|개월|[월달])/],
  ['YEARLY', /^(year|annual|[年년])/],
];

function every(unit = '', interval = 1): string {
  const frequency = FREQUENCIES.find(([, names]) => names.test(unit))?.[0];
  return `FREQ=${frequency}${interval === 1 ? '' : `;INTERVAL=${interval}`}`;
}

const interval = (word?: string): number => (word === 'other' ? 2 : count(word ?? '1'));
const byDay = (names: string[]): string => `;BYDAY=${names.map((name) => CODES[weekday(name) - 1]).join(',')}`;
const englishDays = (list = ''): string => byDay(list.match(new RegExp(WEEKDAY, 'g')) ?? []);
const cjkDays = (list = ''): string => byDay([...list.replace(/曜日?|요일|[周週と和・·과와]|星期/g, '')]);

const EVERY = '(?:every|each)';
const DAY_LIST = `((?:${WEEKDAY}s?(?: and | ?[&/] ?| |$)){1,7})`;
const MONTHS = `(?:${EVERY} (?:(other|\\d+) )?months?|monthly)`;
const NTH = '(\\d{1,2})(?:st|nd|rd|th)?';
const PLACE = '(first|second|third|fourth|last|[1-4](?=st|nd|rd|th))(?:st|nd|rd|th)?';
const CJK_UNIT =
  '(時間?|[个個]?小[时時]|시간|[日天일]|週間?|[周주]|[个個]?星期|[かヶヵカケ个個]?月|개월|[월달]|[年년])';
const CJK_DAY_LIST =
  '((?:(?:[周週]|星期)?[月火水木金土日월화수목금토일一二三四五六天](?:曜日?|요일)?[と和・·과와]?){1,7})';
const CJK_MONTHLY = '(?:[毎每][个個]?月|매월|매달)[の的]?';

const RULES: Rule<undefined, string>[] = [
  [whole('(hourly|daily|weekly|monthly|yearly|annually)'), ([unit]) => every(unit)],
  [whole(`${EVERY} (?:(other|${COUNT}) )?(hour|day|week|month|year)s?`), ([n, , unit]) => every(unit, interval(n))],
  [whole(`fortnightly|${EVERY} fortnight|隔週|격주|隔周`), () => every('week', 2)],
  [whole(`quarterly|${EVERY} quarter|每季度|매분기|四半期ごと`), () => every('month', 3)],
  [
    whole(`${EVERY} (?:week|work|working |business )day|weekdays|毎?平日|평일(?:마다)?|每?[个個]?工作日`),
    () => 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR',
  ],
  [whole(`${EVERY} weekend|毎週末|주말마다|每[个個]?[周週]末`), () => 'FREQ=WEEKLY;BYDAY=SA'],
  [
    whole(`(?:${EVERY} (?:(other|\\d+) )?(?:weeks? (?:on )?)?|weekly (?:on )?)${DAY_LIST}`),
    ([n, list]) => every('week', interval(n)) + englishDays(list),
  ],
  [whole(`${MONTHS} on (?:the |day )?${NTH}`), ([n, day]) => `${every('month', interval(n))};BYMONTHDAY=${count(day)}`],
  [
    whole(
      `(?:${EVERY} |(?:on )?the )?(\\d{1,2})(?:st|nd|rd|th) of (?:the|${EVERY}) month|${EVERY} (\\d{1,2})(?:st|nd|rd|th)`,
    ),
    ([a, b]) => `FREQ=MONTHLY;BYMONTHDAY=${count(a ?? b)}`,
  ],
  [
    whole(
      `(?:${EVERY} month|monthly) on the last day|(?:${EVERY} |the )?(?:last day|end) of (?:the|${EVERY}) month|${CJK_MONTHLY}(?:月?[末底]|末日|말일?|最后一天)`,
    ),
    () => 'FREQ=MONTHLY;BYMONTHDAY=-1',
  ],
  [
    whole(
      `(?:${EVERY} month on the |monthly on the |${EVERY} |(?:the )?(?=.* of ))${PLACE} ${WEEKDAY}(?: of (?:the|${EVERY}) month)?`,
    ),
    ([place = '', name]) => `FREQ=MONTHLY;BYDAY=${PLACES[place] ?? place}${CODES[weekday(name) - 1]}`,
  ],
  [
    whole(`(?:${EVERY} year on|yearly on|${EVERY}) ${MONTH} ${NTH}`),
    ([name, day]) => `FREQ=YEARLY;BYMONTH=${month(name)};BYMONTHDAY=${count(day)}`,
  ],
  [
    whole(`(?:${EVERY} year on|yearly on|${EVERY}) ${NTH} ${MONTH}`),
    ([day, name]) => `FREQ=YEARLY;BYMONTH=${month(name)};BYMONTHDAY=${count(day)}`,
  ],
  [whole(`[毎每매]${CJK_UNIT}`), ([unit]) => every(unit)],
  [
    whole(`(?:每|매|(?=.*(?:ごと|毎|마다)))${CJK_COUNT}${CJK_UNIT}(?:ごとに?|毎|마다)?`),
    ([n, unit]) => every(unit, count(n)),
  ],
  [
    whole(`(?:毎週|매주|每[个個]?(?:[周週]|星期)|(隔週|격주|隔周))の?${CJK_DAY_LIST}`),
    ([other, list]) => every('week', other ? 2 : 1) + cjkDays(list),
  ],
  [whole(`${CJK_MONTHLY}${CJK_COUNT}[日号號일]`), ([day]) => `FREQ=MONTHLY;BYMONTHDAY=${count(day)}`],
  [
    whole(`(?:[毎每]年|매년)${CJK_COUNT}[月월]${CJK_COUNT}[日号號일]`),
    ([m, day]) => `FREQ=YEARLY;BYMONTH=${count(m)};BYMONTHDAY=${count(day)}`,
  ],
];

/** Turns "every Monday 09:00" or 毎月25日 into an RRULE and a time of day. Every word must be understood. */
export function readRepeatPhrase(phrase: string): { rule: string; time?: string } | undefined {
  const text = tidy(phrase)
    .replace(/^(every|each) (?=morning|afternoon|evening|night)/, '$1 day ')
    .replace(/^(?:on )?(?=[a-z]+days\b)(?!weekdays)/, 'every ')
    .replace(/^毎(?=[朝晩])/, '毎日')
    .replace(/[に에]$/, '');
  const plain = firstMatch(RULES, text, undefined);
  if (plain) return { rule: plain };
  for (const [left, right] of halves(text)) {
    const rule = firstMatch(RULES, left, undefined);
    const clock = rule && readClock(right);
    // "Every Monday at midnight" could mean either end of Monday.
    if (clock && (!clock.nextDay || rule === 'FREQ=DAILY')) return { rule, time: clock.time };
  }
  return undefined;
}
