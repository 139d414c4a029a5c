import { countersOf } from '../counters.ts';
import { hanNumbers } from '../zh/han-numerals.ts';
import { figures } from './figures.ts';

export const numbers = hanNumbers(countersOf(figures));
