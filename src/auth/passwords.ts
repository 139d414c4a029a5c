import { randomBytes, type ScryptOptions, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { AppError } from '../core/errors.ts';
import { ownRows } from '../core/schema.ts';
import type { Services } from '../core/services.ts';
import { browserSessions, invitations, passwords } from './schema.ts';

export const MIN_PASSWORD_LENGTH = 10;
const MAX_PASSWORD_LENGTH = 1000;

/** Stored with each hash, so that it can be raised later. It takes 16 MiB. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

export type StoredPassword = typeof passwords.$inferSelect;

function derive(password: string, salt: string, cost: ScryptOptions): Promise<Buffer> {
  return promisify<string, string, number, ScryptOptions, Buffer>(scrypt)(password.normalize('NFKC'), salt, 32, cost);
}

export async function hashPassword(password: string): Promise<string> {
  if (password.length < MIN_PASSWORD_LENGTH || password.length > MAX_PASSWORD_LENGTH) {
    const cause = `A password has ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters.`;
    throw new AppError('invalid_password', cause, { fix: 'A few unrelated words make a good one.' });
  }
  const salt = randomBytes(16).toString('base64url');
  return ['scrypt', COST.N, COST.r, COST.p, salt, (await derive(password, salt, COST)).toString('base64url')].join('$');
}

/** Takes as long without a hash as with one, so that the time does not tell who has an account. */
export async function matches(password: string, hash: string | undefined): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = '', expected] = hash?.split('$') ?? [];
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return expected !== undefined && timingSafeEqual(derived, Buffer.from(expected, 'base64url'));
}

export async function storedPassword({ db }: Services, userId: string): Promise<StoredPassword | undefined> {
  return (await db.select().from(passwords).where(ownRows(passwords, userId)))[0];
}

export async function hasPassword(services: Services, userId: string): Promise<boolean> {
  return (await storedPassword(services, userId)) !== undefined;
}

/** Tells one password from the next, and says nothing about either. */
export function stampOf({ secrets }: Services, stored: StoredPassword | undefined): string {
  return secrets.digest('password-stamp', stored?.hash ?? '').slice(0, 16);
}

/** Waits for a change that is under way. */
export async function currentStamp(services: Services, userId: string): Promise<string> {
  const [stored] = await services.db.select().from(passwords).where(ownRows(passwords, userId)).for('share');
  return stampOf(services, stored);
}

/** Also ends the user's browser sessions and open links. */
export async function storePassword({ db, clock }: Services, userId: string, hash: string): Promise<void> {
  await db
    .insert(passwords)
    .values({ userId, hash })
    .onConflictDoUpdate({ target: passwords.userId, set: { hash, changedAt: clock.now(), ended: null } });
  await db.delete(browserSessions).where(ownRows(browserSessions, userId));
  await db.delete(invitations).where(ownRows(invitations, userId));
}
