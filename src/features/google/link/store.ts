import { randomUUID } from 'node:crypto';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { ownRows } from '../../../core/schema.ts';
import type { Services } from '../../../core/services.ts';
import { prepared } from '../../../platform/db/index.ts';
import type { GoogleSettings } from '../client/endpoints.ts';
import type { Tokens } from '../client/oauth.ts';
import { googleLinks } from '../schema.ts';

export type Link = typeof googleLinks.$inferSelect;

export interface Grant {
  refreshToken: string;
  /** An imported token works only with the OAuth client that obtained it. */
  client?: Pick<GoogleSettings, 'clientId' | 'clientSecret'>;
}

const linkOfUser = prepared((db) =>
  db
    .select()
    .from(googleLinks)
    .where(ownRows(googleLinks, sql.placeholder('userId')))
    .prepare('google_link'),
);

export async function findLink({ db }: Services, userId: string): Promise<Link | undefined> {
  return (await linkOfUser(db).execute({ userId }))[0];
}

/** Matches this link, and not one that has replaced it. */
export function thisLink(link: Link): SQL | undefined {
  return and(ownRows(googleLinks, link.userId), eq(googleLinks.id, link.id));
}

export function sealGrant({ secrets }: Services, userId: string, grant: Grant): Promise<string> {
  return secrets.encrypt(`google-grant:${userId}`, JSON.stringify(grant));
}

export async function openGrant({ secrets }: Services, link: Link): Promise<Grant | undefined> {
  if (!link.grantEncrypted) return undefined;
  return JSON.parse(await secrets.decrypt(`google-grant:${link.userId}`, link.grantEncrypted));
}

export async function sealAccess(
  { secrets, clock }: Services,
  userId: string,
  tokens: Tokens,
): Promise<Pick<Link, 'accessTokenEncrypted' | 'accessExpiresAt'>> {
  // A token is given up a little early, so that it does not die on its way to Google.
  const usableMs = tokens.lifetimeMs - Math.min(60_000, tokens.lifetimeMs / 2);
  return {
    accessTokenEncrypted: await secrets.encrypt(`google-access:${userId}`, tokens.accessToken),
    accessExpiresAt: new Date(clock.now().getTime() + usableMs),
  };
}

/** The stored access token, while it lasts. */
export async function openAccess({ secrets, clock }: Services, link: Link): Promise<string | undefined> {
  if (!link.accessTokenEncrypted || !link.accessExpiresAt || link.accessExpiresAt <= clock.now()) return undefined;
  return secrets.decrypt(`google-access:${link.userId}`, link.accessTokenEncrypted);
}

export const NO_TOKENS = { grantEncrypted: null, accessTokenEncrypted: null, accessExpiresAt: null };

/** Without `granted`, it records that Tasks was left unticked. */
export async function replaceLink(
  services: Services,
  userId: string,
  account: Pick<Link, 'sub' | 'email'>,
  granted?: { grant: Grant; tokens: Tokens },
): Promise<void> {
  const link = {
    userId,
    id: randomUUID(),
    sub: account.sub,
    email: account.email,
    state: granted ? ('linked' as const) : ('no_permission' as const),
    ...NO_TOKENS,
    ...(granted && (await sealAccess(services, userId, granted.tokens))),
    ...(granted && { grantEncrypted: await sealGrant(services, userId, granted.grant) }),
    refreshingUntil: null,
    pausedAt: null,
    revisions: {},
    linkedAt: services.clock.now(),
  };
  await services.db.insert(googleLinks).values(link).onConflictDoUpdate({ target: googleLinks.userId, set: link });
}

export async function bumpRevisions({ db }: Services, link: Link, subjects: string[]): Promise<Link['revisions']> {
  const marks = Object.fromEntries(subjects.map((subject) => [subject, randomUUID().slice(0, 13)]));
  await db
    .update(googleLinks)
    .set({ revisions: sql`${googleLinks.revisions} || ${JSON.stringify(marks)}::text::jsonb` })
    // Not `thisLink`: a link made meanwhile may be to the same Google account.
    .where(ownRows(googleLinks, link.userId));
  return marks;
}
