import { digitsIn } from '../../numbers/digits.ts';
import { counting, type Spelling } from '../../numbers/spelling.ts';

const ONES = counting(1, 1, 'ein, zwei, drei, vier, fünf, sechs, sieben, acht, neun');
const TENS = counting(20, 10, 'zwanzig, dreißig, vierzig, fünfzig, sechzig, siebzig, achtzig, neunzig');
/** The ones come first: "einundzwanzig". */
const BETWEEN_TENS = Object.entries(TENS).flatMap(([ten, tens]) =>
  Object.entries(ONES).map(([one, ones]) => [`${one}und${ten}`, tens + ones]),
);

export const numbers: Spelling = {
  digits: digitsIn('de'),
  values: {
    ...ONES,
    ...counting(10, 1, 'zehn, elf, zwölf, dreizehn, vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn'),
    ...TENS,
    ...Object.fromEntries(BETWEEN_TENS),
    null: 0,
    'eins|eine|einen|einem|einer': 1,
    anderthalb: 1.5,
    zwo: 2,
  },
  scales: {
    dutzend: 12,
    hundert: 100,
    tausend: 1e3,
    'million|millionen': 1e6,
    'milliarde|milliarden': 1e9,
    'billion|billionen': 1e12,
  },
  shortScales: { 'k|tsd': 1e3, mio: 1e6, mrd: 1e9 },
  and: 'und',
  compounds: true,
  point: 'komma',
  andAHalf: 'einhalb',
  halfA: 'eine halbe|einer halben|halbe|halben',
  weak: 'ein|eins|eine|einen|einem|einer|null',
};
