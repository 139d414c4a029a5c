import type { Phrasebook } from '../subjects/phrases.ts';

export const words: Phrasebook['words'] = {
  month: { september: 'setiembre' },
  shortMonth: { september: 'sep[.]?' },
  first: { '1': 'primero|1[.]?(o|ro)' },
  which: { this: 'est[ae]', next: 'próxim[ao]', last: 'pasad[ao]' },
  whichAfter: { next: 'próxim[ao]|que (viene|entra)', last: 'pasad[ao]' },
  span: { week: 'semana', month: 'mes', quarter: 'trimestre', year: 'año' },
  period: { 'in the morning': 'mañana|madrugada', 'in the afternoon': 'tarde', 'at night': 'noche' },
  unit: {
    seconds: 'segundos?',
    minutes: 'minutos?|min',
    hours: 'horas?|h',
    'business days': 'días? (hábil(es)?|laborables?)',
    days: 'días?',
    weeks: 'semanas?',
    months: 'mes(es)?',
    years: 'años?',
  },
  fraction: { '15': 'y cuarto', '30': 'y media' },
  place: {
    '1st': 'primer',
    '2nd': 'segundo',
    '3rd': 'tercer',
    '4th': 'cuarto',
    last: 'último',
    '2nd last': 'penúltimo',
  },
};
