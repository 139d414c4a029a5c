/** Which days an RRULE falls on. Days are whole numbers, counted from 1 January 1970. */

export const DAY_MS = 86_400_000;
const CODES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];

export type RuleParts = Partial<Record<string, string>>;

export const numbersOf = (list?: string): number[] | undefined =>
  list ? [...new Set(list.split(',').map(Number))].sort((a, b) => a - b) : undefined;
export const modulo = (value: number, by: number): number => ((value % by) + by) % by;
/** 0 for Monday. */
const weekdayOf = (day: number): number => modulo(day + 3, 7);
/** Months are counted from January of the year 0. */
export const firstDayOf = (month: number): number => Date.UTC(Math.floor(month / 12), month % 12) / DAY_MS;

export function monthOf(day: number): number {
  const date = new Date(day * DAY_MS);
  return date.getUTCFullYear() * 12 + date.getUTCMonth();
}

export function weekStart(day: number, { WKST = 'MO' }: RuleParts): number {
  return day - modulo(weekdayOf(day) - CODES.indexOf(WKST), 7);
}

/** Week 1 is the first with four days in the year. */
export function firstWeekOf(year: number, parts: RuleParts): number {
  return weekStart(firstDayOf(year * 12) + 3, parts);
}

/** Whether a set holds the place of `index` among `length`, counted from 1 at the start or from -1 at the end. */
const holds = (places: Set<number>, index: number, length: number): boolean =>
  places.has(index + 1) || places.has(index - length);

/** What the rule leaves open is taken from its first day. */
function completed(parts: RuleParts, start: number): RuleParts {
  const { FREQ, BYDAY, BYMONTHDAY, BYYEARDAY, BYWEEKNO } = parts;
  if (BYDAY || BYMONTHDAY || BYYEARDAY || FREQ === 'DAILY' || FREQ === 'HOURLY') return parts;
  if (FREQ === 'WEEKLY' || BYWEEKNO) return { ...parts, BYDAY: CODES[weekdayOf(start)] };
  const month = monthOf(start);
  return {
    ...(FREQ === 'YEARLY' && { BYMONTH: String((month % 12) + 1) }),
    ...parts,
    BYMONTHDAY: String(start - firstDayOf(month) + 1),
  };
}

/** A function that lists the rule's days from `first` up to `end`, and says how many it had to look at. */
export function dayLister(
  given: RuleParts,
  start: number,
): (first: number, end: number) => { days: number[]; examined: number } {
  const parts = completed(given, start);
  const [months, dates, yearDays, weeks] = ['BYMONTH', 'BYMONTHDAY', 'BYYEARDAY', 'BYWEEKNO'].map((name) =>
    parts[name] ? new Set(numbersOf(parts[name])) : undefined,
  );
  // For each weekday, its places in the month or year; 0 stands for all of them.
  const places = CODES.map(
    (code) =>
      new Set(
        (parts.BYDAY?.split(',') ?? [code])
          .filter((each) => each.endsWith(code))
          .map((each) => Number(each.slice(0, -2))),
      ),
  );
  const countsInYear = parts.FREQ === 'YEARLY' && !months;
  const latestDate = Math.max(...(dates ?? [0]));

  function monthFacts(month: number): {
    month: number;
    from: number;
    to: number;
    yearFrom: number;
    yearTo: number;
    weekOnes: number[];
  } {
    const year = Math.floor(month / 12);
    const weekOnes = weeks ? [-1, 0, 1, 2].map((ahead) => firstWeekOf(year + ahead, parts)) : [];
    return {
      month,
      from: firstDayOf(month),
      to: firstDayOf(month + 1),
      yearFrom: firstDayOf(year * 12),
      yearTo: firstDayOf(year * 12 + 12),
      weekOnes,
    };
  }
  let facts = monthFacts(monthOf(start));

  function matches(day: number): boolean {
    const { from, to, yearFrom, yearTo, weekOnes } = facts;
    if (dates && !holds(dates, day - from, to - from)) return false;
    if (yearDays && !holds(yearDays, day - yearFrom, yearTo - yearFrom)) return false;
    if (weeks) {
      const next = weekOnes.findIndex((weekOne) => weekOne > day);
      const [own, following] = [weekOnes[next - 1] as number, weekOnes[next] as number];
      if (!holds(weeks, Math.floor((day - own) / 7), (following - own) / 7)) return false;
    }
    const own = places[weekdayOf(day)] as Set<number>;
    const [earlier, later] = countsInYear ? [day - yearFrom, yearTo - day] : [day - from, to - day];
    return own.has(0) || own.has(Math.floor(earlier / 7) + 1) || own.has(-Math.ceil(later / 7));
  }

  return (first, end) => {
    const days: number[] = [];
    let examined = 0;
    for (let day = first; day < end; day++, examined++) {
      if (day < facts.from || day >= facts.to) facts = monthFacts(monthOf(day));
      if (months && !months.has((facts.month % 12) + 1)) day = facts.to - 1;
      else {
        if (matches(day)) days.push(day);
        const isMissingDate = day === facts.to - 1 && latestDate > facts.to - facts.from;
        if (isMissingDate && parts.SKIP === 'BACKWARD' && days.at(-1) !== day) days.push(day);
        if (isMissingDate && parts.SKIP === 'FORWARD') days.push(day + 1);
      }
    }
    return { days, examined };
  };
}
