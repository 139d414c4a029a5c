import { z } from 'zod';
import { AppError } from '../../core/errors.ts';

const isoInstant = z.iso.datetime({ offset: true });
/** Another replica's clock may be a little ahead. */
const CLOCK_SKEW_MS = 30_000;
const fix = 'Pass the startTime that start-timer returned, such as 2027-01-05T09:30:00.000Z.';

export function readStartTime(text: string, now: Date): number {
  if (!isoInstant.safeParse(text).success) {
    throw new AppError('invalid_start_time', 'startTime is not an ISO 8601 time with seconds and an offset.', { fix });
  }
  const startedMs = Date.parse(text);
  if (startedMs > now.getTime() + CLOCK_SKEW_MS) {
    throw new AppError('invalid_start_time', `startTime is in the future; it is now ${now.toISOString()}.`, { fix });
  }
  return startedMs;
}

export function secondsSince(startedMs: number, now: Date): number {
  return Math.max(0, Math.floor((now.getTime() - startedMs) / 1000));
}
