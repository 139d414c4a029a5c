import { and, eq, gt } from 'drizzle-orm';
import { AppError } from '../core/errors.ts';
import { users } from '../core/schema.ts';
import type { Services } from '../core/services.ts';
import type { User } from '../core/users.ts';
import { DAY, secondsFromNow } from '../platform/clock.ts';
import { hashToken, randomToken } from '../platform/secrets.ts';
import { browserSessions } from './schema.ts';

export const SESSION_SECONDS = 30 * DAY;

export async function startBrowserSession({ db, clock }: Services, userId: string): Promise<string> {
  const token = randomToken();
  await db
    .insert(browserSessions)
    .values({ tokenHash: hashToken(token), userId, expiresAt: secondsFromNow(clock, SESSION_SECONDS) });
  return token;
}

export async function findSessionUser({ db, clock }: Services, token: string): Promise<User | undefined> {
  const [row] = await db
    .select({ user: users })
    .from(browserSessions)
    .innerJoin(users, eq(users.id, browserSessions.userId))
    .where(and(eq(browserSessions.tokenHash, hashToken(token)), gt(browserSessions.expiresAt, clock.now())));
  return row?.user;
}

export async function endBrowserSession({ db }: Services, token: string): Promise<void> {
  await db.delete(browserSessions).where(eq(browserSessions.tokenHash, hashToken(token)));
}

/** Whether it still exists, once a transaction that is ending it has finished. */
export async function lockBrowserSession({ db }: Services, token: string): Promise<boolean> {
  const held = await db
    .select()
    .from(browserSessions)
    .where(eq(browserSessions.tokenHash, hashToken(token)))
    .for('key share');
  return held.length > 0;
}

/** As `Principal.holdAccess`. */
export async function holdBrowserSession(services: Services, token: string): Promise<void> {
  if (await lockBrowserSession(services, token)) return;
  throw new AppError('unauthorized', 'You have been signed out.', { fix: 'Sign in again.' });
}
