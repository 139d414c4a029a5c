import { and, desc, eq, inArray, lt, sql } from 'drizzle-orm';
import type { Principal } from '../core/context.ts';
import { AppError } from '../core/errors.ts';
import type { Feature } from '../core/feature.ts';
import { ownRows } from '../core/schema.ts';
import type { Services } from '../core/services.ts';
import { usageIfFull } from '../core/storage-limit.ts';
import { DAY, secondsFromNow } from '../platform/clock.ts';
import { unlessDiskFull } from '../platform/db/index.ts';
import { mcpSessions } from './schema.ts';

/** Clients do not recover from a lost session, so rows are kept long. */
const KEPT_DAYS = 60;
const MAX_SUBSCRIPTIONS = 200;
const KEPT_AT_STORAGE_LIMIT = 20;

export type StoredSession = typeof mcpSessions.$inferSelect;

async function keepOnlyLatest({ db }: Services, userId: string): Promise<void> {
  const older = db
    .select({ id: mcpSessions.id })
    .from(mcpSessions)
    .where(ownRows(mcpSessions, userId))
    .orderBy(desc(mcpSessions.lastUsedAt))
    .offset(KEPT_AT_STORAGE_LIMIT);
  await db.delete(mcpSessions).where(inArray(mcpSessions.id, older)).catch(unlessDiskFull);
}

/** A person at their storage limit must still connect, to read and to make room, so old sessions give way. */
export async function storeSession(
  services: Services,
  id: string,
  { user, client }: Principal,
  initialize: unknown,
): Promise<void> {
  const { db, clock } = services;
  if ((await usageIfFull(services, user.id, initialize)) !== undefined) await keepOnlyLatest(services, user.id);
  await db
    .insert(mcpSessions)
    .values({ id, userId: user.id, clientId: client.id, initialize, lastUsedAt: clock.now() })
    .catch(unlessDiskFull);
}

/** Finds the session only for the user and client that opened it, and marks it used. */
export async function resumeSession(
  { db, clock }: Services,
  id: string,
  { user, client }: Principal,
): Promise<StoredSession | undefined> {
  const theirs = and(eq(mcpSessions.id, id), ownRows(mcpSessions, user.id), eq(mcpSessions.clientId, client.id));
  await db.update(mcpSessions).set({ lastUsedAt: clock.now() }).where(theirs).catch(unlessDiskFull);
  return (await db.select().from(mcpSessions).where(theirs))[0];
}

export async function deleteSession({ db }: Services, id: string): Promise<void> {
  await db.delete(mcpSessions).where(eq(mcpSessions.id, id));
}

export async function setSubscribed({ db }: Services, id: string, uri: string, subscribed: boolean): Promise<void> {
  const others = sql`array_remove(${mcpSessions.subscriptions}, ${uri})`;
  const changed = await db
    .update(mcpSessions)
    .set({ subscriptions: subscribed ? sql`array_append(${others}, ${uri})` : others })
    .where(and(eq(mcpSessions.id, id), subscribed ? sql`cardinality(${others}) < ${MAX_SUBSCRIPTIONS}` : undefined))
    .returning({ id: mcpSessions.id });
  if (subscribed && changed.length === 0) {
    throw new AppError('too_many_subscriptions', `A session may hold ${MAX_SUBSCRIPTIONS} subscriptions.`, {
      fix: 'Unsubscribe from some first.',
    });
  }
}

export const sessionsFeature: Feature = {
  name: 'mcp-sessions',
  async cleanUp({ db, clock }): Promise<void> {
    await db.delete(mcpSessions).where(lt(mcpSessions.lastUsedAt, secondsFromNow(clock, -KEPT_DAYS * DAY)));
  },
};
