import { timingSafeEqual } from 'node:crypto';
import { endBrowserSession, SESSION_SECONDS, startBrowserSession } from '../auth/browser-sessions.ts';
import { AppError } from '../core/errors.ts';
import { type User, updateUser } from '../core/users.ts';
import { randomToken } from '../platform/secrets.ts';
import type { PublicVisit } from './route.ts';

type Browser = Pick<PublicVisit, 'services' | 'cookies'>;

/** Starts a browser session for a person who has proved who they are. */
export async function signIn(browser: Browser, user: User): Promise<void> {
  const { services, cookies } = browser;
  await signOut(browser);
  cookies.set('session', await startBrowserSession(services, user.id), SESSION_SECONDS);
  if (!user.firstSignInAt) await updateUser(services, user.id, { firstSignInAt: services.clock.now() });
}

export async function signOut({ services, cookies }: Browser): Promise<void> {
  const token = cookies.get('session');
  if (!token) return;
  await endBrowserSession(services, token);
  cookies.clear('session');
}

/** Bound to the session, or before sign-in to a cookie of this browser. */
export function csrfToken({ services, cookies }: Browser): string {
  if (!cookies.get('session') && !cookies.get('browser')) cookies.set('browser', randomToken());
  return services.secrets.digest('csrf', cookies.get('session') ?? cookies.get('browser') ?? '');
}

export function assertSameSite(visit: PublicVisit): void {
  const [given, expected] = [Buffer.from(visit.form._csrf ?? ''), Buffer.from(csrfToken(visit))];
  // Cookies ignore ports, so another program on localhost could plant one. The browser's own word settles it.
  const site = visit.req.headers['sec-fetch-site'] ?? 'same-origin';
  if (site === 'same-origin' && given.length === expected.length && timingSafeEqual(given, expected)) return;
  throw new AppError('form_expired', 'This form has expired or came from another site.', {
    fix: 'Reload the page and send it again.',
  });
}
