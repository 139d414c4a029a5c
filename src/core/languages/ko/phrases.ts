import type { Phrasebook } from '../subjects/phrases.ts';
import { HAN_YEAR } from '../zh/han-numerals.ts';
import { words } from './date-words.ts';
import { NATIVE } from './numbers.ts';
import { repeats } from './repeats.ts';

/** Numerals in Hangul also end other words. */
const OWN_WORD = '(?=\\d|(?<![가-힣]))';
const MONTH = `({year} 년 )?${OWN_WORD}({monthNumber}|{spokenMonth}) 월`;
/** 이월 is also a carry-over, and 구월 and 일월 begin names. */
const PLAIN_MONTH = `${MONTH}(?<![이일구]월)(?![요급간별]|(?<=사월)[가-힣])`;
/** Hours are counted in native numerals. */
const HOUR = `({period} |${OWN_WORD})(?=\\d|${NATIVE.replaceAll(' ?', ' ')}){hour} 시(?![간작스장험])`;

export const phrases: Phrasebook = {
  words,
  numerals: { year: HAN_YEAR },
  dates: {
    [`${MONTH} {day} 일`]: '{day} {monthNumber}{spokenMonth} {year}',
    [`${PLAIN_MONTH} 말`]: 'end of {monthNumber}{spokenMonth} {year}',
    [PLAIN_MONTH]: '{monthNumber}{spokenMonth} {year}',
    '(?=[1-4] 분기){n} 분기': 'q{n}',
  },
  days: {
    '그저께|그제': 'day before yesterday',
    어제: 'yesterday',
    '오늘|금일': 'today',
    내일: 'tomorrow',
    '(내일 )?모레': 'day after tomorrow',
    글피: 'in 3 days',
    '{weekday}': '{weekday}',
    '{week} {weekday}': '{week} {weekday}',
    '{week} (중|내(?!일)|안)': 'within {week}',
    '{week} 주?말': '{week} saturday',
    '{week}': '{week}',
    '{whichMonth} {day} 일': '{day}th of {whichMonth}',
    '{whichMonth} 말일?': 'end of {whichMonth}',
    '{whichMonth} [중내안]': 'within {whichMonth}',
    '{whichMonth}': '{whichMonth}',
    월말: 'end of month',
    연말: 'end of year',
    '{whichYear}': '{whichYear}',
  },
  times: {
    [`${HOUR}( {minute} 분|(?=\\d\\d){minute})?`]: '{hour}:{minute} {period}',
    [`${HOUR} 반`]: '{hour}:30 {period}',
    '{period} {hour}:{minute}': '{hour}:{minute} {period}',
    정오: 'noon',
    자정: 'midnight',
  },
  typed: {
    낼: 'tomorrow',
    지금: 'now',
    '(이번 주? )?주말': 'weekend',
    '(이번|오는) {weekday}': '{weekday}',
    '{week} {shortWeekday}': '{week} {shortWeekday}',
    '\\(({weekday}|{shortWeekday})\\)': '{weekday}{shortWeekday}',
    '{whichYear} {monthNumber} 월 {day} 일?': '{day} {monthNumber} {whichYear}',
    '{whichYear} {monthNumber} 월 말': 'end of {monthNumber} {whichYear}',
    '({year} 년 )?{monthNumber} 월 {day} 일?': '{day} {monthNumber} {year}',
    '{day} 일': 'the {day}th',
    '{hour} 시( {minute} 분?)?': '{hour}:{minute}',
    '{hour} 시 반': '{hour}:30',
    '{period}': '{period}',
    '{n} {unit}': '{n} {unit}',
    '{n} 시간 반': '{n} hours 30 minutes',
    '{span}': '{span}',
    '후|뒤|이?내|안': 'later',
    전: 'before',
    전날: 'the day before',
    당일: 'on the day',
    '까지|(?<=오늘|내일)(중|안|내)|중으로|으?로|쯤|경|에': '',
  },
  repeats,
};
