import { and, desc, eq, lt, ne, notExists, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { knownScopes, type Scope } from '../../core/scopes.ts';
import type { Services } from '../../core/services.ts';
import { accessChanged } from '../../core/users.ts';
import { DAY, HOUR, secondsFromNow } from '../../platform/clock.ts';
import { oauthRecords } from '../schema.ts';

/** Clients keep a registration and do not notice its loss, so an unused one is kept long. */
const UNUSED_CLIENT_DAYS = 90;

export interface ConnectedClient {
  clientId: string;
  name: string;
  scopes: Scope[];
  connectedAt: Date;
}

/** Deletes, and tells every replica whose tokens have changed. */
export async function deleteRecords(services: Services, which: SQL | undefined): Promise<void> {
  const deleted = await services.db.delete(oauthRecords).where(which).returning({ userId: oauthRecords.userId });
  for (const userId of new Set(deleted.map((record) => record.userId)))
    if (userId) await accessChanged(services, userId);
}

/** One entry a client, however often it was connected. */
export async function listConnectedClients({ db }: Services, userId: string): Promise<ConnectedClient[]> {
  const grants = await db
    .select()
    .from(oauthRecords)
    .where(and(eq(oauthRecords.userId, userId), eq(oauthRecords.kind, 'Grant')))
    .orderBy(desc(oauthRecords.createdAt));
  const clients = new Map<string, ConnectedClient>();
  for (const { clientId, clientName, scope, createdAt } of grants) {
    const client = clients.get(clientId ?? '') ?? {
      clientId: clientId ?? '',
      name: clientName ?? '',
      scopes: [],
      connectedAt: createdAt,
    };
    client.scopes = knownScopes([...client.scopes, ...(scope?.split(' ') ?? [])]);
    clients.set(client.clientId, client);
  }
  return [...clients.values()];
}

export function disconnectClient(services: Services, userId: string, clientId: string): Promise<void> {
  return deleteRecords(services, and(eq(oauthRecords.userId, userId), eq(oauthRecords.clientId, clientId)));
}

export async function deleteExpiredRecords({ db, clock }: Services): Promise<void> {
  const other = alias(oauthRecords, 'other');
  const abandoned = (kind: string, seconds: number, inUse: SQL | undefined): SQL | undefined =>
    and(
      eq(oauthRecords.kind, kind),
      lt(oauthRecords.createdAt, secondsFromNow(clock, -seconds)),
      notExists(db.select().from(other).where(inUse)),
    );
  await db.delete(oauthRecords).where(lt(oauthRecords.expiresAt, clock.now()));
  await db
    .delete(oauthRecords)
    .where(abandoned('Grant', HOUR, and(eq(other.grantId, oauthRecords.grantId), ne(other.kind, 'Grant'))));
  await db
    .delete(oauthRecords)
    .where(
      abandoned(
        'Client',
        UNUSED_CLIENT_DAYS * DAY,
        and(eq(other.clientId, oauthRecords.clientId), eq(other.kind, 'Grant')),
      ),
    );
}
