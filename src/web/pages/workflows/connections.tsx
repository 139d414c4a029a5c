import type { VNode } from 'preact';
import {
  addModelKey,
  addServerConnection,
  beginSignIn,
  CALLBACK_PATH,
  CONNECTIONS_PATH,
  type ConnectionView,
  finishSignIn,
  listConnections,
  removeConnection,
  urlToAdd,
} from '../../../features/workflows/index.ts';
import { Badge, Card, Empty, Item, List } from '../../components/blocks.tsx';
import { ActionButton, ConfirmButton } from '../../components/forms.tsx';
import { SettingsPage } from '../../components/settings-page.tsx';
import { type Reply, redirect, view } from '../../reply.ts';
import { action, page } from '../../route.ts';
import { AddKey, AddServer } from './connection-forms.tsx';

const KINDS = { open: 'No credentials', header: 'Header', oauth: 'OAuth', model: 'Model key' };

const fieldsOf = (form: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(form).filter(([name]) => !name.startsWith('_')));

const toSignIn = ({ url }: { url?: string }, otherwise: string): Reply =>
  url ? redirect(url) : redirect(CONNECTIONS_PATH, otherwise);

function Connection({ id, kind, name, url, needsSignIn }: ConnectionView): VNode {
  const actions = (
    <>
      {kind === 'oauth' && (
        <ActionButton action={`${CONNECTIONS_PATH}/sign-in`} hidden={{ id }} label={`Sign in to ${name}`}>
          Sign in
        </ActionButton>
      )}
      <ConfirmButton
        action={`${CONNECTIONS_PATH}/remove`}
        hidden={{ id }}
        label={`Remove ${name}`}
        question="Its credential is forgotten, and workflows that use it will fail."
        confirm="Remove it"
      >
        Remove
      </ConfirmButton>
    </>
  );
  return (
    <Item detail={url} actions={actions}>
      {name} {needsSignIn ? <Badge tone="warn">Not signed in</Badge> : <Badge>{KINDS[kind]}</Badge>}
    </Item>
  );
}

export const connectionRoutes = [
  page(CONNECTIONS_PATH, async ({ ctx, query }) => {
    const connections = await listConnections(ctx);
    return view(
      <SettingsPage title="Connections">
        <Card title="What your workflows may reach">
          {connections.length === 0 && (
            <Empty title="No connections yet">
              A workflow can reach an outside server or a model only after you add it here.
            </Empty>
          )}
          <List>
            {connections.map((connection) => (
              <Connection key={connection.id} {...connection} />
            ))}
          </List>
        </Card>
        <div class="columns connection-forms">
          <AddServer
            url={await urlToAdd(ctx, query)}
            mayReplace={connections.some(({ kind }) => kind === 'header' || kind === 'oauth')}
          />
          <AddKey mayReplace={connections.some(({ kind }) => kind === 'model')} />
        </div>
      </SettingsPage>,
    );
  }),
  action(`${CONNECTIONS_PATH}/server`, async ({ call, form }) =>
    toSignIn(
      await call(addServerConnection, fieldsOf(form)),
      form.kind === 'oauth' ? 'Server added. It needs no sign-in.' : 'Server added.',
    ),
  ),
  action(`${CONNECTIONS_PATH}/model`, async ({ call, form }) => {
    await call(addModelKey, fieldsOf(form));
    return redirect(CONNECTIONS_PATH, 'Key added.');
  }),
  action(`${CONNECTIONS_PATH}/remove`, async ({ call, form: { id } }) =>
    redirect(CONNECTIONS_PATH, `Removed ${(await call(removeConnection, { id })).name}.`),
  ),
  action(`${CONNECTIONS_PATH}/sign-in`, async ({ call, form: { id } }) =>
    toSignIn(await call(beginSignIn, { id }), 'It needs no sign-in.'),
  ),
  page(CALLBACK_PATH, async ({ call, query: { state, code, iss } }) =>
    redirect(CONNECTIONS_PATH, `Signed in to ${(await call(finishSignIn, { state, code, iss })).name}.`),
  ),
];
