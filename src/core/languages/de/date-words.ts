import type { Phrasebook } from '../subjects/phrases.ts';

const STEMS = 'erst zweit dritt viert fünft sechst siebt acht neunt zehnt elft zwölft'.split(' ');
const TEENS = 'drei vier fünf sech sieb acht neun'.split(' ').map((one) => `${one}zehnt`);
const ONES = 'ein zwei drei vier fünf sechs sieben acht neun'.split(' ');
const TWENTIES = ['zwanzigst', ...ONES.map((one) => `${one}undzwanzigst`), 'dreißigst', 'einunddreißigst'];

export const words: Phrasebook['words'] = {
  month: { january: 'jänner' },
  shortMonth: { march: 'mrz[.]?', september: 'sept[.]?' },
  weekday: { saturday: 'sonnabend' },
  nth: Object.fromEntries([...STEMS, ...TEENS, ...TWENTIES].map((stem, index) => [index + 1, `${stem}e[nrm]?`])),
  which: { this: 'diese[nrms]?', next: '(nächste|kommende)[nrms]?', last: '(letzte|vergangene|vorige)[nrms]?' },
  span: { week: 'woche', month: 'monats?', quarter: 'quartals?', year: 'jahr(es)?' },
  period: {
    'in the morning': 'morgens|früh|vormittags?',
    'at lunchtime': 'mittags?',
    'in the afternoon': 'nachmittags?',
    'in the evening': 'abends?',
    'at night': 'nachts?',
  },
  unit: {
    seconds: 'sekunden?|sek',
    minutes: 'minuten?|min',
    hours: 'stunden?|std|h',
    'business days': '(werk|arbeits)tag(en?)?',
    days: 'tag(en?)?',
    weeks: 'wochen?',
    months: 'monat(en?)?',
    years: 'jahr(en?)?',
  },
  place: {
    '1st': 'erste[nr]?|1[.]',
    '2nd': 'zweite[nr]?|2[.]',
    '3rd': 'dritte[nr]?|3[.]',
    '4th': 'vierte[nr]?|4[.]',
    last: 'letzte[nr]?',
    '2nd last': 'vorletzte[nr]?',
  },
};
