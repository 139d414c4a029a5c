import { setTimeout as sleep } from 'node:timers/promises';
import { and, eq, isNull, lte, or } from 'drizzle-orm';
import { AppError } from '../../../core/errors.ts';
import { perApp, type Services } from '../../../core/services.ts';
import { failedWith, GoogleFailure } from '../client/failures.ts';
import { OAUTH_TIMEOUT_MS, refreshTokens } from '../client/oauth.ts';
import { googleLinks } from '../schema.ts';
import { googleSettings } from '../settings.ts';
import { linkProblem, mendLink } from './problems.ts';
import { findLink, type Link, NO_TOKENS, openAccess, openGrant, sealAccess, sealGrant, thisLink } from './store.ts';

/** Outlasts any refresh, and frees the link if its holder has crashed. */
const LEASE_MS = OAUTH_TIMEOUT_MS + 5000;
const POLL_MS = 50;

const refreshesOf = perApp(() => new Map<string, Promise<string>>());

/**
 * A live access token other than `rejected`. Calls in one process share a promise, and replicas take a lease
 * in the link's row. A lock would hold a connection, the embedded database's only one, while Google answers.
 */
export function renewAccess(services: Services, link: Link, rejected?: string): Promise<string> {
  const refreshes = refreshesOf(services);
  const key = `${link.id} ${rejected}`;
  const refresh = refreshes.get(key) ?? renew(services, link, rejected).finally(() => refreshes.delete(key));
  refreshes.set(key, refresh);
  return refresh;
}

async function renew(services: Services, { userId }: Link, rejected?: string): Promise<string> {
  for (const giveUpAt = Date.now() + LEASE_MS + 1000; Date.now() < giveUpAt; await sleep(POLL_MS)) {
    const link = await findLink(services, userId);
    if (link?.state !== 'linked') throw linkProblem(services, userId, link?.state ?? 'unlinked');
    const stored = await openAccess(services, link);
    if (stored && stored !== rejected) return stored;
    if (await takeLease(services, link)) return refreshUnderLease(services, link);
  }
  throw new GoogleFailure('google_timeout');
}

/** Fails if another replica holds it, or has stored a token since `link` was read. */
async function takeLease({ db, clock }: Services, link: Link): Promise<boolean> {
  const { refreshingUntil, accessTokenEncrypted } = googleLinks;
  const taken = await db
    .update(googleLinks)
    .set({ refreshingUntil: new Date(clock.now().getTime() + LEASE_MS) })
    .where(
      and(
        thisLink(link),
        link.accessTokenEncrypted ? eq(accessTokenEncrypted, link.accessTokenEncrypted) : isNull(accessTokenEncrypted),
        or(isNull(refreshingUntil), lte(refreshingUntil, clock.now())),
      ),
    )
    .returning({ id: googleLinks.id });
  return taken.length > 0;
}

async function refreshUnderLease(services: Services, link: Link): Promise<string> {
  let changes: Partial<Link> = {};
  const endLink = (state: 'revoked' | 'no_permission'): Error => {
    changes = { state, ...NO_TOKENS };
    return linkProblem(services, link.userId, state);
  };
  try {
    const grant = await openGrant(services, link);
    if (!grant) throw endLink('revoked');
    const settings = { ...googleSettings(services.config), ...grant.client };
    const tokens = await refreshTokens(settings, grant.refreshToken).catch((error) => {
      if (failedWith(error, 'google_grant_revoked')) throw endLink('revoked');
      if (!failedWith(error, 'google_client_rejected')) throw error;
      // The token is kept, because it works again once a mistyped setting is corrected.
      throw new AppError(error.code, error.message, {
        fix: `${error.wayOut()} If the client was replaced, Google must be linked again.`,
        link: mendLink(services, link.userId),
      });
    });
    if (tokens.tasksGranted === false) throw endLink('no_permission');
    changes = await sealAccess(services, link.userId, tokens);
    if (tokens.refreshToken && tokens.refreshToken !== grant.refreshToken) {
      changes.grantEncrypted = await sealGrant(services, link.userId, { ...grant, refreshToken: tokens.refreshToken });
    }
    return tokens.accessToken;
  } finally {
    await services.db
      .update(googleLinks)
      .set({ ...changes, refreshingUntil: null })
      .where(thisLink(link));
  }
}
