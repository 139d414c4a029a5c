import type { VNode } from 'preact';
import { withdrawInvitations } from '../../../auth/invitations.ts';
import { replacePassword } from '../../../auth/new-password.ts';
import { hashPassword, hasPassword, MIN_PASSWORD_LENGTH, storePassword } from '../../../auth/passwords.ts';
import { inTransaction } from '../../../core/services.ts';
import { REVIEW_PATH } from '../../../core/standing.ts';
import { Card, Notice } from '../../components/blocks.tsx';
import { Choice, Field } from '../../components/fields.tsx';
import { ActionButton, Button, Form } from '../../components/forms.tsx';
import { redirect } from '../../reply.ts';
import { action, type Route } from '../../route.ts';
import { signIn } from '../../session.ts';
import { CurrentPasswordField, requireCurrentPassword } from './current-password.tsx';

export function OpenLinkNotice(): VNode {
  return (
    <Notice tone="warn">
      <div class="row">
        <span class="grow">
          A password link has been made for your account. Whoever opens it can take the account over.
        </span>
        <ActionButton action="/settings/password/withdraw-link">Withdraw the link</ActionButton>
      </div>
    </Notice>
  );
}

export function PasswordCard({ hasOne }: { hasOne: boolean }): VNode {
  const effect = hasOne
    ? 'Your other browsers, tokens and clients are signed out, and your workflows, channels, secret addresses, shared minutes and the teammates you invited wait until you resume them.'
    : 'Your other browsers are signed out.';
  return (
    <Card title="Password">
      <Form action="/settings/password">
        {hasOne && <CurrentPasswordField />}
        <Field
          name="password"
          label="New password"
          type="password"
          autocomplete="new-password"
          minLength={MIN_PASSWORD_LENGTH}
          hint={`${MIN_PASSWORD_LENGTH} characters or more. ${effect}`}
          required
        />
        {hasOne && <Choice name="keep">Nobody else knew the old one: sign out only my other browsers</Choice>}
        <Button tone="plain">{hasOne ? 'Change password' : 'Set password'}</Button>
      </Form>
    </Card>
  );
}

export const passwordRoutes: Route[] = [
  action('/settings/password', async (visit) => {
    const { services, user, form } = visit;
    await requireCurrentPassword(visit);
    const hash = await hashPassword(form.password ?? '');
    const keepsAll = form.keep !== undefined || !(await hasPassword(services, user.id));
    await inTransaction(services, (inner) => (keepsAll ? storePassword : replacePassword)(inner, user.id, hash));
    await signIn(visit, user);
    return keepsAll
      ? redirect('/settings', 'Your password is saved. Tokens and connected clients keep working.')
      : redirect(REVIEW_PATH, 'Your password is changed.');
  }),

  action('/settings/password/withdraw-link', async ({ services, user }) => {
    await withdrawInvitations(services, user.id);
    return redirect('/settings', 'The link no longer works.');
  }),
];
