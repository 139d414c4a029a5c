import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { AppError } from './errors.ts';
import { users } from './schema.ts';
import type { Services } from './services.ts';

export type User = typeof users.$inferSelect;

const emailAddress = z.email({ pattern: z.regexes.html5Email }).max(254);

/** The name of a person or a team: one line. */
export const nameField = z
  .string()
  .overwrite((name) => name.replace(/[\s\p{Cc}]+/gu, ' ').trim())
  .min(1)
  .max(100);

export const displayName = ({ name, email }: Pick<User, 'name' | 'email'>): string => name ?? email;

export function normaliseEmail(email: string): string {
  const normal = email.trim().toLowerCase();
  if (emailAddress.safeParse(normal).success) return normal;
  throw new AppError('invalid_email', 'That is not an email address.', { fix: 'Write it like name@example.com.' });
}

export async function findUser({ db }: Services, id: string): Promise<User | undefined> {
  return (await db.select().from(users).where(eq(users.id, id)))[0];
}

export async function findUserByEmail({ db }: Services, email: string): Promise<User | undefined> {
  return (
    await db
      .select()
      .from(users)
      .where(eq(users.email, normaliseEmail(email)))
  )[0];
}

export async function requireUserByEmail(services: Services, email: string): Promise<User> {
  const user = await findUserByEmail(services, email);
  if (user) return user;
  throw new AppError('user_not_found', `There is no user ${email}.`, {
    fix: '`minutehand user list` shows who exists.',
  });
}

export async function findOrCreateUser(services: Services, email: string): Promise<User> {
  const [created] = await services.db
    .insert(users)
    .values({ email: normaliseEmail(email) })
    .onConflictDoNothing()
    .returning();
  if (!created) return requireUserByEmail(services, email);
  for (const feature of services.catalog.features) await feature.afterUserCreated?.(created, services);
  return created;
}

export const ACCESS_CHANGED = 'access-changed';

/** Makes every replica drop what it has cached of this user's settings and tokens. */
export function accessChanged(services: Services, userId: string): Promise<void> {
  return services.afterCommit(() => services.signals.send(ACCESS_CHANGED, userId));
}

export async function updateUser(services: Services, id: string, changes: Partial<User>): Promise<void> {
  await services.db.update(users).set(changes).where(eq(users.id, id));
  await accessChanged(services, id);
}
