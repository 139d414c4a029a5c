import { and, eq, gt, isNull, type SQL } from 'drizzle-orm';
import { AppError } from '../core/errors.ts';
import { ownRows, users } from '../core/schema.ts';
import { inTransaction, type Services } from '../core/services.ts';
import { findUser, type User } from '../core/users.ts';
import { warnUser } from '../features/notifications/index.ts';
import { DAY, secondsFromNow } from '../platform/clock.ts';
import { hashToken, randomToken } from '../platform/secrets.ts';
import { replacePassword } from './new-password.ts';
import { isUnclaimedOwner, makeOwner } from './owner.ts';
import { hashPassword, storePassword } from './passwords.ts';
import { listPersonalTokens } from './personal-tokens.ts';
import { invitations } from './schema.ts';

export const INVITATION_DAYS = 7;

export async function withdrawInvitations({ db }: Services, userId: string): Promise<void> {
  await db.delete(invitations).where(ownRows(invitations, userId));
}

/**
 * A one-time link that sets the user's password, for the first time or anew. Earlier links stop working.
 * Whoever holds it can enter the account, so a person who already uses theirs is told who made it.
 */
export function createInvitation(outer: Services, userId: string, maker?: User): Promise<string> {
  return inTransaction(outer, async (services) => {
    await withdrawInvitations(services, userId);
    if ((await findUser(services, userId))?.firstSignInAt || (await listPersonalTokens(services, userId)).length > 0) {
      await warnUser(services, {
        userId,
        title: 'A password link was made for your account',
        body: `${maker?.email ?? 'The operator'} made it. Whoever opens it chooses a new password and can read your data. If you did not ask for it, withdraw it under Settings.`,
        path: '/settings',
      });
    }
    return addInvitation(services, userId, maker?.id);
  });
}

export async function hasOpenInvitation({ db, clock }: Services, userId: string): Promise<boolean> {
  return (await db.$count(invitations, and(ownRows(invitations, userId), gt(invitations.expiresAt, clock.now())))) > 0;
}

/** Leaves earlier links open, since replicas that start together each print one for the owner. */
export async function addInvitation({ db, clock, config }: Services, userId: string, madeBy?: string): Promise<string> {
  const token = randomToken();
  await db
    .insert(invitations)
    .values({ tokenHash: hashToken(token), userId, madeBy, expiresAt: secondsFromNow(clock, INVITATION_DAYS * DAY) });
  return `${config.PUBLIC_URL}/invite/${token}`;
}

function isOpen({ clock }: Services, token: string): SQL | undefined {
  const { tokenHash, expiresAt, pausedAt } = invitations;
  return and(eq(tokenHash, hashToken(token)), gt(expiresAt, clock.now()), isNull(pausedAt));
}

function spent(): AppError {
  return new AppError('invitation_not_found', 'This link has been used or has expired.', {
    fix: 'Sign in, or ask the owner for a new link.',
  });
}

export async function findInvitedUser(services: Services, token: string): Promise<User> {
  const [row] = await services.db
    .select({ user: users })
    .from(invitations)
    .innerJoin(users, eq(users.id, invitations.userId))
    .where(isOpen(services, token));
  if (!row) throw spent();
  return row.user;
}

/** `email` counts only for the owner's first link, where no address is known yet. */
export async function acceptInvitation(
  services: Services,
  token: string,
  { email, password }: { email: string; password: string },
): Promise<User> {
  const invited = await findInvitedUser(services, token);
  const hash = await hashPassword(password);
  return inTransaction(services, async (inner) => {
    const [taken] = await inner.db.delete(invitations).where(isOpen(inner, token)).returning();
    if (!taken) throw spent();
    const user = isUnclaimedOwner(invited) ? await makeOwner(inner, email) : invited;
    await (user.firstSignInAt ? replacePassword : storePassword)(inner, user.id, hash);
    return user;
  });
}
