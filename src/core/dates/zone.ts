import { LRUCache } from 'lru-cache';
import { Temporal } from 'temporal-polyfill';

// Lists format a time per row, and Intl answers many times faster than the Temporal polyfill.
const offsetFormats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 500,
  memoMethod: (timeZone) => new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' }),
});

function offsetMinutes(instant: Date, timeZone: string): number {
  if (timeZone === 'UTC') return 0;
  const [, sign, hours = 0, minutes = 0] =
    /GMT([+-])(\d\d):(\d\d)/.exec(offsetFormats.memo(timeZone).format(instant)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');

/** ISO 8601 with the zone's offset, to the second: `2027-01-08T15:00:00+09:00`. */
export function isoIn(instant: Date, timeZone: string): string {
  const offset = offsetMinutes(instant, timeZone);
  const wallClock = new Date(instant.getTime() + offset * 60_000).toISOString().slice(0, 19);
  return `${wallClock}${offset < 0 ? '-' : '+'}${twoDigits(Math.abs(offset) / 60)}:${twoDigits(Math.abs(offset) % 60)}`;
}

/** The day, as `YYYY-MM-DD`, that the zone's calendars show at that instant. */
export function dayIn(instant: Date, timeZone: string): string {
  return isoIn(instant, timeZone).slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

/** When the zone's clocks show `time` on `day`. A time that daylight saving skips moves forward by the gap. */
export function instantAt(day: string, time: string, timeZone: string): Date {
  return new Date(Temporal.PlainDateTime.from(`${day}T${time}`).toZonedDateTime(timeZone).epochMilliseconds);
}

export function startOfDay(day: string, timeZone: string): Date {
  return instantAt(day, '00:00', timeZone);
}
