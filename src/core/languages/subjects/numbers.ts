import { spelledNumbers } from '../../numbers/spelled.ts';
import type { Spelling } from '../../numbers/spelling.ts';
import type { NumberReader } from '../../numbers/types.ts';
import { type InEveryLanguage, type Language, onFirstUse } from '../codes.ts';
import { numbers as de } from '../de/numbers.ts';
import { numbers as en } from '../en/numbers.ts';
import { numbers as es } from '../es/numbers.ts';
import { numbers as fr } from '../fr/numbers.ts';
import { numbers as ja } from '../ja/numbers.ts';
import { numbers as ko } from '../ko/numbers.ts';
import { numbers as pt } from '../pt/numbers.ts';
import { numbers as zh } from '../zh/numbers.ts';

/** A table of number words, or a reader where numbers are not spelt in Latin letters. */
const NUMBERS: InEveryLanguage<Spelling | NumberReader> = { en, ja, ko, zh, de, fr, es, pt };

export const numbersIn = onFirstUse((language: Language): NumberReader => {
  const numbers = NUMBERS[language];
  return 'find' in numbers ? numbers : spelledNumbers(numbers);
});
