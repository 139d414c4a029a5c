import { AppError } from '../errors.ts';
import { CALENDAR_DATES } from '../languages/en/calendar-dates.ts';
import {
  COUNT,
  count,
  MONTH,
  relativeUnit,
  unitsAhead,
  WEEKDAY,
  weekday,
  withoutGroups,
} from '../languages/en/date-words.ts';
import { DAYS, shift, UNIT } from '../languages/en/days.ts';
import { calendarDay, type Day, type DayContext, type DayRule } from './calendar.ts';
import { numericDates } from './numeric-dates.ts';
import { fillingAll, findAll, firstMatch, wholePhrase } from './rules.ts';

export const DAY_OR_MONTH_FIRST = 'could have the day or the month first.';

/** "Jan 8" or 1/8/2027, by the rules that also find it in running text. */
function readCalendarDate(phrase: string, context: DayContext): Day | undefined {
  const { language = 'en', order, needsYear } = context;
  const text = phrase.replace(/^the /, '');
  // A file may come from anywhere, whatever its owner speaks.
  const rules = [...numericDates(needsYear ? 'en' : language, order), ...CALENDAR_DATES];
  const [{ year, month, day } = {}, otherReading] = fillingAll(text, findAll(rules, text)) ?? [];
  if (month === undefined || day === undefined) return undefined;
  const read = calendarDay(context, year, month, day);
  if (!otherReading) return read;
  throw new AppError('ambiguous_date', DAY_OR_MONTH_FIRST, { fix: 'Write it as YYYY-MM-DD, or name the month.' });
}

function withWeekday(date = '', name = '', context: DayContext): Day | undefined {
  const day = readDayPhrase(date, context);
  if (!day || day.dayOfWeek === weekday(name)) return day;
  throw new AppError('invalid_date', `names two days: ${day} is a ${day.toLocaleString('en', { weekday: 'long' })}.`, {
    fix: 'Give the date or the weekday alone.',
  });
}

const WITH_DIGITS = '(.*\\d.*?)';

/** Phrases that hold another day. */
const COMPOUND_DAYS: DayRule[] = [
  // two weeks after 1 March, the day before yesterday
  [
    wholePhrase(`(?:(?:in )?${COUNT} |the )?${UNIT} (after|from|on|before) (.+)`),
    ([n = '1', unit, side, date = ''], context) => {
      const day = readDayPhrase(date, context);
      return day && shift(day, side === 'before' ? -count(n) : count(n), unit);
    },
  ],
  // 8 March next year
  [
    wholePhrase(`(.*${withoutGroups(MONTH)}.*?) (?:of )?${relativeUnit('year')}`),
    ([date, year], context) => readDayPhrase(`${date} ${context.today.year + unitsAhead(year)}`, context),
  ],
  // A weekday beside a date must agree with it: Fri 8 Jan, 8 Jan (Fri)
  [wholePhrase(`${WEEKDAY} ${WITH_DIGITS}`), ([name, date], context) => withWeekday(date, name, context)],
  [wholePhrase(`${WITH_DIGITS}(?: | ?\\()${WEEKDAY}\\)?`), ([date, name], context) => withWeekday(date, name, context)],
];

/** Reads a whole English phrase as a day. */
export function readDayPhrase(text: string, context: DayContext): Day | undefined {
  return firstMatch(DAYS, text, context) ?? readCalendarDate(text, context) ?? firstMatch(COMPOUND_DAYS, text, context);
}
