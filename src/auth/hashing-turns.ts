import pLimit, { type LimitFunction } from 'p-limit';
import { AppError } from '../core/errors.ts';
import { perApp, type Services } from '../core/services.ts';

/** Several seconds' worth. An office behind one address stays well under it. */
export const MAX_WAITING = 40;

const queues = perApp(() => ({ known: pLimit(1), strangers: pLimit(1), byKey: new Map<string, LimitFunction>() }));

/**
 * Hashing shares Node's four pool threads with DNS, files and ciphers, so it gets two: one for browsers that have
 * signed in before, and one for strangers. Each of `keys`, from the narrowest to the widest, has one attempt in the
 * next line at a time. So the browsers at one address take turns, and so do the addresses.
 */
export async function inTurn<Result>(
  services: Services,
  line: 'known' | 'strangers',
  [key, ...wider]: string[],
  attempt: () => Promise<Result>,
): Promise<Result> {
  const { byKey, [line]: shared } = queues(services);
  if (key === undefined) return shared(attempt);
  const own = byKey.get(key) ?? pLimit(1);
  if (own.pendingCount >= MAX_WAITING) {
    throw new AppError('rate_limited', 'Too many sign-ins from your address are waiting.', {
      fix: 'Try again in a few seconds.',
    });
  }
  byKey.set(key, own);
  return own(() =>
    inTurn(services, line, wider, attempt).finally(() => {
      if (own.pendingCount === 0) byKey.delete(key);
    }),
  );
}
