import { after, blank, spanOf } from '../text/patterns.ts';
import { findCalendarDates } from './calendar-dates.ts';
import { findNumbers } from './numbers.ts';
import { findRelativeDates, type Today } from './relative-dates.ts';
import { findTimes } from './times.ts';
import type { Figure } from './types.ts';

const BRACKETED_WEEKDAY = /^ ?\(([月火水木金土日월화수목금토일])\)/;
const RANGE_END =
  /^ ?(?:[-–~〜]|to|and|から|到|至) ?(\d{1,2})(?:st|nd|rd|th|[日号일](?![間간])|(?![\d:%]| ?[a-z月월日일天]))/;

/** Every number, date and time of day in a normalised sentence, in order. */
export function findFigures(text: string, today: Today): Figure[] {
  const dates = findCalendarDates(text);
  let rest = blank(text, dates);
  for (const date of [...dates]) {
    const [reading] = date.date?.readings ?? [];
    const until = reading?.day && RANGE_END.exec(after(rest, date.end));
    if (!until) continue;
    const span = { start: date.end, end: date.end + spanOf(until).end };
    dates.push({ ...date, ...span, text: until[1] ?? '', date: { readings: [{ ...reading, day: Number(until[1]) }] } });
    rest = blank(rest, [span]);
  }
  const relative = findRelativeDates(rest, today);
  rest = blank(rest, relative);
  const times = findTimes(rest);
  const numbers = findNumbers(blank(rest, times), today);
  for (const date of dates) takeWeekday(date, relative, text);
  return [...dates, ...relative, ...times, ...numbers].sort((a, b) => a.start - b.start);
}

/** "Friday 8 January" and 1月8日(金) are one date each. */
function takeWeekday(figure: Figure, relative: Figure[], text: string): void {
  if (!figure.date?.readings[0]?.day) return;
  const letter = BRACKETED_WEEKDAY.exec(after(text, figure.end));
  if (letter) {
    figure.date.weekday = ('月火水木金土日월화수목금토일'.indexOf(letter[1] ?? '') % 7) + 1;
    figure.end += letter[0].length;
  }
  const index = relative.findIndex(({ start, end, date }) => {
    const gap = end <= figure.start ? text.slice(end, figure.start) : text.slice(figure.end, start);
    return date?.weekday && /^[.,、]? ?\(?(?:the )?$/.test(gap);
  });
  const [weekday] = index < 0 ? [] : relative.splice(index, 1);
  if (weekday) {
    figure.date.weekday = weekday.date?.weekday;
    [figure.start, figure.end] = [Math.min(figure.start, weekday.start), Math.max(figure.end, weekday.end)];
  }
  if (letter || weekday) figure.text = text.slice(figure.start, figure.end);
}
