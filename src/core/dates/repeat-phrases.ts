import type { Language } from '../languages/codes.ts';
import { FROM_COMPLETION, REPEATS, TYPED_REPEATS } from '../languages/en/repeats.ts';
import { readInAnyLanguage } from './phrasebook/translate.ts';
import { firstMatch, halves, respell } from './rules.ts';
import { readTime } from './time-of-day.ts';

interface RepeatPhrase {
  rule: string;
  /** The time of day that the phrase named. */
  time?: string;
  fromCompletion?: boolean;
  /** The first and last day, as English phrases. */
  starting?: string;
  until?: string;
}

const STARTING = '(?: (?:starting(?: on| from)?|from) (.+?))?';
const ENDING = '(?: (?:until|ending(?: on)?) (.+)| (?:for )?(\\d+) times)?';
const WITH_LIMITS = new RegExp(`^(.+?)${STARTING}${ENDING}$`);

function readRuleAndTime(text: string): RepeatPhrase | undefined {
  const plain = firstMatch(REPEATS, text, undefined);
  if (plain) return { rule: plain };
  for (const [left, right] of halves(text)) {
    for (const [ruleText, timeText] of [
      [left, right],
      [right, left],
    ] as const) {
      const rule = firstMatch(REPEATS, ruleText, undefined);
      const clock = rule && readTime(timeText);
      // "Every Monday at midnight" could mean either end of Monday.
      if (clock && (!clock.nextDay || rule === 'FREQ=DAILY')) return { rule, time: clock.time };
    }
  }
  return undefined;
}

/** Reads a whole English phrase as a repeat. */
export function readEnglishRepeat(english: string): RepeatPhrase | undefined {
  const text = english.replace(FROM_COMPLETION, ' ').replace(/ +/g, ' ').trim();
  const fromCompletion = text !== english;
  const [, phrase = '', starting, until, times] = WITH_LIMITS.exec(text) ?? [];
  const respelled = respell(phrase, TYPED_REPEATS);
  // "6 weeks after completion" needs no "every".
  const read = readRuleAndTime(respelled) ?? (fromCompletion ? readRuleAndTime(`every ${respelled}`) : undefined);
  return read && { ...read, rule: times ? `${read.rule};COUNT=${times}` : read.rule, fromCompletion, starting, until };
}

/** Turns "every Monday 09:00" or "jeden Montag" into an RRULE and a time of day. Every word must be understood. */
export function readRepeatPhrase(phrase: string, language?: Language): RepeatPhrase | undefined {
  return readInAnyLanguage(phrase, language, readEnglishRepeat);
}
