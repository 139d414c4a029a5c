import { randomBytes, type ScryptOptions, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { eq } from 'drizzle-orm';
import { AppError } from '../core/errors.ts';
import type { Services } from '../core/services.ts';
import { findUserByEmail, normaliseEmail, type User } from '../core/users.ts';
import { MINUTE } from '../platform/clock.ts';
import { countHits, forgetHits } from '../platform/rate-limit.ts';
import { browserSessions, invitations, passwords } from './schema.ts';

export const MIN_PASSWORD_LENGTH = 10;
const MAX_PASSWORD_LENGTH = 1000;
const WINDOW_SECONDS = 15 * MINUTE;

/** Stored with each hash, so that it can be raised later. 16 MiB a hash keeps a burst of sign-ins affordable. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

function derive(password: string, salt: string, cost: ScryptOptions): Promise<Buffer> {
  return promisify<string, string, number, ScryptOptions, Buffer>(scrypt)(password.normalize('NFKC'), salt, 32, cost);
}

export async function hashPassword(password: string): Promise<string> {
  if (password.length < MIN_PASSWORD_LENGTH || password.length > MAX_PASSWORD_LENGTH) {
    throw new AppError(
      'invalid_password',
      `A password has ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters.`,
      {
        fix: 'A few unrelated words make a good one.',
      },
    );
  }
  const salt = randomBytes(16).toString('base64url');
  return ['scrypt', COST.N, COST.r, COST.p, salt, (await derive(password, salt, COST)).toString('base64url')].join('$');
}

/** Takes as long without a hash as with one, so that the time does not tell who has an account. */
async function matches(password: string, hash: string | undefined): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = '', expected] = hash?.split('$') ?? [];
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return expected !== undefined && timingSafeEqual(derived, Buffer.from(expected, 'base64url'));
}

async function storedHash({ db }: Services, userId: string): Promise<string | undefined> {
  return (await db.select().from(passwords).where(eq(passwords.userId, userId)))[0]?.hash;
}

export async function hasPassword(services: Services, userId: string): Promise<boolean> {
  return (await storedHash(services, userId)) !== undefined;
}

/** Also ends the user's browser sessions and open links, since a change is often made to shut someone out. */
export async function storePassword({ db }: Services, userId: string, hash: string): Promise<void> {
  await db.insert(passwords).values({ userId, hash }).onConflictDoUpdate({ target: passwords.userId, set: { hash } });
  await db.delete(browserSessions).where(eq(browserSessions.userId, userId));
  await db.delete(invitations).where(eq(invitations.userId, userId));
}

/** Tight for one address guessing at one account, and looser for each alone, so that a stranger cannot easily lock a person out. */
function attemptLimits(email: string, address: string): [key: string, limit: number][] {
  return [
    [`sign-in:${email} ${address}`, 8],
    [`sign-in:${email}`, 40],
    [`sign-in-from:${address}`, 300],
  ];
}

export async function checkPassword(
  services: Services,
  typedEmail: string,
  password: string,
  address: string,
): Promise<User> {
  const email = normaliseEmail(typedEmail);
  const limits = attemptLimits(email, address);
  for (const [key, limit] of limits) {
    const { hits, resetsAt } = await countHits(services, key, WINDOW_SECONDS);
    if (hits <= limit) continue;
    const minutes = Math.ceil((resetsAt.getTime() - services.clock.now().getTime()) / 60_000);
    throw new AppError('rate_limited', 'Too many attempts to sign in.', {
      fix: `Try again in ${minutes} minutes, or ask the owner for a reset link.`,
    });
  }
  const user = await findUserByEmail(services, email);
  if (!(await matches(password, user && (await storedHash(services, user.id)))) || !user) {
    throw new AppError('unauthorized', 'The email address or the password is wrong.', {
      fix: 'If you have forgotten it, ask the owner for a reset link.',
    });
  }
  for (const [key] of limits.slice(0, 2)) await forgetHits(services, key);
  return user;
}
