import { and, desc, eq, inArray, lt, ne, notExists, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { ownRows } from '../../core/schema.ts';
import { knownScopes, type Scope } from '../../core/scopes.ts';
import { inTransaction, type Services } from '../../core/services.ts';
import { endSetGoing } from '../../core/standing.ts';
import { accessChanged } from '../../core/users.ts';
import { HOUR, secondsFromNow } from '../../platform/clock.ts';
import { hashToken } from '../../platform/secrets.ts';
import { oauthRecords } from '../schema.ts';

interface ConnectedClient {
  clientId: string;
  name: string;
  scopes: Scope[];
  connectedAt: Date;
}

const ofClient = (userId: string, clientId: string): SQL | undefined =>
  and(ownRows(oauthRecords, userId), eq(oauthRecords.clientId, clientId));
const isGrant = eq(oauthRecords.kind, 'Grant');

/** Deletes, and tells every replica whose tokens have changed. What a client set going ends with its last grant. */
export function deleteRecords(outer: Services, which: SQL | undefined): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { kind, userId, clientId, clientName } = oauthRecords;
    const deleted = await services.db
      .delete(oauthRecords)
      .where(which)
      .returning({ kind, userId, clientId, clientName });
    for (const id of new Set(deleted.map((record) => record.userId))) if (id) await accessChanged(services, id);
    for (const { kind, userId, clientId, clientName } of deleted) {
      if (kind !== 'Grant' || !userId || !clientId) continue;
      if ((await services.db.$count(oauthRecords, and(ofClient(userId, clientId), isGrant))) > 0) continue;
      await endSetGoing(services, { userId, origin: clientId, name: clientName ?? 'A client' });
    }
  });
}

/**
 * The latest consent holds: earlier grants that allow more end, with what they set going. The others stay,
 * because one client id may be a program on several of the person's computers.
 */
export function narrowClient(
  outer: Services,
  userId: string,
  { clientId, name, scopes }: Omit<ConnectedClient, 'connectedAt'>,
): Promise<void> {
  return inTransaction(outer, async (services) => {
    const allowsMore = sql`not string_to_array(${oauthRecords.scope}, ' ') <@ string_to_array(${scopes.join(' ')}, ' ')`;
    const wider = services.db
      .select({ id: oauthRecords.grantId })
      .from(oauthRecords)
      .where(and(ofClient(userId, clientId), isGrant, allowsMore));
    await deleteRecords(services, inArray(oauthRecords.grantId, wider));
    await endSetGoing(services, { userId, origin: clientId, name, keptScopes: scopes });
  });
}

/** One entry a client, however often it was connected. */
export async function listConnectedClients({ db }: Services, userId: string): Promise<ConnectedClient[]> {
  const grants = await db
    .select()
    .from(oauthRecords)
    .where(and(ownRows(oauthRecords, userId), eq(oauthRecords.kind, 'Grant')))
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
  return deleteRecords(services, ofClient(userId, clientId));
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
