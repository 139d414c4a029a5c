import { findTimes, hourOfDay } from '../../../../core/dates/index.ts';
import { before } from '../../../../core/spans.ts';
import type { Sentence } from './cues.ts';
import type { Figure } from './types.ts';

export function findClockTimes({ text, language }: Sentence): Figure[] {
  return findTimes(text, language).flatMap(({ start, end, value }): Figure[] => {
    const { hour, minute, period, padded } = value;
    // The offset of an ISO time is no time of day.
    if (hour > 24 || minute > 59 || /:\d\d[+]$/.test(before(text, start, 4))) return [];
    const clock = (period && hour <= 12) || padded ? [(hourOfDay(value) % 24) * 60 + minute] : bothHalves(hour, minute);
    return [{ kind: 'time', start, end, text: text.slice(start, end), values: [], clock }];
  });
}

/** "Three" is 03:00 or 15:00. */
export function bothHalves(hour: number, minute: number): number[] {
  const morning = (hour % 12) * 60 + minute;
  return hour > 12 ? [hour * 60 + minute] : [morning, morning + 720];
}
