import { timingSafeEqual } from 'node:crypto';
import {
  endBrowserSession,
  holdBrowserSession,
  SESSION_SECONDS,
  startBrowserSession,
} from '../auth/browser-sessions.ts';
import { withdrawInvitations } from '../auth/invitations.ts';
import { pauseLateAdditions } from '../auth/new-password.ts';
import { currentStamp } from '../auth/passwords.ts';
import { checkPassword, KNOWN_BROWSER_SECONDS, proofOfSignIn, wrongPassword } from '../auth/sign-in.ts';
import { type Context, createContext, fullAccess } from '../core/context.ts';
import { AppError } from '../core/errors.ts';
import { invoke } from '../core/invoke.ts';
import type { Services } from '../core/services.ts';
import { type User, updateUser } from '../core/users.ts';
import { browserTimeZone, updateSettings } from '../features/account/index.ts';
import { hashToken, randomToken } from '../platform/secrets.ts';
import type { PublicVisit } from './route.ts';

type Browser = Pick<PublicVisit, 'services' | 'cookies'>;

/** A person in their own browser has every scope. */
export function browserContext({ services, cookies }: Browser, user: User, requestId?: string): Context {
  const holdAccess = (inner: Services): Promise<void> => holdBrowserSession(inner, cookies.get('session') ?? '');
  return createContext(services, { ...fullAccess(user, 'browser'), holdAccess }, 'web', { requestId });
}

const proofCookie = (userId: string): string => `known_${hashToken(userId).slice(0, 10)}`;

/** Keeps others' wrong guesses from locking this browser out. One session always gives the same count. */
export async function rememberBrowser({ services, cookies }: Browser, user: User): Promise<void> {
  const id = services.secrets.digest('known-browser', cookies.get('session') ?? '').slice(0, 16);
  cookies.set(proofCookie(user.id), await proofOfSignIn(services, user.id, id), KNOWN_BROWSER_SECONDS);
}

export function tryPassword(
  { services, cookies, req }: PublicVisit,
  email: string,
  password = '',
): ReturnType<typeof checkPassword> {
  const proofFor = (userId: string): string | undefined => cookies.get(proofCookie(userId));
  const from = { address: req.ip ?? '', browser: cookies.get('browser'), proofFor };
  return checkPassword(services, { email, password }, from);
}

/** Starts a browser session for a person who has proved who they are. `stamp` names the password that they gave. */
export async function signIn(browser: Browser, user: User, stamp?: string): Promise<void> {
  const { services, cookies } = browser;
  await signOut(browser);
  cookies.set('session', await startBrowserSession(services, user.id), SESSION_SECONDS);
  // A change that came while the password was being checked could not end this session.
  if (stamp && stamp !== (await currentStamp(services, user.id))) {
    await signOut(browser);
    throw wrongPassword();
  }
  await rememberBrowser(browser, user);
  if (user.firstSignInAt) return;
  // Someone who comes in through Google leaves their invitation unused, and it could still set a password.
  await withdrawInvitations(services, user.id);
  await updateUser(services, user.id, { firstSignInAt: services.clock.now() });
  const timezone = user.timeZone === 'UTC' ? browserTimeZone(cookies.get('zone')) : undefined;
  // Through the operation, which also moves the reminders and schedules that a token may have made already.
  if (timezone) await invoke(updateSettings, { timezone }, browserContext(browser, user));
}

export async function signOut({ services, cookies }: Browser): Promise<void> {
  const token = cookies.get('session');
  if (!token) return;
  await endBrowserSession(services, token);
  cookies.clear('session');
}

/** For a request that may store something. One that ended its own session, or began another, was not overtaken. */
export async function mindingNewPassword<Result>(visit: PublicVisit, work: () => Promise<Result>): Promise<Result> {
  const { services, cookies, user } = visit;
  const [session, begunAt] = [cookies.get('session'), services.clock.now()];
  try {
    return await work();
  } finally {
    if (user && session && session === cookies.get('session'))
      await pauseLateAdditions(services, { userId: user.id, session, begunAt });
  }
}

/** Tells browsers apart before anyone has signed in. */
export function browserId({ services, cookies }: Browser): string {
  if (!cookies.get('browser')) cookies.set('browser', randomToken());
  return services.secrets.digest('browser', cookies.get('browser') ?? '');
}

/** Bound to the session, or before sign-in to the browser. */
export function csrfToken(browser: Browser): string {
  return browser.services.secrets.digest('csrf', browser.cookies.get('session') ?? browserId(browser));
}

export function assertSameSite(visit: PublicVisit): void {
  const [given, expected] = [Buffer.from(visit.form._csrf ?? ''), Buffer.from(csrfToken(visit))];
  // Cookies ignore ports, so another program on localhost could plant one. The browser's own word settles it.
  const site = visit.req.headers['sec-fetch-site'] ?? 'same-origin';
  if (site === 'same-origin' && given.length === expected.length && timingSafeEqual(given, expected)) return;
  throw new AppError('form_expired', 'This form has expired or came from another site.', {
    fix: 'Send it again from this page.',
  });
}
