import { requestedEmails } from '../../../auth/email-changes.ts';
import { hasOpenInvitation } from '../../../auth/invitations.ts';
import { hasPassword } from '../../../auth/passwords.ts';
import { allPaused, REVIEW_PATH } from '../../../core/standing.ts';
import { updateSettings } from '../../../features/account/index.ts';
import { Card, Notice } from '../../components/blocks.tsx';
import { Field } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { LocaleFields } from '../../components/locale-fields.tsx';
import { SettingsPage } from '../../components/settings-page.tsx';
import { editedFields } from '../../forms/edits.ts';
import { isFromUntrustedProxy, UNTRUSTED_PROXY } from '../../proxy.ts';
import { redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';
import { EmailCard } from './email.tsx';
import { OpenLinkNotice, PasswordCard } from './password.tsx';

export const profileRoutes: Route[] = [
  page('/settings', async ({ ctx, user, req }) => {
    const hasOne = await hasPassword(ctx, user.id);
    return view(
      <SettingsPage title="Profile">
        {(await hasOpenInvitation(ctx, user.id)) && <OpenLinkNotice />}
        {(await allPaused(ctx)).length > 0 && (
          <Notice tone="warn">
            Some things have been paused since your password was changed. <a href={REVIEW_PATH}>Review them</a>.
          </Notice>
        )}
        {user.isOwner && isFromUntrustedProxy(ctx, req) && <Notice tone="warn">{UNTRUSTED_PROXY}</Notice>}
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
          <PasswordCard hasOne={hasOne} />
          <EmailCard user={user} requested={(await requestedEmails(ctx)).get(user.id)} hasPassword={hasOne} />
        </div>
      </SettingsPage>,
    );
  }),

  action('/settings', async (visit) => {
    const { call, form, back, user } = visit;
    const edited = editedFields(visit, { name: user.name, timezone: user.timeZone, language: user.language });
    const { timezone } = await call(updateSettings, Object.fromEntries(edited.map((name) => [name, form[name]])));
    return redirect(back, `Saved. Times are shown for ${timezone}.`);
  }),
];
