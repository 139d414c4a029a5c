import type { VNode } from 'preact';
import { changeEmail, requestEmail } from '../../../auth/email-changes.ts';
import type { User } from '../../../core/users.ts';
import { Card, Notice } from '../../components/blocks.tsx';
import { Field } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { redirect } from '../../reply.ts';
import { action, type Route } from '../../route.ts';
import { CurrentPasswordField, requireCurrentPassword } from './current-password.tsx';

export function EmailCard({
  user,
  requested,
  hasPassword,
}: {
  user: User;
  requested?: string;
  hasPassword: boolean;
}): VNode {
  return (
    <Card title="Email address">
      <p class="muted">You sign in as {user.email}.</p>
      {requested && (
        <Notice>It becomes {requested} once an owner confirms that. To keep your address, enter it here.</Notice>
      )}
      <Form action="/settings/email">
        <Field
          name="email"
          label="Correct address"
          type="email"
          autocomplete="email"
          hint={user.isOwner ? undefined : 'An owner of this server confirms that it is yours.'}
          required
        />
        {hasPassword && <CurrentPasswordField label="Your password" />}
        <Button tone="plain">Change address</Button>
      </Form>
    </Card>
  );
}

export const emailRoutes: Route[] = [
  action('/settings/email', async (visit) => {
    const { services, user, form } = visit;
    await requireCurrentPassword(visit);
    const email = await (user.isOwner ? changeEmail : requestEmail)(services, user, form.email ?? '');
    const isDone = user.isOwner || email === user.email;
    return redirect(
      '/settings',
      isDone ? `You sign in as ${email}.` : 'An owner has been asked to confirm your new address.',
    );
  }),
];
