import { weekdaysFrom } from '../en/date-words.ts';
import type { Phrasebook } from '../subjects/phrases.ts';

export const words: Phrasebook['words'] = {
  weekday: weekdaysFrom(['segunda', 'terça', 'quarta', 'quinta', 'sexta']),
  weekdays: weekdaysFrom(
    ['segunda', 'terça', 'quarta', 'quinta', 'sexta', 'sábado', 'domingo'],
    (name) => `${name}s( feiras)?`,
  ),
  first: { '1': 'primeiro|1[.]?o' },
  which: { this: '[nd]?es[ts][ae]', next: 'próxim[ao]' },
  whichAfter: { next: 'que vem', last: 'passad[ao]' },
  span: { week: 'semana', month: 'mês', quarter: 'trimestre', year: 'ano' },
  period: { 'in the morning': 'manhã|madrugada', 'in the afternoon': 'tarde', 'at night': 'noite' },
  unit: {
    seconds: 'segundos?',
    minutes: 'minutos?|min',
    hours: 'horas?|h',
    'business days': 'dias? (útil|úteis)',
    days: 'dias?',
    weeks: 'semanas?',
    months: 'meses|mês',
    years: 'anos?',
  },
  place: {
    '1st': 'primeir[oa]',
    '2nd': 'segund[oa]',
    '3rd': 'terceir[oa]',
    '4th': 'quart[oa]',
    '5th': 'quint[oa]',
    last: 'últim[oa]',
    '2nd last': 'penúltim[oa]',
  },
};
