import type { Language } from '../languages/codes.ts';
import { DURATIONS } from '../languages/en/times.ts';
import { TYPED_LEADS } from '../languages/en/typed-dates.ts';
import { readInAnyLanguage } from './phrasebook/translate.ts';
import { firstMatch, respell } from './rules.ts';
import { readTimeOfDay } from './time-of-day.ts';

/** A reminder that counts from the due date: so many minutes before it, or a time of day so many days before. */
export type ReminderOffset = { minutes: number } | { days: number; time: string };

const MINUTE_MS = 60_000;
const DAY_MINUTES = 1440;

function readEnglishLead(text: string): ReminderOffset | undefined {
  const [, span = '', late, clock] =
    /^(.+?) ?(?:(after due)$|before(?: (.+))?$)/.exec(respell(text, TYPED_LEADS)) ?? [];
  const milliseconds = firstMatch(DURATIONS, span, undefined);
  if (milliseconds === undefined) return undefined;
  const minutes = Math.ceil(milliseconds / MINUTE_MS);
  if (!clock) return { minutes: late ? 0 - minutes : minutes };
  const time = minutes % DAY_MINUTES === 0 ? readTimeOfDay(clock) : undefined;
  return time ? { days: minutes / DAY_MINUTES, time } : undefined;
}

export function readLead(phrase: string, language?: Language): ReminderOffset | undefined {
  return readInAnyLanguage(phrase, language, readEnglishLead);
}
