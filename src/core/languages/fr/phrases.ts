import type { Phrasebook } from '../subjects/phrases.ts';
import { words } from './date-words.ts';
import { repeats } from './repeats.ts';

const YEAR = '(,? {year})?';
const THE = "(l[ae] |l')";
const OF_THE = "(du |de la |de l'|de |d')";
const HOURS = ' ?(heures?|h)';
const PERIOD = `${OF_THE}{period}`;

export const phrases: Phrasebook = {
  words,
  dates: {
    // The first day of "du 3 au 5 mai".
    [`(?<=du |les |le )({first}|{digits})(?= (au|et|et le) \\d\\d? {month}${YEAR})`]: '{first}{digits} {month} {year}',
    [`({first}|{day}) {month}${YEAR}`]: '{first}{day} {month} {year}',
    [`({first}|{digits}) {shortMonth}${YEAR}`]: '{first}{digits} {shortMonth} {year}',
    '({month}|{shortMonth}) {digits},? {year}': '{digits} {month}{shortMonth} {year}',
    "fin (de |d')?{month}( {year})?": 'end of {month} {year}',
    '(en )?{month}( {year})?': '{month} {year}',
    '[tq](?=[1-4]){n}( {year})?': 'q{n} {year}',
    '(?!dernier|avant){place} trimestre( {year})?': 'q{place} {year}',
    '(?<=(pour|avant|ici) le )({first}|{digits})(?![.,:/]\\d| ?[%\\d])': 'the {first}{digits}th',
  },
  days: {
    'avant hier': 'day before yesterday',
    hier: 'yesterday',
    "aujourd'hui": 'today',
    demain: 'tomorrow',
    'après demain': 'day after tomorrow',
    'ce(t|tte)? {period}': 'today {period}',
    '(ce )?{weekday}': '{weekday}',
    '{weekday} {which}': '{which} {weekday}',
    '{weekday} (de )?la semaine {which}|(la )?semaine {which},? {weekday}': '{which} week {weekday}',
    [`${THE}?{span} {which}`]: '{which} {span}',
    'ce(tte)? {span}( ci)?': 'this {span}',
    [`fin ${OF_THE}(cette |ce )?{span}( {which})?`]: 'end of {which} {span}',
    [`début ${OF_THE}{span} {which}`]: 'start of {which} {span}',
  },
  times: {
    [`{hour}${HOURS} ?{minute}(?! ?(min|mn))( ${PERIOD})?`]: '{hour}:{minute} {period}',
    [`{hour}${HOURS} ${PERIOD}`]: '{hour}:00 {period}',
    [`(?<=à |vers ){hour}${HOURS} {fraction}( ${PERIOD})?`]: '{hour}:{fraction} {period}',
    [`{hourBefore}${HOURS} moins le quart( ${PERIOD})?`]: '{hourBefore}:45 {period}',
    [`{hourBefore}${HOURS} moins {minutesTo}( ${PERIOD})?`]: '{hourBefore}:{minutesTo} {period}',
    '(?<!après )midi': 'noon',
    'midi {fraction}': '12:{fraction} at lunchtime',
    minuit: 'midnight',
  },
  typed: {
    'maintenant|tout de suite': 'now',
    '{shortWeekday}': '{shortWeekday}',
    '(ce |le )?week ?end( {which})?': '{which} weekend',
    '(?<=le |au |et |les )({first}|{digits})(?! ?h|[:/])': 'the {first}{digits}th',
    '(?<={weekday} ){digits}(?! ?h|[:/])': '{digits}',
    '{place} ({weekday}|(?=jour){unit})': '{place} {weekday}{unit}',
    "(de |d'){month}( {year})?": 'in {month} {year}',
    'du mois': 'of the month',
    'du mois {which}': 'of {which} month',
    [`{hour}${HOURS}`]: '{hour}:00',
    [`(${THE}|du |dans ${THE}|en )?{period}`]: '{period}',
    '{n} ?{unit}': '{n} {unit}',
    '{n} ?h ?{n2}': '{n} hours {n2} minutes',
    '{n} heures? et demie': '{n} hours 30 minutes',
    '(une )?demi heure': '30 minutes',
    "(un )?quart d'heure": '15 minutes',
    "dans|sous|d'ici(?= {n} {unit})": 'in',
    'il y a {n} {unit}': '{n} {unit} ago',
    après: 'after',
    "avant|plus tôt|à l'avance": 'before',
    'la veille': 'the day before',
    'le jour même': 'on the day',
    "à l'échéance": 'at due',
    "jusqu'(à|au)|d'ici( à)?|au plus tard(?!$)": 'until',
    'pour|à|vers|l[ae]|en|au plus tard$': '',
  },
  doubtful: 'mars',
  falseFriends: 'hier|mar|mer|sam|dim|^\\d+ ?h$',
  repeats,
};
