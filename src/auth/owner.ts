import { and, eq, ne, sql } from 'drizzle-orm';
import { AppError } from '../core/errors.ts';
import { ownRows, users } from '../core/schema.ts';
import { inTransaction, type Services } from '../core/services.ts';
import { findOrCreateUser, findUserByEmail, normaliseEmail, type User, updateUser } from '../core/users.ts';
import { warnUser } from '../features/notifications/index.ts';
import { listPersonalTokens, revokePersonalToken } from './personal-tokens.ts';
import { invitations } from './schema.ts';

/** The owner's account exists from the first start, so that the curl command printed then already works. */
const UNCLAIMED_EMAIL = 'owner@minutehand.invalid';

/** The token that the first start prints, and that stays in its log. */
export const START_UP_TOKEN = 'first start';

/** Whether somebody can invite people. */
export async function hasOwner({ db }: Services): Promise<boolean> {
  return (await db.$count(users, and(eq(users.isOwner, true), ne(users.email, UNCLAIMED_EMAIL)))) > 0;
}

export async function warnOwners(
  services: Services,
  warning: Omit<Parameters<typeof warnUser>[1], 'userId'>,
): Promise<void> {
  for (const { id } of await services.db.select().from(users).where(eq(users.isOwner, true)))
    await warnUser(services, { ...warning, userId: id });
}

/** Refuses the address that marks the unclaimed account. */
export function ownAddress(typed: string): string {
  const email = normaliseEmail(typed);
  if (email !== UNCLAIMED_EMAIL) return email;
  throw new AppError('invalid_email', 'That address is a placeholder.', { fix: 'Give your own.' });
}

export function isUnclaimedOwner(user: User): boolean {
  return user.isOwner && user.email === UNCLAIMED_EMAIL;
}

export function ensureOwner(services: Services): Promise<{ owner: User; created: boolean }> {
  return inTransaction(services, async ({ db }) => {
    await db.execute(sql`select pg_advisory_xact_lock(hashtext('minutehand owner'))`);
    const [existing] = await db.select().from(users).where(eq(users.isOwner, true)).limit(1);
    if (existing) return { owner: existing, created: false };
    const [owner] = await db
      .insert(users)
      .values({ email: UNCLAIMED_EMAIL, isOwner: true })
      .onConflictDoUpdate({ target: users.email, set: { isOwner: true } })
      .returning();
    return { owner: owner as User, created: true };
  });
}

/**
 * The first owner takes over the unclaimed account, or only its role when they have an account already. Either
 * way the links and the token that were printed for it stop working.
 */
export async function makeOwner(services: Services, typedEmail: string): Promise<User> {
  const email = ownAddress(typedEmail);
  const unclaimed = await findUserByEmail(services, UNCLAIMED_EMAIL);
  if (unclaimed?.isOwner) {
    await services.db.delete(invitations).where(ownRows(invitations, unclaimed.id));
    for (const { id, name } of await listPersonalTokens(services, unclaimed.id))
      if (name === START_UP_TOKEN) await revokePersonalToken(services, id);
    await updateUser(services, unclaimed.id, (await findUserByEmail(services, email)) ? { isOwner: false } : { email });
  }
  const user = await findOrCreateUser(services, email);
  await updateUser(services, user.id, { isOwner: true });
  return { ...user, isOwner: true };
}
