import { Temporal } from 'temporal-polyfill';
import { AppError } from '../errors.ts';
import type { Language } from '../languages/codes.ts';
import { SHORT_DURATIONS, TYPED_TIMES } from '../languages/en/times.ts';
import { findEnglishTimes } from './find.ts';
import { readInAnyLanguage } from './phrasebook/translate.ts';
import { fillingAll, firstMatch, respell } from './rules.ts';
import { hourOfDay } from './written-time.ts';

export interface TimeOfDay {
  /** `HH:MM:SS`. */
  time: string;
  /** Midnight, and the small hours of "tonight", belong to the next date. */
  nextDay: boolean;
}

/** Reads a whole English phrase as a time of day. */
export function readTime(phrase: string): TimeOfDay | undefined {
  const text = respell(phrase, TYPED_TIMES);
  const written = fillingAll(text, findEnglishTimes(text));
  if (!written) return undefined;
  const { minute, second, period, padded } = written;
  const hour = hourOfDay(written);
  // Nobody means 03:00 by "at 3", and reading it as 15:00 would be a guess. Seconds mark a machine's 24-hour clock.
  if (!period && !padded && second === undefined && hour >= 1 && hour <= 6 && minute < 60) {
    const minutes = String(minute).padStart(2, '0');
    throw new AppError('ambiguous_date', 'could be in the morning or the afternoon.', {
      fix: `Add am or pm, or write 0${hour}:${minutes} or ${hour + 12}:${minutes}.`,
    });
  }
  const nextDay = hour >= 24 && hour < 30;
  const time = Temporal.PlainTime.from({ hour: nextDay ? hour - 24 : hour, minute, second }, { overflow: 'reject' });
  return { time: time.toString(), nextDay };
}

/** `HH:MM:SS` for a phrase that is only a time within its own day. */
export function readTimeOfDay(phrase: string, language?: Language): string | undefined {
  try {
    const read = readInAnyLanguage(phrase, language, readTime);
    return read && !read.nextDay ? read.time : undefined;
  } catch (error) {
    if (error instanceof AppError || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Reads a whole English phrase such as "in 20 minutes" as milliseconds from now. */
export function readDelay(text: string): number | undefined {
  if (text === 'now') return 0;
  const [, after, before] = /^(?:with)?in (.+)|^(.+?) ?(?:from now|later)$/.exec(text) ?? [];
  return firstMatch(SHORT_DURATIONS, after ?? before ?? '', undefined);
}
