import { and, eq, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { LRUCache } from 'lru-cache';
import type { Principal } from '../core/context.ts';
import { AppError } from '../core/errors.ts';
import { users } from '../core/schema.ts';
import { knownScopes } from '../core/scopes.ts';
import { perApp, type Services } from '../core/services.ts';
import { ACCESS_CHANGED } from '../core/users.ts';
import { prepared } from '../platform/db/index.ts';
import { hashToken } from '../platform/secrets.ts';
import { PERSONAL_TOKEN_PREFIX } from './personal-tokens.ts';
import { mcpUrl } from './resource.ts';
import { oauthRecords, personalTokens } from './schema.ts';

/** Revocation is signalled at once. This bounds the delay when the signal is lost. */
const CACHE_MS = 3000;

const findPersonalToken = prepared((db) =>
  db
    .select({
      user: users,
      clientId: sql<string>`${personalTokens.id}::text`,
      grantId: sql<null>`null`,
      clientName: personalTokens.name,
      scope: personalTokens.scope,
      expiresAt: personalTokens.expiresAt,
    })
    .from(personalTokens)
    .innerJoin(users, eq(users.id, personalTokens.userId))
    .where(eq(personalTokens.tokenHash, sql.placeholder('hash')))
    .prepare('find_personal_token'),
);

const grants = alias(oauthRecords, 'grants');

// Joining the grant also ends a token that a refresh issued while the grant was being revoked.
const findAccessToken = prepared((db) =>
  db
    .select({
      user: users,
      clientId: oauthRecords.clientId,
      grantId: oauthRecords.grantId,
      clientName: grants.clientName,
      scope: oauthRecords.scope,
      expiresAt: oauthRecords.expiresAt,
    })
    .from(oauthRecords)
    .innerJoin(grants, and(eq(grants.grantId, oauthRecords.grantId), eq(grants.kind, 'Grant')))
    .innerJoin(users, eq(users.id, oauthRecords.userId))
    .where(
      and(
        eq(oauthRecords.kind, 'AccessToken'),
        eq(oauthRecords.idHash, sql.placeholder('hash')),
        eq(oauthRecords.audience, sql.placeholder('audience')),
      ),
    )
    .prepare('find_access_token'),
);

interface Verified {
  principal: Principal;
  expiresAt: Date | null;
}

const verifiedTokens = perApp(({ signals }) => {
  const state = { cache: new LRUCache<string, Verified>({ max: 10_000, ttl: CACHE_MS }), changes: 0 };
  signals.on(ACCESS_CHANGED, (userId) => {
    state.changes++;
    for (const [hash, { principal }] of [...state.cache]) if (principal.user.id === userId) state.cache.delete(hash);
  });
  return state;
});

/** Looks for the grant and not its token, since a token that merely expires ends nothing. */
async function holdAccess({ db }: Services, clientId: string, grantId: string | null): Promise<void> {
  const held = grantId
    ? db
        .select({ id: oauthRecords.idHash })
        .from(oauthRecords)
        .where(and(eq(oauthRecords.grantId, grantId), eq(oauthRecords.kind, 'Grant')))
    : db.select({ id: personalTokens.id }).from(personalTokens).where(eq(personalTokens.id, clientId));
  if ((await held.for('key share')).length > 0) return;
  throw new AppError('access_revoked', "This connection's access has been revoked.", {
    fix: 'The person can connect it again.',
  });
}

async function lookUp(services: Services, token: string, hash: string): Promise<Verified | undefined> {
  const find = token.startsWith(PERSONAL_TOKEN_PREFIX) ? findPersonalToken : findAccessToken;
  const [row] = await find(services.db).execute({ hash, audience: mcpUrl(services.config) });
  if (!row) return undefined;
  const client = { id: row.clientId ?? '', name: row.clientName ?? '' };
  return {
    principal: {
      user: row.user,
      scopes: knownScopes(row.scope?.split(' ') ?? []),
      client,
      origin: client.id,
      accessId: row.grantId ?? client.id,
      holdAccess: (inner) => holdAccess(inner, client.id, row.grantId),
    },
    expiresAt: row.expiresAt,
  };
}

/** Who a personal or OAuth access token speaks for, if it is still good. */
export async function verifyBearer(services: Services, token: string): Promise<Principal | undefined> {
  const state = verifiedTokens(services);
  const hash = hashToken(token);
  let verified = state.cache.get(hash);
  if (!verified) {
    const changesBefore = state.changes;
    verified = await lookUp(services, token, hash);
    // A change during the look-up may have outdated what it read.
    if (verified && state.changes === changesBefore) state.cache.set(hash, verified);
  }
  if (verified?.expiresAt && verified.expiresAt <= services.clock.now()) return undefined;
  return verified?.principal;
}
