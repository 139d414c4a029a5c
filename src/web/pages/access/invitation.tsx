import { acceptInvitation, findInvitedUser } from '../../../auth/invitations.ts';
import { isUnclaimedOwner } from '../../../auth/owner.ts';
import { MIN_PASSWORD_LENGTH } from '../../../auth/passwords.ts';
import { invoke } from '../../../core/invoke.ts';
import { REVIEW_PATH } from '../../../core/standing.ts';
import { updateSettings } from '../../../features/account/index.ts';
import { Field } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { BarePage } from '../../components/layout.tsx';
import { LocaleFields } from '../../components/locale-fields.tsx';
import { redirect, view } from '../../reply.ts';
import { publicAction, publicPage, type Route } from '../../route.ts';
import { browserContext, signIn } from '../../session.ts';
import { GoogleSignIn } from './sign-in.tsx';

export const invitationRoutes: Route[] = [
  publicPage('/invite/:token', async ({ services, params: { token = '' } }) => {
    const user = await findInvitedUser(services, token);
    const [unclaimed, isNew] = [isUnclaimedOwner(user), !user.firstSignInAt];
    return view(
      <BarePage
        title={isNew ? 'Set up your account' : 'Choose a new password'}
        lead={unclaimed ? 'You will be the owner of this server.' : user.email}
        scripts={isNew ? ['locale.js'] : []}
      >
        <Form action={`/invite/${token}`}>
          {unclaimed && <Field name="email" label="Email" type="email" autocomplete="username" required />}
          <Field
            name="password"
            label="Password"
            type="password"
            autocomplete="new-password"
            minLength={MIN_PASSWORD_LENGTH}
            hint={`${MIN_PASSWORD_LENGTH} characters or more.`}
            required
          />
          {isNew ? (
            <LocaleFields user={user} />
          ) : (
            <p class="muted small">
              This signs out your other browsers, tokens and clients. Next you choose which workflows and channels go
              on.
            </p>
          )}
          <Button>{isNew ? 'Create account' : 'Save password'}</Button>
        </Form>
        {isNew && !unclaimed && <GoogleSignIn next="/start" />}
      </BarePage>,
    );
  }),
  publicAction('/invite/:token', async (visit) => {
    const { services, params, form } = visit;
    const user = await acceptInvitation(services, params.token ?? '', {
      email: form.email ?? '',
      password: form.password ?? '',
    });
    await signIn(visit, user);
    const locale = { timezone: form.timezone, language: form.language };
    await invoke(updateSettings, locale, browserContext(visit, user));
    return user.firstSignInAt
      ? redirect(REVIEW_PATH, 'Your password is changed.')
      : redirect('/start', 'Your account is ready.');
  }),
];
