import { LANGUAGES, type Language, onFirstUse } from '../languages/codes.ts';
import { WEEKDAY } from '../languages/en/date-words.ts';
import { fold, hasOwnScript } from '../languages/letters.ts';
import type { PartialDay } from './calendar.ts';
import { findCalendarDates } from './find.ts';
import { partsIn } from './phrasebook/parts.ts';

const LONGEST_LINE = 200;
const HAS_YEAR = /(?:19|20)\d\d|\p{sc=Han}/u;

/** `YYYY-MM-DD`, if year, month and day are all known and such a day exists. */
export function toIso({ year, month, day }: PartialDay = {}): string | undefined {
  if (!year || !month || !day) return undefined;
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined;
}

/**
 * The first date with a year in a heading or a file's name, in any language, and the text before it and its weekday.
 * 01/02/2026 could be either of two days, so it gives none unless `language` settles that.
 */
export function findFullDate(line: string, language: Language = 'en'): { day: string; before: string } | null {
  // Full-width digits and marks, each to one character so that offsets hold.
  const text = line.slice(0, LONGEST_LINE).replace(/[\uff0d-\uff19\u00a0\u202fº]/g, (wide) => wide.normalize('NFKC'));
  if (!HAS_YEAR.test(text)) return null;
  for (const wording of new Set([language, ...LANGUAGES])) {
    for (const { start, value } of findCalendarDates(text, language, [wording]).sort((a, b) => a.start - b.start)) {
      const day = value.length === 1 && toIso(value[0]);
      if (day) return { day, before: withoutWeekday(line.slice(0, start)) };
    }
  }
  return null;
}

/** Short names need their point in all but English, since "do" and "so" are words. */
const weekdayAtEnd = onFirstUse((language: Language): RegExp => {
  const parts = language === 'en' ? undefined : partsIn(language);
  const names = parts ? `${parts.weekday?.pattern}|(?:${parts.shortWeekday?.pattern})(?<=[.])` : WEEKDAY;
  return new RegExp(`(?<![a-z])(?:${names})[.,]{0,2}\\s?(?:le |el |den )?$`);
});

function withoutWeekday(text: string): string {
  const folded = fold(text);
  const language = text ? LANGUAGES.find((each) => !hasOwnScript(each) && weekdayAtEnd(each).test(folded)) : undefined;
  return text.slice(0, language && folded.search(weekdayAtEnd(language))).trim();
}
