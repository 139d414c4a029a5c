import { and, desc, eq, lt, ne, notExists, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { knownScopes, type Scope } from '../../core/scopes.ts';
import type { Services } from '../../core/services.ts';
import { accessChanged } from '../../core/users.ts';
import { HOUR, secondsFromNow } from '../../platform/clock.ts';
import { hashToken } from '../../platform/secrets.ts';
import { oauthRecords } from '../schema.ts';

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

export async function scopesOfRefreshToken({ db }: Services, token: string): Promise<Scope[]> {
  const [record] = await db
    .select({ scope: oauthRecords.scope })
    .from(oauthRecords)
    .where(and(eq(oauthRecords.kind, 'RefreshToken'), eq(oauthRecords.idHash, hashToken(token))));
  return knownScopes(record?.scope?.split(' ') ?? []);
}

export async function deleteExpiredRecords({ db, clock }: Services): Promise<void> {
  await db.delete(oauthRecords).where(lt(oauthRecords.expiresAt, clock.now()));
  const token = alias(oauthRecords, 'token');
  const tokens = db
    .select()
    .from(token)
    .where(and(eq(token.grantId, oauthRecords.grantId), ne(token.kind, 'Grant')));
  await db
    .delete(oauthRecords)
    .where(
      and(eq(oauthRecords.kind, 'Grant'), lt(oauthRecords.createdAt, secondsFromNow(clock, -HOUR)), notExists(tokens)),
    );
}
