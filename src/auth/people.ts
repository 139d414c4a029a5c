import { and, asc, eq, ne, sql } from 'drizzle-orm';
import pRetry from 'p-retry';
import { AppError } from '../core/errors.ts';
import { users } from '../core/schema.ts';
import { inTransaction, type Services } from '../core/services.ts';
import { accessChanged, type User } from '../core/users.ts';
import { shutOut } from './new-password.ts';

export function listUsers({ db }: Services): Promise<User[]> {
  return db.select().from(users).orderBy(asc(users.email));
}

const [DEADLOCK, LOCK_TIMEOUT] = ['40P01', '55P03'];

/** A write that is under way may hold a row that the work needs, and wait for one that it has. */
function givingWay(services: Services, work: (inner: Services) => Promise<void>): Promise<void> {
  const metWriter = ({ cause }: Error): boolean =>
    [DEADLOCK, LOCK_TIMEOUT].includes((cause as { code?: string } | undefined)?.code ?? '');
  return pRetry(() => inTransaction(services, work), {
    retries: 10,
    minTimeout: 50,
    shouldRetry: ({ error }) => metWriter(error),
  });
}

async function deleteUser({ db }: Services, userId: string): Promise<void> {
  await db.select({ id: users.id }).from(users).where(eq(users.id, userId)).for('update');
  // Steps back before Postgres, after a second, would end the deadlock by failing the write.
  await db.execute(sql`set local lock_timeout = '100ms'`);
  await db.delete(users).where(eq(users.id, userId));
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
  await givingWay(services, (inner) => shutOut(inner, user.id, 'removal'));
  for (const feature of catalog.features) await feature.beforeUserRemoved?.(user, services);
  await givingWay(services, (inner) => deleteUser(inner, user.id));
  await accessChanged(services, user.id);
}
