import { and, asc, sql } from 'drizzle-orm';
import { AppError } from '../core/errors.ts';
import { ownRows } from '../core/schema.ts';
import type { Scope } from '../core/scopes.ts';
import { inTransaction, type Services } from '../core/services.ts';
import { endSetGoing } from '../core/standing.ts';
import { accessChanged } from '../core/users.ts';
import { DAY, secondsFromNow } from '../platform/clock.ts';
import { hashToken, randomToken } from '../platform/secrets.ts';
import { personalTokens } from './schema.ts';

export const PERSONAL_TOKEN_PREFIX = 'mh_pat_';

type PersonalToken = typeof personalTokens.$inferSelect;

export async function createPersonalToken(
  { db, clock }: Services,
  userId: string,
  { name, scopes, days }: { name: string; scopes: readonly Scope[]; days?: number },
): Promise<string> {
  const token = PERSONAL_TOKEN_PREFIX + randomToken();
  await db.insert(personalTokens).values({
    tokenHash: hashToken(token),
    userId,
    name,
    scope: scopes.join(' '),
    createdAt: clock.now(),
    expiresAt: days === undefined ? null : secondsFromNow(clock, days * DAY),
  });
  return token;
}

export function listPersonalTokens({ db }: Services, userId: string): Promise<PersonalToken[]> {
  return db.select().from(personalTokens).where(ownRows(personalTokens, userId)).orderBy(asc(personalTokens.createdAt));
}

/** Also ends what the token set going. With `userId`, only that user's token is found. */
export function revokePersonalToken(outer: Services, id: string, userId?: string): Promise<void> {
  return inTransaction(outer, async (services) => {
    const [revoked] = await services.db
      .delete(personalTokens)
      .where(and(sql`${personalTokens.id}::text = ${id}`, userId ? ownRows(personalTokens, userId) : undefined))
      .returning();
    if (!revoked) {
      throw new AppError('token_not_found', 'There is no such token.', {
        fix: { page: 'It may have been revoked already.', cli: '`minutehand token list` shows the ids.' },
      });
    }
    await accessChanged(services, revoked.userId);
    await endSetGoing(services, { userId: revoked.userId, origin: revoked.id, name: `The token "${revoked.name}"` });
  });
}
