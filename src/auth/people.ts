import { and, asc, eq, ne } from 'drizzle-orm';
import pRetry from 'p-retry';
import { AppError } from '../core/errors.ts';
import { users } from '../core/schema.ts';
import { inTransaction, type Services } from '../core/services.ts';
import { accessChanged, type User } from '../core/users.ts';
import { shutOut } from './new-password.ts';

export function listUsers({ db }: Services): Promise<User[]> {
  return db.select().from(users).orderBy(asc(users.email));
}

/** A write that was under way takes its locks in the opposite order, and Postgres then fails one of the two. */
function despiteDeadlocks(work: () => Promise<unknown>): Promise<unknown> {
  const isDeadlock = (error: Error): boolean => (error.cause as { code?: string } | undefined)?.code === '40P01';
  return pRetry(work, { retries: 5, minTimeout: 50, shouldRetry: ({ error }) => isDeadlock(error) });
}

/** Deletes the user and all that they stored. */
export async function removeUser(services: Services, user: User): Promise<void> {
  const { db, catalog } = services;
  if (user.isOwner && (await db.$count(users, and(eq(users.isOwner, true), ne(users.id, user.id)))) === 0) {
    if ((await db.$count(users)) > 1) {
      throw new AppError('last_owner', 'The only owner cannot be removed while other people use this server.', {
        fix: {
          page: 'Ask the operator to make another owner first.',
          cli: 'Make another owner first, with `minutehand user invite EMAIL --owner`.',
        },
      });
    }
  }
  // Their writes stop first, so that nothing keeps competing with the deletion.
  await despiteDeadlocks(() => inTransaction(services, (inner) => shutOut(inner, user.id)));
  for (const feature of catalog.features) await feature.beforeUserRemoved?.(user, services);
  await despiteDeadlocks(() => db.delete(users).where(eq(users.id, user.id)));
  await accessChanged(services, user.id);
}
