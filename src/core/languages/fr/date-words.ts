import type { Phrasebook } from '../subjects/phrases.ts';

export const words: Phrasebook['words'] = {
  shortMonth: { january: 'jan[.]?', february: 'fév[.]?', september: 'sep[.]?' },
  first: { '1': '1 ?er|premier' },
  which: { next: 'prochaine?', last: 'dernier|dernière|passée?' },
  span: { week: 'semaine', month: 'mois', quarter: 'trimestre', year: 'année|an' },
  period: {
    'in the morning': 'matin(ée)?',
    'in the afternoon': 'après midi|aprem',
    'in the evening': 'soir(ée)?',
    'at night': 'nuit',
  },
  unit: {
    seconds: 'secondes?',
    minutes: 'minutes?|min|mn',
    hours: 'heures?|h',
    'business days': 'jours? ouvr(és?|ables?)',
    days: 'jours?',
    weeks: 'semaines?',
    months: 'mois',
    years: 'années?|ans?',
  },
  fraction: { '15': 'et quart', '30': 'et demie?' },
  place: {
    '1st': 'premier|1er',
    '2nd': 'deuxième|2e',
    '3rd': 'troisième|3e',
    '4th': 'quatrième|4e',
    last: 'dernier',
    '2nd last': 'avant dernier',
  },
};
