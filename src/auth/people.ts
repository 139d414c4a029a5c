import { and, asc, eq, ne } from 'drizzle-orm';
import { AppError } from '../core/errors.ts';
import { users } from '../core/schema.ts';
import type { Services } from '../core/services.ts';
import { accessChanged, type User } from '../core/users.ts';

export function listUsers({ db }: Services): Promise<User[]> {
  return db.select().from(users).orderBy(asc(users.email));
}

/** Deletes the user and all that they stored. */
export async function removeUser(services: Services, user: User): Promise<void> {
  const { db, catalog } = services;
  if (user.isOwner && (await db.$count(users, and(eq(users.isOwner, true), ne(users.id, user.id)))) === 0) {
    if ((await db.$count(users)) > 1) {
      throw new AppError('last_owner', 'The only owner cannot be removed while other people use this server.', {
        fix: 'Make another owner first, with `minutehand user invite EMAIL --owner`.',
      });
    }
  }
  for (const feature of catalog.features) await feature.beforeUserRemoved?.(user, services);
  await db.delete(users).where(eq(users.id, user.id));
  await accessChanged(services, user.id);
}
