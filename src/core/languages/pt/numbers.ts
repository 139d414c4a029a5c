import { digitsIn } from '../../numbers/digits.ts';
import { counting, type Spelling } from '../../numbers/spelling.ts';

const HUNDREDS = 'duzent, trezent, quatrocent, quinhent, seiscent, setecent, oitocent, novecent';

export const numbers: Spelling = {
  digits: digitsIn('pt'),
  values: {
    ...counting(0, 1, 'zero, um|uma, dois|duas, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze'),
    ...counting(
      14,
      1,
      'catorze|quatorze, quinze, dezesseis|dezasseis, dezessete|dezassete, dezoito, dezenove|dezanove',
    ),
    ...counting(20, 10, 'vinte, trinta, quarenta, cinquenta, sessenta, setenta, oitenta, noventa, cem|cento'),
    ...counting(200, 100, HUNDREDS.replace(/\w+/g, '$&os|$&as')),
  },
  scales: { 'dúzia|dúzias': 12, mil: 1e3, 'milhão|milhões': 1e6, 'bilhão|bilhões': 1e9, 'trilhão|trilhões': 1e12 },
  shortScales: { k: 1e3, mi: 1e6, bi: 1e9 },
  suffixes: { m: 1e6 },
  and: 'e',
  andAfterTens: true,
  point: 'vírgula',
  andAHalf: 'e meio|e meia',
  halfA: 'meio|meia',
  weak: 'um|uma|zero',
};
