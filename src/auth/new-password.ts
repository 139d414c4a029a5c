import { ownRows } from '../core/schema.ts';
import { inTransaction, type Services } from '../core/services.ts';
import { type PauseCause, pauseStanding, REVIEW_PATH } from '../core/standing.ts';
import { accessChanged } from '../core/users.ts';
import { warnUser } from '../features/notifications/index.ts';
import { MINUTE } from '../platform/clock.ts';
import { lockBrowserSession } from './browser-sessions.ts';
import { listConnectedClients } from './oauth/grants.ts';
import { storedPassword, storePassword } from './passwords.ts';
import { listPersonalTokens } from './personal-tokens.ts';
import { browserSessions, confirmations, emailChanges, oauthRecords, passwords, personalTokens } from './schema.ts';

/** Ends every way in but the password, and pauses all that acts by itself. Call it in a transaction. */
export async function shutOut(services: Services, userId: string, occasion: PauseCause): Promise<void> {
  // Credentials first: deleting one waits for the calls that hold it, whose work is then found and paused.
  for (const table of [browserSessions, personalTokens, oauthRecords, confirmations, emailChanges])
    await services.db.delete(table).where(ownRows(table, userId));
  await pauseStanding(services, userId, occasion);
  await accessChanged(services, userId);
}

/** Stores a password in place of one that someone else may know. */
export function replacePassword(outer: Services, userId: string, hash: string): Promise<void> {
  return inTransaction(outer, async (services) => {
    await storePassword(services, userId, hash);
    const [tokens, clients] = [
      await listPersonalTokens(services, userId),
      await listConnectedClients(services, userId),
    ];
    const ended = [
      ...tokens.map(({ name, createdAt }) => ({ name, kind: 'token' as const, addedAt: createdAt.toISOString() })),
      ...clients.map(({ name, connectedAt }) => ({
        name,
        kind: 'client' as const,
        addedAt: connectedAt.toISOString(),
      })),
    ];
    await services.db
      .update(passwords)
      .set({ ended, changedAt: services.clock.now() })
      .where(ownRows(passwords, userId));
    await shutOut(services, userId, 'new password');
    await warnUser(services, {
      userId,
      title: 'Your password was changed',
      body: 'Tokens and connected clients have lost their access. All else that acts in your name is paused until you resume it.',
      path: REVIEW_PATH,
    });
  });
}

/** Longer than a change takes to commit. */
const CHANGE_SECONDS = MINUTE;

/** A request that was under way during a new password may have added something that the pause missed. */
export async function pauseLateAdditions(
  services: Services,
  { userId, session, begunAt }: { userId: string; session: string; begunAt: Date },
): Promise<void> {
  if (await lockBrowserSession(services, session)) return;
  const { ended, changedAt } = (await storedPassword(services, userId)) ?? {};
  if (ended && changedAt && changedAt.getTime() > begunAt.getTime() - CHANGE_SECONDS * 1000)
    await inTransaction(services, (inner) => pauseStanding(inner, userId, 'new password'));
}
