import { AppError } from '../../../core/errors.ts';
import type { Services } from '../../../core/services.ts';
import type { User } from '../../../core/users.ts';
import { MINUTE, secondsFromNow } from '../../../platform/clock.ts';
import { randomToken } from '../../../platform/secrets.ts';
import { failedWith } from '../client/failures.ts';
import { verifyIdToken } from '../client/id-token.ts';
import { type ConsentVisit, consentUrl, exchangeCode } from '../client/oauth.ts';
import { googleSettings } from '../settings.ts';
import { attachIdentity, madeForAnother, userFor } from './identities.ts';
import { saveConsent } from './linking.ts';
import { findLink } from './store.ts';

export const CALLBACK_PATH = '/auth/google/callback';
export const CONSENT_SECONDS = 15 * MINUTE;

export interface VisitIntent {
  /** `link` and `attach` act for a person who is signed in, and let nobody in. */
  purpose: 'sign-in' | 'sign-in-and-link' | 'link' | 'attach';
  /** The only user for whom the visit may end. */
  userId?: string;
  next: string;
}

type PendingConsent = VisitIntent & ConsentVisit & { expiresAt: number };

export type ConsentOutcome = { user: User; result: 'signed-in' | 'attached' | 'linked' | 'unticked' };

const asksForTasks = ({ purpose }: VisitIntent): boolean => purpose.endsWith('link');

/** `sealed` goes in a cookie, which binds Google's answer to this browser and stores nothing for strangers. */
export async function beginConsent(services: Services, intent: VisitIntent): Promise<{ url: string; sealed: string }> {
  const pending: PendingConsent = {
    ...intent,
    redirectUri: services.config.PUBLIC_URL + CALLBACK_PATH,
    state: randomToken(),
    nonce: randomToken(),
    codeVerifier: randomToken(),
    expiresAt: secondsFromNow(services.clock, CONSENT_SECONDS).getTime(),
  };
  return {
    url: await consentUrl(googleSettings(services.config), pending, asksForTasks(intent)),
    sealed: await services.secrets.encrypt('google-consent', JSON.stringify(pending)),
  };
}

const expired = (): AppError =>
  new AppError('google_consent_expired', 'This visit to Google has expired, was used, or began in another browser.', {
    fix: 'Start again.',
  });

export async function resumeConsent(services: Services, sealed = '', state = ''): Promise<PendingConsent> {
  const opened = await services.secrets.decrypt('google-consent', sealed).catch(() => undefined);
  const pending: PendingConsent | undefined = opened && JSON.parse(opened);
  if (pending?.state === state && pending.expiresAt > services.clock.now().getTime()) return pending;
  throw expired();
}

export async function finishConsent(
  services: Services,
  pending: PendingConsent,
  code: string,
  signedIn: User | undefined,
): Promise<ConsentOutcome> {
  const signsIn = pending.purpose.startsWith('sign-in');
  if (!signsIn && signedIn?.id !== pending.userId) throw madeForAnother();
  const settings = googleSettings(services.config);
  const tokens = await exchangeCode(settings, pending, code).catch((error) => {
    throw failedWith(error, 'google_grant_revoked') ? expired() : error;
  });
  const identity = await verifyIdToken(settings, tokens.idToken, { nonce: pending.nonce, now: services.clock.now() });
  const user = signedIn && !signsIn ? signedIn : await userFor(services, identity, pending.userId);

  if (pending.purpose === 'attach') {
    await attachIdentity(services, user.id, identity);
    return { user, result: 'attached' };
  }
  // Signing in must not swap the tasks of another Google account, linked on purpose, for this one's.
  const link = pending.userId ? undefined : await findLink(services, user.id);
  const linksAnother = link?.state === 'linked' && link.sub !== identity.sub;
  if (!asksForTasks(pending) || linksAnother) return { user, result: 'signed-in' };
  return { user, result: await saveConsent(services, user.id, identity, tokens) };
}
