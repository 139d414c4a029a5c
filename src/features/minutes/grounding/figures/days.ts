import type { Day } from './types.ts';

export function toDay(iso: string): Required<Omit<Day, 'quarter'>> {
  const [year = 0, month = 0, day = 0] = iso.split('-').map(Number);
  return { year, month, day };
}

export { toIso } from '../../../../core/dates/index.ts';

/** 1 for Monday. */
export function weekdayOf(iso: string): number {
  return new Date(iso).getUTCDay() || 7;
}

export function lastDayOf(year: number, month: number): number {
  return new Date(Date.UTC(year, month, 0)).getUTCDate();
}

/** The days that "the 10th" or "10 December" may mean at a meeting: the nearest such day, and the next. */
export function complete(day: Day, meeting: string | null): Day[] {
  if (!meeting || day.year || !(day.month || day.day)) return [day];
  const now = toDay(meeting);
  const options = [-1, 0, 1].map((step) => {
    const date = new Date(Date.UTC(now.year, now.month - 1 + step));
    return day.month
      ? { ...day, year: now.year + step }
      : { ...day, year: date.getUTCFullYear(), month: date.getUTCMonth() + 1 };
  });
  const ahead = ({ year = 0, month = 1, day = now.day }: Day): number =>
    Date.UTC(year, month - 1, day) - Date.parse(meeting);
  const next = options.findIndex((option) => ahead(option) >= 0);
  const [past, coming] = [options[next - 1], options[next]] as [Day, Day];
  // Meetings look ahead more than back, so the past reading must be much nearer to come first.
  if (-ahead(past) * 3 < ahead(coming)) return day.month ? [past, coming] : [coming, past];
  return -ahead(past) < ahead(coming) ? [coming, past] : [coming];
}
