import { LRUCache } from 'lru-cache';
import type { When } from './read.ts';

const formats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 50,
  memoMethod: (language) =>
    new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, { dateStyle: 'full', timeZone: 'UTC' }),
});

/** Echoes what was understood, weekday included, so that a person can spot a misreading. */
export function describeWhen(when: When, language = 'en'): string {
  // Versions of ICU disagree on the comma after the weekday.
  const day = formats.memo(language).format(Date.parse(when.day)).replace(',', '');
  return when.kind === 'day' ? day : `${day} ${when.iso.slice(11, 16)} (UTC${when.iso.slice(19)})`;
}
