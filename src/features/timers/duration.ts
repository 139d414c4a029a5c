import { LRUCache } from 'lru-cache';
import type { Language } from '../../core/languages/codes.ts';
import { DAY, HOUR, MINUTE } from '../../platform/clock.ts';

const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
  ['second', 1],
] as const;

const formats = new LRUCache<string, Intl.NumberFormat>({
  max: 50,
  memoMethod(key): Intl.NumberFormat {
    const [language, unit] = key.split(' ');
    return new Intl.NumberFormat(language, { style: 'unit', unit });
  },
});

/** The two largest units, as in "1 hr 5 min". */
export function describeDuration(seconds: number, language: Language = 'en'): string {
  const format = (count: number, unit: string): string => formats.memo(`${language} ${unit}`).format(count);
  const largest = UNITS.findIndex(([, size]) => seconds >= size);
  if (largest < 0) return format(0, 'second');
  let left = seconds;
  return UNITS.slice(largest, largest + 2)
    .flatMap(([unit, size]) => {
      const count = Math.floor(left / size);
      left %= size;
      return count ? [format(count, unit)] : [];
    })
    .join(' ');
}
