import { readClock } from './clock.ts';
import { halves } from './read.ts';
import {
  CJK_COUNT,
  CJK_PLACE,
  CJK_WEEKDAY,
  COUNT,
  count,
  firstMatch,
  MONTH,
  month,
  PLACE,
  place,
  type Rule,
  tidy,
  WEEKDAY,
  weekday,
  whole,
} from './words.ts';

const CODES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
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
const INTERVAL = `(?:(other|${COUNT.slice(1, -1)}) )?`;
const MONTHS = `(?:${EVERY} ${INTERVAL}months?|monthly)`;
const DATE_LIST = '(\\d{1,2}(?:st|nd|rd|th)(?:(?: and)? (?:the )?\\d{1,2}(?:st|nd|rd|th)){0,9})';
const NTH = '(\\d{1,2})(?:st|nd|rd|th)?';
const CJK_UNIT =
  '(時間?|[个個]?小[时時]|시간|[日天일]|週間?|[周주]|[个個]?星期|[かヶヵカケ个個]?月|개월|[월달]|[年년])';
const CJK_DAY_LIST =
  '((?:(?:[周週]|星期)?[月火水木金土日월화수목금토일一二三四五六天](?:曜日?|요일)?[と和・·과와]?){1,7})';
const CJK_MONTHLY = '(?:[毎每][个個]?月|매월|매달)[の的]?';

const RULES: Rule<undefined, string>[] = [
  [whole('(hourly|daily|weekly|monthly|yearly|annually)'), ([unit]) => every(unit)],
  [whole(`${EVERY} (?:(other|${COUNT}) )?(hour|day|week|month|year)s?`), ([n, , unit]) => every(unit, interval(n))],
  [whole(`fortnightly|${EVERY} fortnight|隔週|격주|隔周`), () => every('week', 2)],
  [whole('隔日|[1一]日おき|격일|이틀마다|每?隔一?天'), () => every('day', 2)],
  [whole('隔月|격월'), () => every('month', 2)],
  [whole('半年(?:ごと|毎)|每半年|반년마다'), () => every('month', 6)],
  [whole(`quarterly|${EVERY} quarter|每季度|매분기|四半期ごと`), () => every('month', 3)],
  [
    whole(
      `${EVERY} (?:week|work|working |business )day|weekdays|(?:${EVERY} )?mon(?:day)?(?: ?- ?| to | through )fri(?:day)?|每?周一[到至]周?五|毎?平日|평일(?:마다)?|每?[个個]?工作日`,
    ),
    () => 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR',
  ],
  [whole(`${EVERY} weekend|(?:on )?weekends|毎週末|주말마다|매주주말|每[个個]?[周週]末`), () => 'FREQ=WEEKLY;BYDAY=SA'],
  [
    whole(`(?:${EVERY} ${INTERVAL}(?:weeks? (?:on )?)?|weekly (?:on )?)${DAY_LIST}`),
    ([n, list]) => every('week', interval(n)) + englishDays(list),
  ],
  [whole(`${MONTHS} on (?:the |day )?${NTH}`), ([n, day]) => `${every('month', interval(n))};BYMONTHDAY=${count(day)}`],
  [
    whole(
      `(?:${EVERY} |(?:on )?the )?${DATE_LIST} of (?:the|${EVERY}) month|(?:${EVERY}|(?:${EVERY} month|monthly) on the) ${DATE_LIST}`,
    ),
    ([a, b]) => `FREQ=MONTHLY;BYMONTHDAY=${(a ?? b)?.match(/\d+/g)?.map(Number).join()}`,
  ],
  [
    whole(
      `(?:${EVERY} month|monthly) on the last day|${EVERY} last day|(?:${EVERY} |the )?(?:last day|end) of (?:the|${EVERY}) month|${CJK_MONTHLY}(?:月?[末底]|末日|말일?|最后一天)`,
    ),
    () => 'FREQ=MONTHLY;BYMONTHDAY=-1',
  ],
  [
    whole(
      `(?:${EVERY} month on the |monthly on the |${EVERY} |(?:the )?(?=.* of ))${PLACE} ${WEEKDAY}(?: of (?:the|${EVERY}) month)?`,
    ),
    ([nth, name]) => `FREQ=MONTHLY;BYDAY=${place(nth)}${CODES[weekday(name) - 1]}`,
  ],
  [
    whole(`(?:${CJK_MONTHLY}|(?=第))${CJK_PLACE}${CJK_WEEKDAY}`),
    ([nth, name]) => `FREQ=MONTHLY;BYDAY=${place(nth)}${CODES[weekday(name) - 1]}`,
  ],
  [
    whole(
      `(?:${EVERY} |(?:the )?(?=.* of ))(first|last) (?:work|working |business |week)day(?: of (?:the|${EVERY}) month)?|${CJK_MONTHLY}(最終|最[后後]一[个個]|마지막)(?:営業日|工作日|영업일)`,
    ),
    ([english, cjk]) => `FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=${place(english ?? cjk)}`,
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
    whole(`(?:毎週|매주|每[个個]?(?:[周週]|星期)|(隔週|격주|隔周|每[两兩]周|2週間ごと))[の的]?${CJK_DAY_LIST}`),
    ([other, list]) => every('week', other ? 2 : 1) + cjkDays(list),
  ],
  [
    whole(`${CJK_MONTHLY}${CJK_COUNT}[日号號일](?:[と和・과]?${CJK_COUNT}[日号號일])?`),
    (days) => `FREQ=MONTHLY;BYMONTHDAY=${days.filter(Boolean).map(count).join()}`,
  ],
  [
    whole(`(?:[毎每]年|매년)${CJK_COUNT}[月월]${CJK_COUNT}[日号號일]`),
    ([m, day]) => `FREQ=YEARLY;BYMONTH=${count(m)};BYMONTHDAY=${count(day)}`,
  ],
];

/** Other wordings, respelled as the rules know them. */
const SYNONYMS: [RegExp, string][] = [
  [/^ev |^once (?:an?|per|every) /, 'every '],
  [/^everyday/, 'every day'],
  [/^nightly/, 'every night'],
  [/^(every|each) (?=morning|afternoon|evening|night)/, '$1 day '],
  [/^(?:on )?(?=[a-z]+days\b)(?!weekdays)/, 'every '],
  [/\bfirst(?: day)?(?= of|$| at| and)/, '1st'],
  [/^毎(?=[朝晩])/, '毎日'],
  [/^每晚/, '每天晚上'],
  [/^(?:매주)?(.+요일)마다/, '매주$1'],
  [/[に에]$/, ''],
];

/** Turns "every Monday 09:00" or 毎月25日 into an RRULE and a time of day. Every word must be understood. */
export function readRepeatPhrase(phrase: string): { rule: string; time?: string } | undefined {
  const text = SYNONYMS.reduce((result, [from, to]) => result.replace(from, to), tidy(phrase));
  const plain = firstMatch(RULES, text, undefined);
  if (plain) return { rule: plain };
  for (const [left, right] of halves(text)) {
    const leading = firstMatch(RULES, left, undefined);
    const rule = leading ?? (/^(every|each|daily)/.test(right) ? firstMatch(RULES, right, undefined) : undefined);
    const clock = rule && readClock(leading ? right : left);
    // "Every Monday at midnight" could mean either end of Monday.
    if (clock && (!clock.nextDay || rule === 'FREQ=DAILY')) return { rule, time: clock.time };
  }
  return undefined;
}
