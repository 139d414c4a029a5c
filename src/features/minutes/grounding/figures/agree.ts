import { complete, toIso, weekdayOf } from './days.ts';
import type { Today } from './relative-dates.ts';
import type { DateValue, Day, Figure } from './types.ts';
import { conversion } from './units.ts';

const FORTNIGHT = 14 * 86_400_000;

/** Whether what was said means the figure that the draft claims. The claim may say less than the source, never more. */
export function agrees(claimed: Figure, said: Figure, today: Today): boolean {
  if (claimed.version) return claimed.version === (said.version ?? `${said.text.replace(/^v/i, '')}.0`);
  if (claimed.date && said.date && datesAgree(claimed.date, said.date, today)) return true;
  if (claimed.clock && said.clock && (claimed.kind === 'time' || said.kind === 'time')) {
    if (claimed.clock.some((minute) => said.clock?.includes(minute))) return true;
  }
  if (claimed.kind === 'date' && said.kind === 'number' && (said.unit || said.noun) && !said.date) return false;
  const factor = conversion(said.unit, claimed.unit);
  const values = valuesIn(claimed.unit, said);
  return factor !== undefined && values.some((value) => claimed.values.some((own) => same(own, value * factor)));
}

/** "Half" is 0.5 of anything, but 50 only in per cent. */
function valuesIn(unit: string | undefined, { values, weak }: Figure): number[] {
  const fractions = weak && unit && unit !== 'percent' ? values.filter((value) => value > 0 && value < 1) : [];
  return fractions.length > 0 ? fractions : values;
}

export function same(a: number, b: number): boolean {
  return Math.abs(a - b) <= Math.abs(a) * 1e-12;
}

/** Whether one could stand in the other's place: two prices could, a price and a duration could not. */
export function comparable(a: Figure, b: Figure): boolean {
  if (isYear(a) && isYear(b)) return a.date?.relative === b.date?.relative;
  if (a.kind !== b.kind || Boolean(a.version) !== Boolean(b.version)) return false;
  if (a.kind === 'date') return isYear(a) === isYear(b);
  return conversion(a.unit, b.unit) !== undefined && !(a.unit && !b.unit && b.noun) && !(b.unit && !a.unit && a.noun);
}

function isYear({ date }: Figure): boolean {
  const [reading] = date?.readings ?? [];
  return Boolean(reading?.year && !reading.month && !reading.quarter);
}

function datesAgree(claimed: DateValue, said: DateValue, today: Today): boolean {
  const [own, other] = [claimed.readings, said.readings];
  const differ = (a: Day): boolean => other.every((b) => a.day && b.day && a.day !== b.day);
  if (!claimed.relative && !said.relative && !claimed.weekday && own.every(differ)) return false;
  const sameCalendar = today !== null || claimed.relative === said.relative;
  const saidDays = said.readings.flatMap((day) => complete(day, today));
  if (claimed.anyWeek) {
    const first = sameCalendar || !said.relative ? toIso(saidDays[0]) : undefined;
    // "Monday" is no way to speak of a day that is weeks away.
    const distant = today && first && Math.abs(Date.parse(first) - Date.parse(today)) > FORTNIGHT;
    const weekday =
      said.weekday ?? (first && !distant && !said.period && (today || !said.relative) ? weekdayOf(first) : undefined);
    return claimed.weekday === weekday;
  }
  if (claimed.relative && claimed.weekday && said.anyWeek) return claimed.weekday === said.weekday;
  if (!sameCalendar) {
    // With no meeting day to count from, "Friday" backs any date that is a Friday.
    const full = toIso(claimed.readings[0]);
    const weekday = claimed.weekday ?? (full && !claimed.relative ? weekdayOf(full) : undefined);
    return weekday !== undefined && weekday === said.weekday;
  }
  if (claimed.period) {
    const [from, to] = claimed.period;
    return saidDays.some((day) => (toIso(day) ?? '') >= from && (toIso(day) ?? '') <= to);
  }
  return claimed.readings.some((own) => {
    // A year alone must have been said: any "10 December" falls in some year.
    const days =
      own.month || own.day || own.quarter ? saidDays : said.readings.filter((day) => !said.relative || !day.month);
    return days.some((day) => covers(own, day) && weekdayFits(claimed, { ...day, ...defined(own) }));
  });
}

function covers(claimed: Day, said: Day): boolean {
  const quarter = said.quarter ?? (said.month && Math.ceil(said.month / 3));
  if (claimed.quarter && claimed.quarter !== quarter) return false;
  if (claimed.day && claimed.day !== said.day) return false;
  if (claimed.month && claimed.month !== (said.month ?? (claimed.day && claimed.month))) return false;
  const yearAlone = !claimed.month && !claimed.quarter;
  return !claimed.year || claimed.year === (said.year ?? (yearAlone ? undefined : claimed.year));
}

function weekdayFits({ weekday }: DateValue, day: Day): boolean {
  const iso = toIso(day);
  return !weekday || !iso || weekdayOf(iso) === weekday;
}

function defined(day: Day): Day {
  return Object.fromEntries(Object.entries(day).filter(([, value]) => value));
}
