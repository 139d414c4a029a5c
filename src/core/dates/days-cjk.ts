import {
  addWorkingDays,
  calendarDay,
  comingDayOfMonth,
  comingWeekday,
  type DayRule,
  dayOfMonth,
  dayOfWeek,
  endOfWeek,
  exactDay,
} from './calendar.ts';
import { CJK_COUNT, CJK_WEEKDAY, count, weekday, whole } from './words.ts';

/** Japanese, Korean and Chinese build their phrases alike, so one set of rules reads all three. */

interface Vocabulary {
  pattern: string;
  value(word?: string): number;
}

/** Each entry is a distance from now and a pattern of the words for it. */
function vocabulary(...entries: [number, string][]): Vocabulary {
  const patterns = entries.map(([distance, words]) => [distance, whole(words)] as const);
  return {
    pattern: `(${entries.map(([, words]) => words).join('|')})`,
    value: (word = '') => patterns.find(([, pattern]) => pattern.test(word))?.[0] ?? 0,
  };
}

const WEEK = '[个個]?(?:周|週|星期|礼拜|禮拜)';
const days = vocabulary(
  [-2, '一昨日|おととい|그저께|그제|前天'],
  [-1, '昨日|きのう|어제|昨天'],
  [0, '今日|本日|きょう|오늘|금일|今天'],
  [1, '明日|あした|あす|내일|낼|明天|明儿'],
  [2, '明後日|あさって|(?:내일)?모레|[后後]天'],
  [3, '明々後日|しあさって|글피|大[后後]天'],
);
export const weeks = vocabulary(
  [-1, `先週|지난주|저번주|上${WEEK}`],
  [0, `今週|이번주|금주|[这這本]${WEEK}`],
  [1, `来週|다음주|담주|차주|下${WEEK}`],
  [2, `再来週|다다음주|下下${WEEK}`],
);
export const months = vocabulary(
  [-1, '先月|지난달|저번달|上[个個]?月'],
  [0, '今月|이번달|이달|[这這本][个個]?月'],
  [1, '来月|다음달|下[个個]?月'],
  [2, '再来月|다다음달|下下[个個]?月'],
);
const years = vocabulary([0, '今年|올해'], [1, '来年|내년|明年']);
const koreanSpans = vocabulary(
  [1, '하루'],
  [2, '이틀'],
  [3, '사흘'],
  [4, '나흘'],
  [7, '일주일'],
  [10, '열흘'],
  [15, '보름'],
);

export const LATER = '(?:[以之]?[後后内內]|후|뒤|이?내|안)';
const DAY_NUMBER = `${CJK_COUNT}[日号號일]`;
const REIWA_YEAR_ZERO = 2018;

export const cjkDays: DayRule[] = [
  [whole(days.pattern), ([word], { today }) => today.add({ days: days.value(word) })],
  [whole(`(?:今度の|次の|이번|오는)?${CJK_WEEKDAY}`), ([name], { today }) => comingWeekday(today, weekday(name))],
  [
    whole(`${weeks.pattern}[の的]?(?:${CJK_WEEKDAY}|([一二三四五六日天월화수목금토일]))`),
    ([week, name, letter], { today }) => dayOfWeek(today, weeks.value(week), weekday(name ?? letter)),
  ],
  [
    whole(`(?:${weeks.pattern}の?(?:[週周]?末|주?말)|[週周]末|주말)`),
    ([week], { today }) => dayOfWeek(today, weeks.value(week), weeks.value(week) ? 6 : Math.max(6, today.dayOfWeek)),
  ],
  [
    whole(`${weeks.pattern}(?:中|いっぱい|[内內]|중|내|안)`),
    ([week], { today }) => endOfWeek(today, weeks.value(week)),
  ],
  [
    whole(weeks.pattern),
    ([week], { today }) => (weeks.value(week) ? dayOfWeek(today, weeks.value(week), 1) : endOfWeek(today, 0)),
  ],
  [
    whole(`${months.pattern}[の的]?(?:月?[末底]|末日|[内內中중내안]|いっぱい|말일?|最[后後]一天)|月[末底]|월말`),
    ([which], { today }) => dayOfMonth(today, months.value(which), 'last'),
  ],
  [
    whole(`${months.pattern}[の的]?${DAY_NUMBER}`),
    ([which, d], { today }) => dayOfMonth(today, months.value(which), count(d)),
  ],
  [
    whole(months.pattern),
    ([which], { today }) => dayOfMonth(today, months.value(which), months.value(which) ? 1 : 'last'),
  ],
  [whole('週明け|来週の?(?:頭|初め)'), (_, { today }) => dayOfWeek(today, 1, 1)],
  [whole(`${CJK_COUNT}(?:営業日|[个個]?工作日|영업일)${LATER}`), ([n], { today }) => addWorkingDays(today, count(n))],
  [whole(`(?:半年|반년)${LATER}`), (_, { today }) => today.add({ months: 6 })],
  [whole('年[末底内內]|연말'), (_, { today }) => exactDay(today.year, 12, 31)],
  [
    whole(
      `(?:(令和)?${CJK_COUNT}[年년]|${years.pattern}の?)?${CJK_COUNT}[月월](?:${CJK_COUNT}[日号號일]?|([末底]|말))`,
    ),
    ([era, y, which, m, d, end], context) => {
      const { today } = context;
      const year = y ? count(y) + (era ? REIWA_YEAR_ZERO : 0) : which ? today.year + years.value(which) : undefined;
      if (!end) return calendarDay(context, year, count(m), count(d));
      return dayOfMonth(calendarDay({ ...context, today: today.with({ day: 1 }) }, year, count(m), 1), 0, 'last');
    },
  ],
  [whole(DAY_NUMBER), ([d], { today }) => comingDayOfMonth(today, count(d))],
  [whole(`${CJK_COUNT}[日天일]${LATER}`), ([n], { today }) => today.add({ days: count(n) })],
  [whole(`${koreanSpans.pattern}${LATER}`), ([word], { today }) => today.add({ days: koreanSpans.value(word) })],
  [whole(`${CJK_COUNT}(?:週間|${WEEK}|주일?)${LATER}`), ([n], { today }) => today.add({ weeks: count(n) })],
  [whole(`${CJK_COUNT}(?:[かヶヵカケ个個]月|개월|달)${LATER}`), ([n], { today }) => today.add({ months: count(n) })],
  [whole(`${CJK_COUNT}[年년]${LATER}`), ([n], { today }) => today.add({ years: count(n) })],
];
