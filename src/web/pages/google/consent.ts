import { AppError } from '../../../core/errors.ts';
import {
  beginConsent,
  CALLBACK_PATH,
  CONSENT_SECONDS,
  type ConsentOutcome,
  finishConsent,
  linkState,
  resumeConsent,
  type VisitIntent,
} from '../../../features/google/index.ts';
import { localPath, type Reply, redirect } from '../../reply.ts';
import { type PublicVisit, publicPage, type Route } from '../../route.ts';
import { signIn } from '../../session.ts';

export const SETTINGS_PATH = '/settings/google';

const COOKIE = 'google';

const notices: Record<ConsentOutcome['result'], string | undefined> = {
  'signed-in': undefined,
  attached: 'You can now sign in with that Google account.',
  linked: 'Google Tasks is linked.',
  unticked: undefined,
};

export async function goToGoogle({ services, cookies }: PublicVisit, intent: VisitIntent): Promise<Reply> {
  const { url, sealed } = await beginConsent(services, intent);
  cookies.set(COOKIE, sealed, CONSENT_SECONDS);
  return redirect(url);
}

/** The sign-in button, and the detour after our own consent page. */
const start = publicPage('/auth/google', async (visit) => {
  const { services, user, query } = visit;
  const [next, tasks] = [localPath(query.next), query.tasks === '1'];
  if (!user) return goToGoogle(visit, { purpose: tasks ? 'sign-in-and-link' : 'sign-in', next });
  if (!tasks || (await linkState(services, user.id)) === 'linked') return redirect(next);
  return goToGoogle(visit, { purpose: 'link', userId: user.id, next });
});

const callback = publicPage(CALLBACK_PATH, async (visit) => {
  const { services, cookies, query } = visit;
  const pending = await resumeConsent(services, cookies.get(COOKIE), query.state);
  cookies.clear(COOKIE);
  const onward = (outcome: string, notice?: string): Reply =>
    redirect(pending.next === SETTINGS_PATH && !notice ? `${SETTINGS_PATH}?outcome=${outcome}` : pending.next, notice);

  if (!query.code) {
    if (query.error && query.error !== 'access_denied' && pending.next === SETTINGS_PATH) {
      throw new AppError('google_refused', `Google refused: ${/^\w{1,60}$/.exec(query.error) ?? 'no reason given'}.`, {
        fix: 'A Workspace administrator may have to allow this app.',
      });
    }
    return visit.user ? onward('cancelled') : redirect(`/sign-in?next=${encodeURIComponent(pending.next)}`);
  }
  const { user, result } = await finishConsent(services, pending, query.code, visit.user);
  if (user.id !== visit.user?.id) await signIn(visit, user);
  return result === 'signed-in' ? redirect(pending.next) : onward(result, notices[result]);
});

export const consentRoutes: Route[] = [start, callback];
