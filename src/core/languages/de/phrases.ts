import type { Phrasebook } from '../subjects/phrases.ts';
import { words } from './date-words.ts';
import { repeats } from './repeats.ts';

const YEAR = '(,? {year})?';
const PERIOD = '( (am )?{period})?';

export const phrases: Phrasebook = {
  words,
  dates: {
    // The first day of "vom 3. bis 5. Mai".
    [`{digits}[.](?= ?(bis( zum)?|und|[–-]) ?\\d\\d?[.] ?{month}${YEAR})`]: '{digits} {month} {year}',
    [`(den )?({digits}[.]? ?|{nth} ){month}${YEAR}`]: '{digits}{nth} {month} {year}',
    [`(den )?{digits}[.]? ?{shortMonth}${YEAR}`]: '{digits} {shortMonth} {year}',
    '({month}|{shortMonth}) {digits},? {year}': '{digits} {month}{shortMonth} {year}',
    // 8.1. A version at the end of a sentence has no "am" before it.
    '(?<=^|(am|bis|zum|vom|ab|den|tag|mittwoch|dem),? |^..[.]?,? )(?=\\d){day}[.] ?(?=\\d){monthNumber}([.](?!\\d)|[.]{year})':
      '{day} {monthNumber} {year}',
    '(?<=(am|bis|zum|vom|ab|den) )(?=\\d){day}[.](?=\\d){monthNumber}[.](?=\\d\\d(?!\\d)){digits}':
      '{day} {monthNumber} 20{digits}',
    'ende {month}( {year})?': 'end of {month} {year}',
    '(im )?{month}( {year})?': '{month} {year}',
    '(?=[1-4]){n}[.] quartal( {year})?|q(?=[1-4]){n}( {year})?|(?=erst|zweit|dritt|viert){nth} quartal( {year})?':
      'q{n}{nth} {year}',
    '(?<=(am|zum|den) ){digits}[.](?! ?\\d| tag)': 'the {digits}th',
  },
  days: {
    vorgestern: 'day before yesterday',
    gestern: 'yesterday',
    heute: 'today',
    '(?<!(guten|heute|gestern|am|jeden|tag|mittwoch) )morgen': 'tomorrow',
    übermorgen: 'day after tomorrow',
    '{weekday}': '{weekday}',
    '{weekday}morgen': '{weekday} in the morning',
    '{weekday}{period}': '{weekday} {period}',
    '(?!kommende){which} {weekday}': '{which} {weekday}',
    'kommende[nr] {weekday}': '{weekday} after today',
    '{which} woche,? (am )?{weekday}|{weekday},? (der )?{which} woche': '{which} week {weekday}',
    'übernächste[nr]? woche( (am )?{weekday})?|übernächste[nr] {weekday}': 'week after next {weekday}',
    '{which} {span}': '{which} {span}',
    'ende (de[rs] )?({which} )?{span}': 'end of {which} {span}',
    '{span}ende(?<!wochenende)': 'end of {span}',
    'anfang (de[rs] )?{which} {span}': 'start of {which} {span}',
  },
  times: {
    [`{hour}([.:]{minute})? ?uhr${PERIOD}`]: '{hour}:{minute} {period}',
    [`{hour} uhr {minute}(?![.]| {month})${PERIOD}`]: '{hour}:{minute} {period}',
    '(?=[1-5] |ein|zwei |drei |vier |fünf ){hour} uhr nachts': '{hour}:00 in the morning',
    '{period} (um )?{hour}([.:]{minute})? ?uhr': '{hour}:{minute} {period}',
    [`halb {hourBefore}( uhr)?${PERIOD}`]: '{hourBefore}:30 {period}',
    [`viertel nach {hour}( uhr)?${PERIOD}`]: '{hour}:15 {period}',
    [`(viertel vor|drei ?viertel) {hourBefore}( uhr)?${PERIOD}`]: '{hourBefore}:45 {period}',
    mitternacht: 'midnight',
  },
  typed: {
    'jetzt|sofort': 'now',
    '{shortWeekday}': '{shortWeekday}',
    '({which} )?wochenende': '{which} weekend',
    '{digits}[.](?!\\d)|{nth}': 'the {digits}{nth}th',
    '{place} ({weekday}|(?=werk|arbeits|tag){unit})': '{place} {weekday}{unit}',
    'im {month}( {year})?': 'in {month} {year}',
    'im monat|des monats': 'of the month',
    '(um|gegen) {hour}([.:]{minute})?( uhr)?': '{hour}:{minute}',
    '{period}': '{period}',
    '(?<=(heute|gestern|am|jeden|tag|mittwoch) )morgen': 'in the morning',
    'mes?z': 'cet',
    '{n} ?{unit}': '{n} {unit}',
    '(einer? )?halben? stunde': '30 minutes',
    'anderthalb stunden|eineinhalb stunden': '90 minutes',
    '(einer? )?viertelstunde': '15 minutes',
    'in|innerhalb( von)?|binnen': 'in',
    'vor {n} {unit}': '{n} {unit} ago',
    nach: 'after',
    'vor|vorher|davor|früher': 'before',
    'vortag|tag (davor|vorher)': 'the day before',
    'selben tag': 'on the day',
    'bei fälligkeit': 'at due',
    'bis( spätestens)?|spätestens( bis)?': 'until',
    'am|zum|um|gegen|de[nmr]|fällig': '',
  },
  doubtful: 'august',
  falseFriends: 'mo|di|mi|do|fr|sa|so',
  repeats,
};
