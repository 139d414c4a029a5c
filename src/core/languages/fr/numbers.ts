import { digitsIn } from '../../numbers/digits.ts';
import { counting, type Spelling } from '../../numbers/spelling.ts';

const TEENS = 'dix, onze, douze, treize, quatorze, quinze, seize';
/** Seventy is "sixty-ten", and ninety "four-twenty-ten". */
const teensAfter = (tens: string): string => TEENS.replace(/\w+/g, `${tens} $&`);

export const numbers: Spelling = {
  digits: digitsIn('fr'),
  values: {
    ...counting(
      0,
      1,
      `zéro, un|une, deux, trois, quatre, cinq, six, sept, huit, neuf, ${TEENS}, dix sept, dix huit, dix neuf`,
    ),
    ...counting(
      20,
      10,
      'vingt, trente, quarante, cinquante, soixante, septante, huitante|quatre vingt|quatre vingts, nonante',
    ),
    ...counting(70, 1, teensAfter('soixante')),
    ...counting(90, 1, teensAfter('quatre vingt')),
    'soixante et onze': 71,
  },
  scales: {
    'douzaine|douzaines': 12,
    'cent|cents': 100,
    mille: 1e3,
    'million|millions': 1e6,
    'milliard|milliards': 1e9,
  },
  shortScales: { k: 1e3, 'md|mds': 1e9 },
  suffixes: { m: 1e6 },
  and: 'et',
  andAfterTens: true,
  point: 'virgule',
  andAHalf: 'et demi|et demie',
  halfA: 'un demi|demi',
  weak: 'un|une|neuf|zéro|cents',
};
