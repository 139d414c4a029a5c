import type { Phrasebook } from '../subjects/phrases.ts';
import { words } from './date-words.ts';
import { repeats } from './repeats.ts';

const YEAR = '(,? (del? )?{year})?';
/** "próxima semana" and "semana que viene" */
const which = (noun: string): string => `({which} ${noun}|${noun} {whichAfter})`;
const WHICH = '{which}{whichAfter}';
const PERIOD = ' de la {period}';

export const phrases: Phrasebook = {
  words,
  dates: {
    // The first day of "del 3 al 5 de mayo".
    [`(?<=el |los |días ){digits}(?= (al|y|y el) \\d\\d? de {month}${YEAR})`]: '{digits} {month} {year}',
    [`({first}|{day}) de {month}${YEAR}`]: '{first}{day} {month} {year}',
    [`{digits} (de )?({month}|{shortMonth})${YEAR}`]: '{digits} {month}{shortMonth} {year}',
    '({month}|{shortMonth}) {digits},? (de )?{year}': '{digits} {month}{shortMonth} {year}',
    [`fin(es|al|ales)? de {month}${YEAR}`]: 'end of {month} {year}',
    [`(en )?{month}${YEAR}`]: '{month} {year}',
    [`[tq](?=[1-4]){n}${YEAR}`]: 'q{n} {year}',
    [`(?!último|penúltimo){place} trimestre${YEAR}`]: 'q{place} {year}',
    '(?<=el )día {day}(?! de {month})': 'the {day}th',
  },
  days: {
    'anteayer|antes de ayer|antier': 'day before yesterday',
    ayer: 'yesterday',
    hoy: 'today',
    '(?<!(la|esta|cada|una) )mañana': 'tomorrow',
    'pasado mañana': 'day after tomorrow',
    'esta {period}': 'today {period}',
    '(este )?{weekday}': '{weekday}',
    'próximo {weekday}|{weekday} (próximo|que viene)': '{weekday} after today',
    'pasado {weekday}|{weekday} pasado': 'last {weekday}',
    [`{weekday} de (la )?${which('semana')}|${which('semana')},? el {weekday}`]: `${WHICH} week {weekday}`,
    [which('{span}')]: `${WHICH} {span}`,
    [`fin(es|al|ales)? del? (la )?(${which('{span}')}|{span})(?<!fin(es)? de semana( .+)?)`]: `end of ${WHICH} {span}`,
    [`(principios?|inicios?|comienzos?) del? (la )?${which('{span}')}`]: `start of ${WHICH} {span}`,
  },
  times: {
    [`{hour}([.:]{minute})?${PERIOD}`]: '{hour}:{minute} {period}',
    [`(?<=las? ){hour} {fraction}(${PERIOD})?`]: '{hour}:{fraction} {period}',
    [`(?<=las? ){hour} y {minute}${PERIOD}`]: '{hour}:{minute} {period}',
    [`(?<=las? ){hourBefore} menos (cuarto|quince)(${PERIOD})?`]: '{hourBefore}:45 {period}',
    [`(?<=las? ){hourBefore} menos {minutesTo}(${PERIOD})?`]: '{hourBefore}:{minutesTo} {period}',
    '{hour}:{minute} ?(horas|hrs|hs?)': '{hour}:{minute}',
    '{hour}(:{minute})? ?a[.]? ?m[.]?': '{hour}:{minute} am',
    '{hour}(:{minute})? ?p[.]? ?m[.]?': '{hour}:{minute} pm',
    '(12 del )?mediodía': 'noon',
    medianoche: 'midnight',
  },
  typed: {
    ahora: 'now',
    '{shortWeekday}': '{shortWeekday}',
    [`${which('fin de semana')}|fin de semana`]: `${WHICH} weekend`,
    '{month} {digits}': '{digits} {month}',
    '(?<=el |y |días? )({first}|{digits})(?![:/])': 'the {first}{digits}th',
    '(?<={weekday} ){digits}(?![:/])': '{digits}',
    '{place} ({weekday}|(?=día){unit})': '{place} {weekday}{unit}',
    [`de {month}${YEAR}`]: 'in {month} {year}',
    'del mes': 'of the month',
    [`del? ${which('mes')}`]: `of ${WHICH} month`,
    '(?<=las? ){hour}([.:]{minute}| y {minute})?( en punto| horas)?': '{hour}:{minute}',
    '{hour} ?hs?': '{hour}:00',
    '(por|en|a|de) la {period}': '{period}',
    '{n} ?{unit}': '{n} {unit}',
    '{n} horas? y media': '{n} hours 30 minutes',
    'hora y media': '90 minutes',
    'media hora': '30 minutes',
    '(un )?cuarto de hora': '15 minutes',
    'en|dentro de': 'in',
    'hace {n} {unit}': '{n} {unit} ago',
    'después( del?)?': 'after',
    'antes( del?)?': 'before',
    'día anterior|la víspera': 'the day before',
    'mismo día': 'on the day',
    'al vencer': 'at due',
    'hasta|a más tardar': 'until',
    'para|al?|el|l[ao]s?|sobre': '',
  },
  doubtful: 'julio|abril|mayo|domingo',
  falseFriends: 'ago|mar|dom|^\\d+ ?hs?$',
  repeats,
};
