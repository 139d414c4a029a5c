import { deny, findConsentRequest, grantApproved, recordApproval } from '../../../auth/oauth/consent.ts';
import { AppError } from '../../../core/errors.ts';
import type { Scope } from '../../../core/scopes.ts';
import { redirect, view } from '../../reply.ts';
import { type PublicVisit, page, publicAction, publicPage, type Route } from '../../route.ts';
import { browserId } from '../../session.ts';
import { ConsentPage } from './consent-page.tsx';
import { signInWithPassword } from './sign-in.tsx';

function chosenScopes({ form, formList }: PublicVisit, asked: Scope[]): Scope[] {
  const levels = form.access === 'write' ? ['read', 'write'] : ['read'];
  const wanted = formList('area').flatMap((area) => levels.map((level) => `${area}:${level}`));
  return asked.filter((scope) => wanted.includes(scope));
}

export const consentRoutes: Route[] = [
  publicPage('/interaction/:uid', async ({ services, req, res }) =>
    view(<ConsentPage request={await findConsentRequest(services, req, res)} />),
  ),

  publicAction('/interaction/:uid', async (visit) => {
    const { services, req, res, form } = visit;
    const request = await findConsentRequest(services, req, res);
    if (form.decision === 'deny') return redirect(await deny(request));
    const scopes = chosenScopes(visit, request.scopes);
    if (scopes.length === 0)
      throw new AppError('nothing_chosen', 'Nothing is ticked.', { fix: 'Tick what the client may use, or deny it.' });
    const user = visit.user ?? (form.decision === 'google' ? undefined : await signInWithPassword(visit));
    await recordApproval(request, scopes, user?.id ?? browserId(visit));
    const finish = `/interaction/${request.interaction.uid}/finish`;
    const linkTasks = form.link_google !== undefined && scopes.includes('google:read');
    if (!services.config.GOOGLE_CLIENT_ID || !(linkTasks || form.decision === 'google')) return redirect(finish);
    return redirect(`/auth/google?next=${encodeURIComponent(finish)}${linkTasks ? '&tasks=1' : ''}`);
  }),

  // Apart from the form, because Google's callback cannot see the cookie that names the interaction.
  page('/interaction/:uid/finish', async (visit) => {
    const { services, req, res, ctx } = visit;
    const request = await findConsentRequest(services, req, res);
    const onward = await grantApproved(ctx, request, browserId(visit));
    return redirect(onward ?? `/interaction/${request.interaction.uid}`);
  }),
];
