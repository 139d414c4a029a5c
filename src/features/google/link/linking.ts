import { eq } from 'drizzle-orm';
import { AppError } from '../../../core/errors.ts';
import { resourcesChanged } from '../../../core/resource.ts';
import { ownRows } from '../../../core/schema.ts';
import type { Services } from '../../../core/services.ts';
import type { GoogleIdentity } from '../client/id-token.ts';
import { revokeGrant, type Tokens } from '../client/oauth.ts';
import { googleLinks } from '../schema.ts';
import { googleIsOn, googleSettings } from '../settings.ts';
import { findLink, type Link, openGrant, replaceLink } from './store.ts';

type LinkState = 'off' | 'unlinked' | Link['state'];

export async function linkState(services: Services, userId: string): Promise<LinkState> {
  return googleIsOn(services.config) ? ((await findLink(services, userId))?.state ?? 'unlinked') : 'off';
}

export function linkChanged(services: Services, userId: string): void {
  resourcesChanged(services, userId, 'gtasklists:///', 'gtasks:///', 'gtasks:///default');
}

/** Stores what a visit to the consent page granted. A working link is never replaced by one that cannot work. */
export async function saveConsent(
  services: Services,
  userId: string,
  identity: GoogleIdentity,
  tokens: Tokens,
): Promise<'linked' | 'unticked'> {
  const before = await findLink(services, userId);
  if (tokens.tasksGranted === false) {
    if (before?.state !== 'linked') await replaceLink(services, userId, identity);
    return 'unticked';
  }
  const kept = before?.sub === identity.sub ? await openGrant(services, before) : undefined;
  const grant = tokens.refreshToken ? { refreshToken: tokens.refreshToken } : kept;
  if (!grant) {
    throw new AppError('google_no_offline_access', 'Google gave access for one hour only.', {
      fix: 'Remove this app at myaccount.google.com/connections, then link it again.',
    });
  }
  await replaceLink(services, userId, identity, { grant, tokens });
  linkChanged(services, userId);
  if (before?.sub) await revokeUnlessInUse(services, before);
  return 'linked';
}

/** Forgets the tokens whatever Google says. Returns whether Google's side of the grant is settled too. */
export async function unlink(services: Services, userId: string): Promise<boolean> {
  const [link] = await services.db.delete(googleLinks).where(ownRows(googleLinks, userId)).returning();
  linkChanged(services, userId);
  return link ? revokeUnlessInUse(services, link) : true;
}

/** Revoking one token cancels all of that Google account's, so it waits until no link uses the account. */
async function revokeUnlessInUse(services: Services, link: Link): Promise<boolean> {
  const grant = await openGrant(services, link);
  if (!grant || (link.sub && (await services.db.$count(googleLinks, eq(googleLinks.sub, link.sub))) > 0)) return true;
  return revokeGrant(googleSettings(services.config), grant.refreshToken).then(
    () => true,
    () => false,
  );
}
