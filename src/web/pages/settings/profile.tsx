import { hashPassword, hasPassword, MIN_PASSWORD_LENGTH, storePassword } from '../../../auth/passwords.ts';
import { inTransaction } from '../../../core/services.ts';
import { updateSettings } from '../../../features/account/index.ts';
import { Card } from '../../components/blocks.tsx';
import { Button, Field, Form } from '../../components/forms.tsx';
import { LocaleFields } from '../../components/locale-fields.tsx';
import { SettingsPage } from '../../components/settings-page.tsx';
import { redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';
import { signIn } from '../../session.ts';
import { CurrentPasswordField, requireCurrentPassword } from './current-password.tsx';

export const profileRoutes: Route[] = [
  page('/settings', async ({ services, user }) => {
    const hasOne = await hasPassword(services, user.id);
    return view(
      <SettingsPage title="Profile">
        <div class="columns">
          <Card title="Name, time and language">
            <Form action="/settings">
              <Field
                name="name"
                label="Your name"
                value={user.name}
                autocomplete="name"
                hint="As meetings show it. Your teammates see it."
              />
              <LocaleFields user={user} />
              <Button>Save</Button>
            </Form>
          </Card>
          <Card title="Password">
            <p class="muted">You sign in as {user.email}.</p>
            <Form action="/settings/password">
              {hasOne && <CurrentPasswordField />}
              <Field
                name="password"
                label="New password"
                type="password"
                autocomplete="new-password"
                minLength={MIN_PASSWORD_LENGTH}
                hint={`${MIN_PASSWORD_LENGTH} characters or more. Your other browsers are signed out.`}
                required
              />
              <Button tone="plain">{hasOne ? 'Change password' : 'Set password'}</Button>
            </Form>
          </Card>
        </div>
      </SettingsPage>,
    );
  }),

  action('/settings', async ({ call, form, back }) => {
    const { timezone } = await call(updateSettings, {
      name: form.name,
      timezone: form.timezone,
      language: form.language,
    });
    return redirect(back, `Saved. Times are shown for ${timezone}.`);
  }),

  action('/settings/password', async (visit) => {
    const { services, user, form } = visit;
    await requireCurrentPassword(visit);
    const hash = await hashPassword(form.password ?? '');
    await inTransaction(services, (inner) => storePassword(inner, user.id, hash));
    await signIn(visit, user);
    return redirect('/settings', 'Your password is saved. Tokens and connected clients keep working.');
  }),
];
