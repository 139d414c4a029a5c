import { disconnectClient, listConnectedClients } from '../../../auth/oauth/grants.ts';
import { lastCalls } from '../../../features/account/index.ts';
import { Card, Empty, Item, List, Time } from '../../components/blocks.tsx';
import { ActionButton } from '../../components/forms.tsx';
import { SettingsPage } from '../../components/settings-page.tsx';
import { redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';
import { Consequences, consequencesOf, LastUse, Scopes } from './access-summary.tsx';

export const clientRoutes: Route[] = [
  page('/settings/clients', async ({ ctx }) => {
    const [clients, calls] = [await listConnectedClients(ctx, ctx.user.id), await lastCalls(ctx)];
    const stops = await consequencesOf(
      ctx,
      clients.map(({ clientId }) => clientId),
    );
    return view(
      <SettingsPage title="Connected clients" about="Assistants that you have allowed to act for you.">
        <Card>
          {clients.length === 0 && (
            <Empty title="No client is connected">
              <a href="/start">Get started</a> shows how to connect Claude, ChatGPT, Cursor and others.
            </Empty>
          )}
          <List>
            {clients.map(({ clientId, name, scopes, connectedAt }) => (
              <Item
                key={clientId}
                detail={
                  <>
                    <Scopes scopes={scopes} />
                    <LastUse call={calls.get(clientId)} /> · Connected <Time at={connectedAt} />
                    <Consequences phrases={stops.get(clientId)} />
                  </>
                }
                actions={
                  <ActionButton
                    action="/settings/clients/revoke"
                    hidden={{ client: clientId }}
                    tone="danger"
                    label={`Revoke ${name}`}
                  >
                    Revoke
                  </ActionButton>
                }
              >
                <strong>{name}</strong>
              </Item>
            ))}
          </List>
        </Card>
      </SettingsPage>,
    );
  }),

  action('/settings/clients/revoke', async ({ ctx, form }) => {
    await disconnectClient(ctx, ctx.user.id, form.client ?? '');
    return redirect(
      '/settings/clients',
      'The client has lost its access, and what it set going has stopped. To come back, it must ask you again.',
    );
  }),
];
