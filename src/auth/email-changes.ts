import { AppError } from '../core/errors.ts';
import { ownRows } from '../core/schema.ts';
import { inTransaction, type Services } from '../core/services.ts';
import { findUserByEmail, type User, updateUser } from '../core/users.ts';
import { followEmailAddress, warnUser } from '../features/notifications/index.ts';
import { withdrawInvitations } from './invitations.ts';
import { ownAddress, warnOwners } from './owner.ts';
import { emailChanges } from './schema.ts';

export async function dropEmailRequest({ db }: Services, userId: string): Promise<void> {
  await db.delete(emailChanges).where(ownRows(emailChanges, userId));
}

/** By user id. */
export async function requestedEmails({ db }: Services): Promise<Map<string, string>> {
  return new Map((await db.select().from(emailChanges)).map(({ userId, email }) => [userId, email]));
}

/** For owners and operators, who can see anyway who has an account. */
export function changeEmail(outer: Services, user: User, typed: string): Promise<string> {
  const email = ownAddress(typed);
  return inTransaction(outer, async (services) => {
    await dropEmailRequest(services, user.id);
    if (email === user.email) return email;
    if (await findUserByEmail(services, email)) {
      throw new AppError('already_member', `${email} belongs to another account here.`, {
        fix: 'Choose another address, or remove that account first.',
      });
    }
    await updateUser(services, user.id, { email });
    // A link or a message that goes to the wrong address must not reach whoever has that one.
    await withdrawInvitations(services, user.id);
    await followEmailAddress(services, user.id, email);
    const body = `It was ${user.email}. Sign in with the new one from now on.`;
    await warnUser(services, { userId: user.id, title: `Your address is now ${email}`, body, path: '/settings' });
    return email;
  });
}

/**
 * Google sign-in, teams and shared minutes find a person by address, so nobody may take one on their own word.
 * The request is treated alike whether or not the address has an account.
 */
export function requestEmail(outer: Services, user: User, typed: string): Promise<string> {
  const email = ownAddress(typed);
  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    await dropEmailRequest(services, user.id);
    if (email === user.email) return email;
    await db.insert(emailChanges).values({ userId: user.id, email }).onConflictDoNothing();
    await warnOwners(services, {
      key: `email:${user.id}:${clock.now().toISOString().slice(0, 10)}`,
      title: `${user.email} asks for another address`,
      body: 'Confirm it under Settings, People, if you know that it is theirs.',
      path: '/settings/people',
    });
    return email;
  });
}
