import { Temporal } from 'temporal-polyfill';
import { AppError } from '../../../../core/errors.ts';

const HAS_OFFSET = /[T ]\d.*(Z|[+-]\d[\d:]*)$/i;

/** Python's `isoformat`: an offset, never Z, and six fraction digits or none. */
function format(instant: Temporal.Instant, timeZone: string): string {
  const smallestUnit = (instant.epochNanoseconds / 1000n) % 1_000_000n === 0n ? 'second' : 'microsecond';
  return instant.toString({ timeZone, smallestUnit });
}

function parse(text: string): Temporal.Instant {
  try {
    if (text.length < 64 && HAS_OFFSET.test(text)) return Temporal.Instant.from(text);
    return Temporal.PlainDateTime.from(text.slice(0, 64)).toZonedDateTime('UTC').toInstant();
  } catch {
    throw new AppError('expression_error', `"${text.slice(0, 64)}" is not an ISO 8601 date or time.`);
  }
}

export const formatUtc = (millis: number): string => format(Temporal.Instant.fromEpochMilliseconds(millis), 'UTC');

export const parseUtc = (text: string): string => format(parse(text), 'UTC');

export function toZone(text: string, zone: string): string {
  const instant = parse(text);
  if (!HAS_OFFSET.test(text)) {
    throw new AppError('expression_error', `"${text}" has no offset.`, { fix: 'Pass it through $parse_utc first.' });
  }
  try {
    return format(instant, zone);
  } catch {
    throw new AppError('expression_error', `"${zone.slice(0, 64)}" is not an IANA time zone, such as Asia/Tokyo.`);
  }
}

/** A zone's offset at an instant, or at a time on its own clocks. Like Python, takes the offset before a change. */
export function offsetSeconds(zone: string, seconds: number, isWallTime: boolean): number {
  const instant = Temporal.Instant.fromEpochMilliseconds(Math.floor(seconds) * 1000);
  if (!isWallTime) return instant.toZonedDateTimeISO(zone).offsetNanoseconds / 1e9;
  const placed = instant.toZonedDateTimeISO('UTC').toPlainDateTime().toZonedDateTime(zone);
  return (instant.epochMilliseconds - placed.epochMilliseconds) / 1000;
}
