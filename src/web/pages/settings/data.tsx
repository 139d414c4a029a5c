import { listConnectedClients } from '../../../auth/oauth/grants.ts';
import { hasPassword } from '../../../auth/passwords.ts';
import { removeUser } from '../../../auth/people.ts';
import { listPersonalTokens } from '../../../auth/personal-tokens.ts';
import type { Context } from '../../../core/context.ts';
import { dayIn } from '../../../core/dates/index.ts';
import { AppError } from '../../../core/errors.ts';
import { streamJson } from '../../../core/export.ts';
import { describeUsage } from '../../../core/storage-limit.ts';
import { bytesStored } from '../../../core/storage-usage.ts';
import { Card } from '../../components/blocks.tsx';
import { Field } from '../../components/fields.tsx';
import { ActionButton, Button, Form } from '../../components/forms.tsx';
import { SettingsPage } from '../../components/settings-page.tsx';
import { download, redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';
import { signOut } from '../../session.ts';
import { CurrentPasswordField, requireCurrentPassword } from './current-password.tsx';

async function allData(ctx: Context): Promise<Record<string, unknown>> {
  const data: Record<string, unknown> = { exportedAt: ctx.clock.now() };
  for (const feature of ctx.catalog.features) data[feature.name] = await feature.exportData?.(ctx);
  const tokens = await listPersonalTokens(ctx, ctx.user.id);
  data.tokens = tokens.map(({ name, scope, createdAt, expiresAt }) => ({ name, scope, createdAt, expiresAt }));
  data.clients = await listConnectedClients(ctx, ctx.user.id);
  return data;
}

export const dataRoutes: Route[] = [
  page('/settings/data', async ({ services, user }) =>
    view(
      <SettingsPage title="Your data">
        <div class="columns">
          <Card title="Storage">
            <p>You use {describeUsage(services, await bytesStored(services, user.id))}.</p>
            <p class="muted">Deleted meetings and tasks count for as long as they can be restored.</p>
          </Card>
          <Card title="Download">
            <p class="muted">
              One JSON file with your tasks, meetings, minutes, timers, workflows, settings and activity. It holds no
              passwords, tokens or keys, unless you typed one into a run's input or your timer command.
            </p>
            <ActionButton action="/settings/data/download" tone="primary">
              Download all my data
            </ActionButton>
          </Card>
          <Card title="Delete my account">
            <p class="muted">
              Everything you stored here is deleted at once, and your clients lose their access. It cannot be undone.
            </p>
            <Form action="/settings/data/delete">
              <Field name="email" label="Your email address, to confirm" autocomplete="off" required />
              {(await hasPassword(services, user.id)) && <CurrentPasswordField />}
              <Button tone="danger">Delete my account</Button>
            </Form>
          </Card>
        </div>
      </SettingsPage>,
    ),
  ),

  action('/settings/data/download', async ({ ctx }) => {
    const fileName = `minutehand-${dayIn(ctx.clock.now(), ctx.user.timeZone)}.json`;
    return download(fileName, 'application/json', streamJson(await allData(ctx)));
  }),

  action('/settings/data/delete', async (visit) => {
    const { services, user, form } = visit;
    if (form.email?.trim().toLowerCase() !== user.email) {
      throw new AppError('confirmation_needed', 'That is not your address, so nothing was deleted.', {
        fix: `Type ${user.email} to confirm.`,
      });
    }
    await requireCurrentPassword(visit);
    await removeUser(services, user);
    await signOut(visit);
    return redirect('/sign-in', 'Your account and all its data are deleted.');
  }),
];
