import type { Phrasebook } from '../subjects/phrases.ts';
import { words } from './date-words.ts';
import { HAN_YEAR } from './han-numerals.ts';
import { repeats } from './repeats.ts';

const YEAR = '({year} 年 )?';
const HOUR = '({period} )?{hour} [点點时時]';
/** 周一下子 and 下周一次 name no weekday. */
const NOT_A_WORD = '(?![次起直]|下(?!午))';

export const phrases: Phrasebook = {
  words,
  numerals: { year: HAN_YEAR },
  dates: {
    [`${YEAR}{monthNumber} 月份? {day} [日号號]`]: '{day} {monthNumber} {year}',
    [`${YEAR}{monthNumber} 月份? [末底]`]: 'end of {monthNumber} {year}',
    [`${YEAR}{monthNumber} 月份?`]: '{monthNumber} {year}',
    '第?(?=[1-4一二三四] 季度){n} 季度': 'q{n}',
  },
  days: {
    昨天: 'yesterday',
    今天: 'today',
    '明天|明儿': 'tomorrow',
    '[后後]天': 'day after tomorrow',
    '大[后後]天': 'in 3 days',
    今晚: 'today at night',
    明晚: 'tomorrow at night',
    今早: 'today in the morning',
    明早: 'tomorrow in the morning',
    [`(?<![每\\d]){weekday}${NOT_A_WORD}`]: '{weekday}',
    [`{week} 的?({weekday}|{letter}${NOT_A_WORD})`]: '{week} {weekday}{letter}',
    '{week} [内內]': 'within {week}',
    '{week} [周週]?末': '{week} saturday',
    '{week}': '{week}',
    '{whichMonth} 的?{day} [日号號]': '{day}th of {whichMonth}',
    '{whichMonth} 的?(月?[末底]|最[后後]一天)': 'end of {whichMonth}',
    '{whichMonth} [内內]': 'within {whichMonth}',
    '(?!上){whichMonth}': '{whichMonth}',
    '月[末底]': 'end of month',
    '年[末底内內]': 'end of year',
    '{whichYear}': '{whichYear}',
  },
  times: {
    '{period} {hour} [点點时時][钟鐘整]?': '{hour}:00 {period}',
    '{hour} ([点點][钟鐘整]|(?<!一)[时時](?![间間候]))': '{hour}:00',
    [`${HOUR} {fraction}`]: '{hour}:{fraction} {period}',
    [`${HOUR} ({minute} 分|(?=\\d\\d){minute})`]: '{hour}:{minute} {period}',
    '{period} {hour} [点點] (?=.?十){minute}': '{hour}:{minute} {period}',
    '{period} {hour}:{minute}': '{hour}:{minute} {period}',
  },
  typed: {
    前天: 'day before yesterday',
    今日: 'today',
    明日: 'tomorrow',
    '[现現]在': 'now',
    午夜: 'midnight',
    正午: 'noon',
    '[这這本]?[个個]?[周週]末': 'weekend',
    '{weekday}': '{weekday}',
    '{week} {letter}': '{week} {letter}',
    '\\({weekday}\\)': '{weekday}',
    '{whichMonth}': '{whichMonth}',
    '{whichYear} {monthNumber} 月 {day} [日号號]?': '{day} {monthNumber} {whichYear}',
    '{whichYear} {monthNumber} 月 [末底]': 'end of {monthNumber} {whichYear}',
    [`${YEAR}{monthNumber} 月 {day}`]: '{day} {monthNumber} {year}',
    '{day} [日号號]': 'the {day}th',
    [`${HOUR}({minute})?`]: '{hour}:{minute} {period}',
    '{period}': '{period}',
    '{n} {unit}': '{n} {unit}',
    '{n} [个個]半小[时時]': '{n} hours 30 minutes',
    '半[个個]?小[时時]': '30 minutes',
    半年: '6 months',
    '[以之]?[後后内內]': 'later',
    '[以之]?前': 'before',
    '提前{n} {unit}': '{n} {unit} before',
    '提前半[个個]?小[时時]': '30 minutes before',
    前一天: 'the day before',
    '[当當]天': 'on the day',
    // 周五前 is "by Friday", but 三天前 is "three days ago".
    '((?<!{n}{unit}|[时時年])|(?<=[点點].{1,4}|月.{1,3}日|今年|明年|[后後]一天))[以之]?前$': '',
    '^截(止到?|至)|左右|下班|的': '',
  },
  repeats,
};
