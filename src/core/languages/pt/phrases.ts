import type { Phrasebook } from '../subjects/phrases.ts';
import { words } from './date-words.ts';
import { repeats } from './repeats.ts';

const YEAR = '(,? (de )?{year})?';
/** "próxima semana" and "semana que vem" */
const which = (noun: string): string => `({which} ${noun}|${noun} {whichAfter})`;
const WHICH = '{which}{whichAfter}';
const PERIOD = ' da {period}';
/** Segunda is also "second", and quinta "fifth". */
const NO_NOUN = '(?! (vez|fase|etapa|parte|opção|versão|semana|quinzena|reunião|rodada))';

export const phrases: Phrasebook = {
  words,
  dates: {
    // The first day of "de 3 a 5 de maio".
    [`(?<=de |entre |dias ){digits}(?= (a|e|até) \\d\\d? de {month}${YEAR})`]: '{digits} {month} {year}',
    [`(dia )?({first}|{day}) de {month}${YEAR}`]: '{first}{day} {month} {year}',
    [`(dia )?{digits}( de | |/)({month}|{shortMonth})${YEAR}`]: '{digits} {month}{shortMonth} {year}',
    '({month}|{shortMonth}) {digits},? (de )?{year}': '{digits} {month}{shortMonth} {year}',
    [`(fim|fins|final) de {month}${YEAR}`]: 'end of {month} {year}',
    [`(em )?{month}${YEAR}`]: '{month} {year}',
    [`[tq](?=[1-4]){n}${YEAR}`]: 'q{n} {year}',
    [`(?!últim|penúltim|quint){place} trimestre${YEAR}`]: 'q{place} {year}',
    '(?<=^|o |até |, |mos )dia ({first}|{day})(?! de {month}|[/:])': 'the {first}{day}th',
  },
  days: {
    anteontem: 'day before yesterday',
    ontem: 'yesterday',
    hoje: 'today',
    amanhã: 'tomorrow',
    'depois de amanhã': 'day after tomorrow',
    'n?esta {period}': 'today {period}',
    [`(até |n?est[ae] |n[ao] )?{weekday}${NO_NOUN}`]: '{weekday}',
    '(n[ao] )?(próxim[ao] {weekday}|{weekday} que vem)': '{weekday} after today',
    '(n[ao] )?{weekday} passad[ao]': 'last {weekday}',
    [`(até |n[ao] )?{weekday} (d[ae] )?${which('semana')}|${which('semana')},? n[ao] {weekday}`]: `${WHICH} week {weekday}`,
    [which('{span}')]: `${WHICH} {span}`,
    [`(fim|final) (d[ao] )?(${which('{span}')}|{span})|(fim|final) de (?!semana){span}`]: `end of ${WHICH} {span}`,
    [`(início|começo) d[ao] ${which('{span}')}`]: `start of ${WHICH} {span}`,
  },
  times: {
    [`{hour}( ?(horas?|h))?(:?{minute})?${PERIOD}`]: '{hour}:{minute} {period}',
    '{hour}h{minute}(min)?|{hour}:{minute} ?(horas|hs?)': '{hour}:{minute}',
    [`(?<=às? |das ){hour}( horas?)? e meia(${PERIOD})?`]: '{hour}:30 {period}',
    [`(?<=às? |das ){hour}( horas?)? e {minute}${PERIOD}`]: '{hour}:{minute} {period}',
    'meio dia': 'noon',
    'meio dia e meia': '12:30 at lunchtime',
    'meia noite': 'midnight',
  },
  typed: {
    agora: 'now',
    '{shortWeekday}': '{shortWeekday}',
    [`${which('(fim|final) de semana')}|(fim|final) de semana`]: `${WHICH} weekend`,
    '(dias? |(?<=e ))({first}|{day})(?![:/])': 'the {first}{day}th',
    'dia(?= \\d+/)': '',
    '(?<={weekday} ){digits}(?![:/]| ?h)': '{digits}',
    '{place} ({weekday}|(?=dia){unit})': '{place} {weekday}{unit}',
    [`de {month}${YEAR}`]: 'in {month} {year}',
    'do mês': 'of the month',
    [`(do )?${which('mês')}`]: `of ${WHICH} month`,
    '(?<=às? |pelas ){hour}( e {minute})?|{hour} ?(horas?|hs?)': '{hour}:{minute}',
    '(de|à|pela|da|na) {period}': '{period}',
    cedo: 'in the morning',
    '{n} ?{unit}': '{n} {unit}',
    '{n} ?h ?{n2}': '{n} hours {n2} minutes',
    '{n} horas? e meia': '{n} hours 30 minutes',
    'meia hora': '30 minutes',
    'em|dentro de|daqui( a)?': 'in',
    'há {n} {unit}|{n} {unit} atrás': '{n} {unit} ago',
    'depois( d[eoa])?|após': 'after',
    'antes( d[eoa]s?)?': 'before',
    'dia anterior|véspera': 'the day before',
    'mesmo dia': 'on the day',
    'no vencimento': 'at due',
    'até|no máximo até': 'until',
    'para|pra|n?[ao]s?|ao|pelas': '',
  },
  doubtful: 'março|(n[ao] )?(segunda|quarta|quinta|sexta)',
  falseFriends: 'ago|out|set|mar|dom|sex|ter|seg|^\\d+ ?hs?$',
  repeats,
};
