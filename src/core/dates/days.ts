import { AppError } from '../errors.ts';
import type { Day, DayContext } from './calendar.ts';
import { cjkDays } from './days-cjk.ts';
import { englishDays, numericDays } from './days-english.ts';
import { CJK_WEEKDAY, firstMatch, WEEKDAY, weekday, whole } from './words.ts';

const RULES = [...numericDays, ...englishDays, ...cjkDays];
const WEEKDAY_FIRST = whole(`${WEEKDAY} (?<date>.*\\d.*)`);
const WEEKDAY_LAST = whole(
  `(?<date>.*\\d.*?) ?(?:\\((?:${WEEKDAY}|${CJK_WEEKDAY}|([月火水木金土日월화수목금토일]))\\)|${CJK_WEEKDAY})`,
);

/** Reads a whole phrase as a day. A weekday beside a date, as in "Fri 8 Jan" or 1月8日(金), must agree with it. */
export function readDayPhrase(text: string, context: DayContext): Day | undefined {
  const plain = firstMatch(RULES, text, context);
  if (plain) return plain;
  const match = WEEKDAY_FIRST.exec(text) ?? WEEKDAY_LAST.exec(text);
  const date = match?.groups?.date;
  // Only Japanese, Korean and Chinese write 1/8(金), and they put the month first.
  const day = date && firstMatch(RULES, date, /\P{ASCII}/u.test(text) ? { ...context, language: 'ja' } : context);
  if (!day) return undefined;
  if (day.dayOfWeek === weekday(match.slice(1).find((group) => group && group !== date))) return day;
  throw new AppError('invalid_date', `names two days: ${day} is a ${day.toLocaleString('en', { weekday: 'long' })}.`, {
    fix: 'Give the date or the weekday alone.',
  });
}
