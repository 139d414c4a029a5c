import type { Part, Phrasebook } from '../subjects/phrases.ts';
import { HAN_YEAR, hanValue } from '../zh/han-numerals.ts';
import { words } from './date-words.ts';
import { repeats } from './repeats.ts';

const ERAS: Record<string, number> = { 令和: 2018, 平成: 1988 };
const eraYear: Part = {
  pattern: '(?:令和|平成) ?(?:\\d{1,2}|元|[一二三四五六七八九十]{1,3})',
  english: (written) => String((ERAS[written.slice(0, 2)] ?? 0) + hanValue(written.slice(2).replace('元', '1'))),
};
const YEAR = '(({eraYear}|{year}) 年 の?)?';

export const phrases: Phrasebook = {
  words,
  numerals: { year: HAN_YEAR, eraYear },
  dates: {
    [`${YEAR}{monthNumber} 月 の?{day} 日`]: '{day} {monthNumber} {eraYear}{year}',
    [`${YEAR}{monthNumber} 月 末日?`]: 'end of {monthNumber} {eraYear}{year}',
    [`${YEAR}{monthNumber} 月(?!曜)`]: '{monthNumber} {eraYear}{year}',
    '{eraYear} 年': 'the year {eraYear}',
    '第?(?=[1-4一二三四] 四半期){n} 四半期': 'q{n}',
  },
  days: {
    '一昨日|おととい': 'day before yesterday',
    '昨日|きのう': 'yesterday',
    '今日|本日': 'today',
    '明日|あした': 'tomorrow',
    '明後日|あさって': 'day after tomorrow',
    '明々後日|しあさって': 'in 3 days',
    '今[夜晩]': 'today at night',
    明晩: 'tomorrow at night',
    今朝: 'today in the morning',
    '(今度の|次の)?{weekday}': '{weekday}',
    '{week} の?{weekday}': '{week} {weekday}',
    '{week} (中|いっぱい|内)': 'within {week}',
    '{week} の?週?末': '{week} saturday',
    '週明け|来週の?(頭|初め)': 'start of next week',
    '{week}': '{week}',
    '{whichMonth} の?{day} 日': '{day}th of {whichMonth}',
    '{whichMonth} の?月?末日?': 'end of {whichMonth}',
    '{whichMonth} (中|内|いっぱい)': 'within {whichMonth}',
    '{whichMonth}': '{whichMonth}',
    月末: 'end of month',
    '年[末内]': 'end of year',
    '{whichYear}': '{whichYear}',
  },
  times: {
    '({period} の?)?{hour} 時(?![間的期])(?<!(?<![十前後朝夜])一時)': '{hour}:00 {period}',
    '({period} の?)?{hour} 時 半': '{hour}:30 {period}',
    '({period} の?)?{hour} 時 ({minute} 分|(?=\\d\\d){minute})': '{hour}:{minute} {period}',
    '{period} {hour}:{minute}': '{hour}:{minute} {period}',
    正午: 'noon',
  },
  typed: {
    きょう: 'today',
    あす: 'tomorrow',
    明朝: 'tomorrow in the morning',
    '今|現在': 'now',
    '(今週の?週?|週)末': 'weekend',
    '{week} の?{shortWeekday}': '{week} {shortWeekday}',
    '\\(({weekday}|{shortWeekday})\\)': '{weekday}{shortWeekday}',
    '{whichYear} の?{monthNumber} 月 {day} 日?': '{day} {monthNumber} {whichYear}',
    '{whichYear} の?{monthNumber} 月 末': 'end of {monthNumber} {whichYear}',
    [`${YEAR}{monthNumber} 月 {day}`]: '{day} {monthNumber} {eraYear}{year}',
    '{day} 日': 'the {day}th',
    '{hour} 時( {minute})?': '{hour}:{minute}',
    '{period}': '{period}',
    '{n} {unit}': '{n} {unit}',
    '{n} 時間半': '{n} hours 30 minutes',
    半年: '6 months',
    '以?[後内]': 'later',
    前: 'before',
    前日: 'the day before',
    当日: 'on the day',
    'までに?|迄|(?<=日)中|頃|ごろ|に|の': '',
  },
  repeats,
};
