export type Period = 'am' | 'noon' | 'pm' | 'night';

/** A time as the words give it, before anything is assumed. */
export interface WrittenTime {
  hour: number;
  minute: number;
  second?: number;
  period?: Period;
  /** With a leading zero, which marks a 24-hour clock. */
  padded?: boolean;
}

/** Counts on past 23 for midnight and the small hours of "tonight". NaN for 13am. */
export function hourOfDay({ hour, period }: WrittenTime): number {
  if (!period) return hour;
  if (hour > 12) return period === 'am' ? Number.NaN : hour;
  if (period === 'am') return hour % 12;
  if (period === 'noon' && hour >= 10) return hour;
  return (hour % 12) + (period === 'night' && hour % 12 < 4 ? 24 : 12);
}
