import { eq } from 'drizzle-orm';
import { AppError } from '../../../core/errors.ts';
import { ownRows } from '../../../core/schema.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import { findOrCreateUser, findUser, findUserByEmail, type User } from '../../../core/users.ts';
import type { GoogleIdentity } from '../client/id-token.ts';
import { googleIdentities } from '../schema.ts';

type Identity = typeof googleIdentities.$inferSelect;

export async function identityOf({ db }: Services, userId: string): Promise<Identity | undefined> {
  return (await db.select().from(googleIdentities).where(ownRows(googleIdentities, userId)))[0];
}

async function ownerOf({ db }: Services, sub: string): Promise<string | undefined> {
  return (await db.select().from(googleIdentities).where(eq(googleIdentities.sub, sub)))[0]?.userId;
}

/** Lets this Google account sign in as the user, in place of any other. */
export async function attachIdentity(
  services: Services,
  userId: string,
  { sub, email }: GoogleIdentity,
): Promise<void> {
  if (((await ownerOf(services, sub)) ?? userId) !== userId) {
    throw new AppError('google_account_taken', `${email} already signs in to another account here.`, {
      fix: 'Choose another Google account, or remove it from that account first.',
    });
  }
  const before = await identityOf(services, userId);
  const identity = { sub, email, addedAt: before?.sub === sub ? before.addedAt : services.clock.now(), pausedAt: null };
  await services.db
    .insert(googleIdentities)
    .values({ userId, ...identity })
    .onConflictDoUpdate({ target: googleIdentities.userId, set: identity });
}

export async function detachIdentity({ db }: Services, userId: string): Promise<void> {
  await db.delete(googleIdentities).where(ownRows(googleIdentities, userId));
}

function maySignUp(allowed: readonly string[], { email, emailVerified, emailProven, domain }: GoogleIdentity): boolean {
  if (allowed.includes('*')) return emailVerified;
  return emailProven && (allowed.includes(email) || allowed.includes(`@${domain}`));
}

/** Whom a Google account signs in as. With `expectedId`, anyone else is refused and nothing is stored. */
export function userFor(outer: Services, identity: GoogleIdentity, expectedId?: string): Promise<User> {
  return inTransaction(outer, async (services) => {
    const knownId = await ownerOf(services, identity.sub);
    const user = (knownId && (await findUser(services, knownId))) || (await firstSignIn(services, identity));
    if (expectedId && user.id !== expectedId) throw madeForAnother();
    if (knownId && (await identityOf(services, knownId))?.pausedAt) {
      throw new AppError('forbidden', 'Signing in with Google has been paused since the password was changed.', {
        fix: 'Sign in with the new password, and resume it.',
      });
    }
    await attachIdentity(services, user.id, identity);
    return user;
  });
}

async function firstSignIn(services: Services, identity: GoogleIdentity): Promise<User> {
  const invited = await findUserByEmail(services, identity.email);
  // An address can pass to someone new, so it opens only an account that no other Google account has claimed.
  if (invited && identity.emailProven && !(await identityOf(services, invited.id))) return invited;
  if (!invited && maySignUp(services.config.ALLOWED_USERS, identity)) return findOrCreateUser(services, identity.email);
  const cause = identity.emailProven
    ? `The Google account ${identity.email} has no access to this server.`
    : `Google does not vouch for ${identity.email}: it is not a verified Gmail or Workspace address.`;
  throw new AppError('forbidden', cause, {
    fix: 'Sign in with your password and add this Google account under Settings, or ask the owner for an invitation.',
  });
}

export function madeForAnother(): AppError {
  return new AppError('forbidden', 'This link was made for another account.', {
    fix: 'Sign in as the person whose assistant gave it to you, or link your own Google Tasks under Settings.',
  });
}
