import pLimit, { type LimitFunction } from 'p-limit';
import { AppError } from '../core/errors.ts';
import { perApp, type Services } from '../core/services.ts';

/** Several seconds' worth. An office behind one address stays well under it. */
export const MAX_WAITING = 40;

const newLine = (): { shared: LimitFunction; byKey: Map<string, LimitFunction> } => ({
  shared: pLimit(1),
  byKey: new Map(),
});

/** Looking the account up takes turns too, so that other people's queries do not queue behind a flood. */
const lines = perApp(() => ({ lookUps: newLine(), known: newLine(), strangers: newLine() }));

/**
 * Hashing shares Node's four pool threads with DNS, files and ciphers, so it gets two: one for browsers that have
 * signed in before, and one for strangers. Each of `keys`, from the narrowest to the widest, has one attempt in the
 * next line at a time. So the browsers at one address take turns, and so do the addresses.
 */
export async function inTurn<Result>(
  services: Services,
  line: 'lookUps' | 'known' | 'strangers',
  [key, ...wider]: string[],
  attempt: () => Promise<Result>,
): Promise<Result> {
  const { shared, byKey } = lines(services)[line];
  if (key === undefined) return shared(attempt);
  const own = byKey.get(key) ?? pLimit(1);
  if (line !== 'lookUps' && own.pendingCount >= MAX_WAITING) {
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
