import { digitsIn } from '../../numbers/digits.ts';
import { counting, type Spelling } from '../../numbers/spelling.ts';

const HUNDREDS = 'doscient, trescient, cuatrocient, quinient, seiscient, setecient, ochocient, novecient';

export const numbers: Spelling = {
  // Spain writes 1.500,25 and Mexico 1,500.25.
  digits: digitsIn('es', true),
  values: {
    ...counting(0, 1, 'cero, un|uno|una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece'),
    ...counting(14, 1, 'catorce, quince, dieciséis, diecisiete, dieciocho, diecinueve, veinte'),
    ...counting(21, 1, 'veintiún|veintiuno|veintiuna, veintidós, veintitrés, veinticuatro, veinticinco, veintiséis'),
    ...counting(27, 1, 'veintisiete, veintiocho, veintinueve'),
    ...counting(30, 10, 'treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa, cien|ciento'),
    ...counting(200, 100, HUNDREDS.replace(/\w+/g, '$&os|$&as')),
  },
  scales: { 'docena|docenas': 12, mil: 1e3, 'millón|millones': 1e6, 'billón|billones': 1e12 },
  shortScales: { k: 1e3 },
  suffixes: { m: 1e6 },
  and: 'y',
  andAfterTens: true,
  point: 'coma|punto',
  andAHalf: 'y medio|y media',
  halfA: 'medio|media',
  weak: 'un|uno|una|cero',
};
