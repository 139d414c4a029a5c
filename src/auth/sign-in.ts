import { AppError } from '../core/errors.ts';
import type { Services } from '../core/services.ts';
import { findUserByEmail, normaliseEmail, type User } from '../core/users.ts';
import { DAY, MINUTE, secondsFromNow } from '../platform/clock.ts';
import { countHits, forgetHits } from '../platform/rate-limit.ts';
import { inTurn } from './hashing-turns.ts';
import { currentStamp, matches, type StoredPassword, stampOf, storedPassword } from './passwords.ts';

const WINDOW_SECONDS = 15 * MINUTE;

/** The longest that browsers keep a cookie. */
export const KNOWN_BROWSER_SECONDS = 400 * DAY;

interface KnownBrowser {
  id: string;
  /** Of the password at the time. */
  stamp: string;
}

interface Limit {
  key: string;
  attempts: number;
  /** Others count on it too, so a right password takes back only its own attempt. */
  shared?: boolean;
}

/** Shows later that a browser has been signed in to this account, which gives it a count of its own. */
export async function proofOfSignIn(services: Services, userId: string, browserId: string): Promise<string> {
  const known: KnownBrowser = { id: browserId, stamp: await currentStamp(services, userId) };
  return services.secrets.sign(`known-browser:${userId}`, known, KNOWN_BROWSER_SECONDS);
}

/** Keys hold the password's stamp, so a new password lifts the lockout. */
function limitsFor(
  services: Services,
  email: string,
  stored: StoredPassword | undefined,
  from: KnownBrowser | string,
): Limit[] {
  const stamp = stampOf(services, stored);
  const account = `sign-in:${email} ${stamp}`;
  if (typeof from === 'object') {
    // Whoever had an earlier password could have collected any number of proofs.
    const earlier = from.stamp === stamp ? [] : [{ key: `${account} earlier browsers`, attempts: 40 }];
    return [{ key: `${account} browser ${from.id}`, attempts: 8 }, ...earlier];
  }
  const isFresh = stored?.changedAt && stored.changedAt > secondsFromNow(services.clock, -WINDOW_SECONDS);
  return [
    { key: `${account} from ${from}`, attempts: 8 },
    { key: account, attempts: 40 },
    ...(isFresh ? [] : [{ key: `sign-in-from:${from}`, attempts: 300, shared: true }]),
  ];
}

async function countAttempt(services: Services, limits: Limit[]): Promise<void> {
  for (const { key, attempts } of limits) {
    const { hits, resetsAt } = await countHits(services, key, WINDOW_SECONDS);
    if (hits <= attempts) continue;
    const minutes = Math.ceil((resetsAt.getTime() - services.clock.now().getTime()) / 60_000);
    throw new AppError('rate_limited', 'Too many attempts to sign in.', {
      fix: `Try again in ${minutes} minutes or in another browser that you have signed in with, or ask the owner for a reset link.`,
    });
  }
}

export const wrongPassword = (): AppError =>
  new AppError('unauthorized', 'The email address or the password is wrong.', {
    fix: 'If you have forgotten it, ask the owner for a reset link.',
  });

/** `proofFor` gives what the browser holds from `proofOfSignIn`. `stamp` names the password that matched. */
export async function checkPassword(
  services: Services,
  typed: { email: string; password: string },
  { address, browser, proofFor }: { address: string; browser?: string; proofFor?(userId: string): string | undefined },
): Promise<{ user: User; stamp: string }> {
  const email = normaliseEmail(typed.email);
  const from = [`${address} ${browser}`, address];
  const user = await inTurn(services, 'lookUps', from, () => findUserByEmail(services, email));
  const proof = user && proofFor?.(user.id);
  const claims = proof && (await services.secrets.verify<KnownBrowser>(`known-browser:${user.id}`, proof));
  const known = typeof claims === 'object' ? claims : undefined;
  return inTurn(services, known ? 'known' : 'strangers', known ? [known.id] : from, async () => {
    const stored = user && (await storedPassword(services, user.id));
    const limits = limitsFor(services, email, stored, known ?? address);
    await countAttempt(services, limits);
    if (!(await matches(typed.password, stored?.hash)) || !user) throw wrongPassword();
    for (const { key, shared } of limits)
      await (shared ? countHits(services, key, WINDOW_SECONDS, -1) : forgetHits(services, key));
    return { user, stamp: stampOf(services, stored) };
  });
}
