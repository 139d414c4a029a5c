import { eq, sql } from 'drizzle-orm';
import { AppError } from '../core/errors.ts';
import { users } from '../core/schema.ts';
import { inTransaction, type Services } from '../core/services.ts';
import { findUserByEmail, normaliseEmail, type User, updateUser } from '../core/users.ts';

/** The owner's account exists from the first start, so that the curl command printed then already works. */
const UNCLAIMED_EMAIL = 'owner@minutehand.invalid';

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

/** When a command has already made a user with that address, that user becomes the owner, and both keep their data. */
export async function claimOwnership(services: Services, unclaimed: User, typedEmail: string): Promise<User> {
  const email = normaliseEmail(typedEmail);
  if (email === UNCLAIMED_EMAIL)
    throw new AppError('invalid_email', 'That address is a placeholder.', { fix: 'Give your own.' });
  const existing = await findUserByEmail(services, email);
  if (existing) await updateUser(services, unclaimed.id, { isOwner: false });
  const owner = { ...(existing ?? unclaimed), email, isOwner: true };
  await updateUser(services, owner.id, { email, isOwner: true });
  return owner;
}
