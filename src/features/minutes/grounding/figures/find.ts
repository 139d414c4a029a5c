import { findBracketedWeekday, findCalendarDates } from '../../../../core/dates/index.ts';
import type { Language } from '../../../../core/languages/index.ts';
import { fold } from '../../../../core/languages/letters.ts';
import { after, blank, type Span } from '../../../../core/spans.ts';
import { cuesFor, type Sentence } from './cues.ts';
import { findNumbers } from './numbers.ts';
import { findRelativeDates, type Today } from './relative-dates.ts';
import { findClockTimes } from './times.ts';
import type { Figure } from './types.ts';

/** Every number, date and time of day in a normalised sentence in `language`, in order. */
export function findFigures(text: string, today: Today, language: Language = 'en'): Figure[] {
  let rest: Sentence = { text, folded: fold(text), language, cues: cuesFor(text, language), today };
  const take = (figures: Figure[]): Figure[] => {
    if (figures.length > 0) rest = without(rest, figures);
    return figures;
  };
  const dates = take(calendarDates(rest));
  dates.push(...take(dates.flatMap((date) => rangeEnd(date, rest))));
  const relative = take(findRelativeDates(rest));
  const times = take(findClockTimes(rest));
  const numbers = findNumbers(rest);
  for (const date of dates) takeWeekday(date, relative, text, language);
  return [...dates, ...relative, ...times, ...numbers].sort((a, b) => a.start - b.start);
}

function without(sentence: Sentence, spans: Span[]): Sentence {
  return { ...sentence, text: blank(sentence.text, spans), folded: blank(sentence.folded, spans) };
}

function calendarDates({ text, language }: Sentence): Figure[] {
  return findCalendarDates(text, language).map(({ start, end, value: readings, doubtful }) => ({
    kind: 'date',
    start,
    end,
    text: text.slice(start, end).replace(/(?<=\d)T$/, ''),
    values: readings[0]?.month ? [] : readings.flatMap(({ day }) => day ?? []),
    date: { readings },
    weak: doubtful,
  }));
}

/** The 10 of "8 January to 10th" and "January 8-10", which is in the same month. */
function rangeEnd(date: Figure, { folded, cues }: Sentence): Figure[] {
  const [reading] = date.date?.readings ?? [];
  const [matched = '', gap = '', day = '', suffix] =
    /^(\D{1,6})(\d{1,2})(?![\d:%])(st|nd|rd|th)?/.exec(after(folded, date.end)) ?? [];
  if (!reading?.day || !cues.fills('range', gap)) return [];
  const right = after(folded, date.end + matched.length);
  const mark = suffix ? '' : cues.follows('dayMark', right);
  if (mark === undefined && (/^ ?[a-z]/.test(right) || cues.unit.pattern.test(right))) return [];
  const end = date.end + matched.length + (mark?.length ?? 0);
  return [{ ...date, start: date.end, end, text: day, date: { readings: [{ ...reading, day: Number(day) }] } }];
}

/** "Friday 8 January" and "8 January (Fri)" are one date each. */
function takeWeekday(figure: Figure, relative: Figure[], text: string, language: Language): void {
  if (!figure.date?.readings[0]?.day) return;
  const bracketed = findBracketedWeekday(after(text, figure.end), language);
  if (bracketed) {
    figure.date.weekday = bracketed.value;
    figure.end += bracketed.end;
  }
  const index = relative.findIndex(({ start, end, date }) => {
    const gap = end <= figure.start ? text.slice(end, figure.start) : text.slice(figure.end, start);
    // An article may stand between them.
    return date?.weekday && /^[.,\u3001]? ?\(?(?:(?:the|den|le|el) )?$/.test(gap);
  });
  const [weekday] = index < 0 ? [] : relative.splice(index, 1);
  if (weekday) {
    figure.date.weekday = weekday.date?.weekday;
    [figure.start, figure.end] = [Math.min(figure.start, weekday.start), Math.max(figure.end, weekday.end)];
  }
  if (bracketed || weekday) figure.text = text.slice(figure.start, figure.end);
}
