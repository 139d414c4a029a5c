import { deny, findConsentRequest, grantApproved, recordApproval } from '../../../auth/oauth/consent.ts';
import { AppError } from '../../../core/errors.ts';
import { ALL_SCOPES, type Scope } from '../../../core/scopes.ts';
import { redirect, view } from '../../reply.ts';
import { type PublicVisit, page, publicAction, publicPage, type Route } from '../../route.ts';
import { ConsentPage } from './consent-page.tsx';
import { signInWithPassword } from './sign-in.tsx';

function chosenScopes({ form, formList }: PublicVisit): Scope[] {
  const levels = form.access === 'write' ? ['read', 'write'] : ['read'];
  const wanted = formList('area').flatMap((area) => levels.map((level) => `${area}:${level}`));
  return ALL_SCOPES.filter((scope) => wanted.includes(scope));
}

export const consentRoutes: Route[] = [
  publicPage('/interaction/:uid', async ({ services, req, res }) =>
    view(<ConsentPage request={await findConsentRequest(services, req, res)} />),
  ),

  publicAction('/interaction/:uid', async (visit) => {
    const { services, req, res, form } = visit;
    const request = await findConsentRequest(services, req, res);
    if (form.decision === 'deny') return redirect(await deny(request));
    const scopes = chosenScopes(visit).filter((scope) => request.scopes.includes(scope));
    if (scopes.length === 0)
      throw new AppError('nothing_chosen', 'Nothing is ticked.', { fix: 'Tick what the client may use, or deny it.' });
    if (!visit.user && form.decision !== 'google') await signInWithPassword(visit);
    await recordApproval(request, scopes);
    const finish = `/interaction/${request.interaction.uid}/finish`;
    const linkTasks = form.link_google !== undefined && scopes.includes('google:read');
    if (!services.config.GOOGLE_CLIENT_ID || !(linkTasks || form.decision === 'google')) return redirect(finish);
    return redirect(`/auth/google?next=${encodeURIComponent(finish)}${linkTasks ? '&tasks=1' : ''}`);
  }),

  // Apart from the form, because Google's callback cannot see the cookie that names the interaction.
  page('/interaction/:uid/finish', async ({ services, req, res, user }) => {
    const request = await findConsentRequest(services, req, res);
    return redirect((await grantApproved(services, request, user.id)) ?? `/interaction/${request.interaction.uid}`);
  }),
];
