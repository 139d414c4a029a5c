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
  MODEL_PROVIDERS,
  removeConnection,
} from '../../../features/workflows/index.ts';
import { Badge, Card, Empty, Item, List, Notice } from '../../components/blocks.tsx';
import { ActionButton, Button, Choice, Field, Form, Select } from '../../components/forms.tsx';
import { SettingsPage } from '../../components/settings-page.tsx';
import { usePage } from '../../page-state.ts';
import { redirect, view } from '../../reply.ts';
import { action, page } from '../../route.ts';

const KINDS = { open: 'No credentials', header: 'Header', oauth: 'OAuth', model: 'Model key' };

const fieldsOf = ({ _csrf, _back, ...fields }: Record<string, string>): Record<string, string> => fields;

function Connection({ id, kind, name, url, needsSignIn }: ConnectionView): VNode {
  const actions = (
    <>
      {kind === 'oauth' && (
        <ActionButton action={`${CONNECTIONS_PATH}/sign-in`} hidden={{ id }} label={`Sign in to ${name}`}>
          Sign in
        </ActionButton>
      )}
      <ActionButton action={`${CONNECTIONS_PATH}/remove`} hidden={{ id }} tone="danger" label={`Remove ${name}`}>
        Remove
      </ActionButton>
    </>
  );
  return (
    <Item detail={url} actions={actions}>
      {name} {needsSignIn ? <Badge tone="warn">Not signed in</Badge> : <Badge>{KINDS[kind]}</Badge>}
    </Item>
  );
}

function AddServer({ url }: { url?: string }): VNode {
  return (
    <Card title="Add an MCP server">
      {url && (
        <Notice tone="warn">
          A workflow asked for this address. Add it only if you know it: your workflows could then send it your tasks
          and minutes.
        </Notice>
      )}
      <Form action={`${CONNECTIONS_PATH}/server`}>
        <Field
          name="url"
          label="URL"
          type="url"
          value={url}
          placeholder="https://example.com/mcp"
          hint="Exactly as the workflow has it. Adding it again replaces it."
          required
        />
        <Field name="name" label="Name (optional)" maxLength={100} />
        <fieldset>
          <legend>It signs you in with</legend>
          <Choice type="radio" name="kind" value="oauth" checked>
            OAuth
          </Choice>
          <Choice type="radio" name="kind" value="header">
            A token or other header
          </Choice>
          <Choice type="radio" name="kind" value="open">
            Nothing
          </Choice>
        </fieldset>
        <div class="stack for-header">
          <Field name="header_name" label="Header" placeholder="Authorization" />
          <Field name="header_value" label="Token or value" type="password" autocomplete="new-password" />
        </div>
        <details class="for-oauth">
          <summary>The server gave me a client id</summary>
          <div class="stack">
            <Field
              name="client_id"
              label="Client id"
              hint={`Register the redirect URL ${usePage().config.PUBLIC_URL}${CALLBACK_PATH}`}
            />
            <Field name="client_secret" label="Client secret" type="password" autocomplete="new-password" />
          </div>
        </details>
        <Button>Add server</Button>
      </Form>
    </Card>
  );
}

function AddKey(): VNode {
  return (
    <Card title="Add a model key">
      <Form action={`${CONNECTIONS_PATH}/model`}>
        <Select
          name="provider"
          label="Provider"
          value="anthropic"
          options={Object.entries(MODEL_PROVIDERS).map(([id, { name }]) => [id, name])}
        />
        <Field
          name="api_key"
          label="API key"
          type="password"
          autocomplete="new-password"
          hint="Only your own workflows spend it. A server of your own may need none."
        />
        <Field name="account_id" label="Account id (Cloudflare only)" />
        <Field
          name="base_url"
          label="Base URL"
          type="url"
          hint="For an OpenAI-compatible server, such as Ollama or llama.cpp, or for a gateway. Otherwise leave it empty."
        />
        <Button>Add key</Button>
      </Form>
    </Card>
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
          <AddServer url={query.url} />
          <AddKey />
        </div>
      </SettingsPage>,
    );
  }),
  action(`${CONNECTIONS_PATH}/server`, async ({ call, form }) => {
    const { id } = await call(addServerConnection, fieldsOf(form));
    return form.kind === 'oauth'
      ? redirect((await call(beginSignIn, { id })).url)
      : redirect(CONNECTIONS_PATH, 'Server added.');
  }),
  action(`${CONNECTIONS_PATH}/model`, async ({ call, form }) => {
    await call(addModelKey, fieldsOf(form));
    return redirect(CONNECTIONS_PATH, 'Key added.');
  }),
  action(`${CONNECTIONS_PATH}/remove`, async ({ call, form: { id } }) =>
    redirect(CONNECTIONS_PATH, `Removed ${(await call(removeConnection, { id })).name}.`),
  ),
  action(`${CONNECTIONS_PATH}/sign-in`, async ({ call, form: { id } }) =>
    redirect((await call(beginSignIn, { id })).url),
  ),
  page(CALLBACK_PATH, async ({ call, query: { state, code, iss } }) =>
    redirect(CONNECTIONS_PATH, `Signed in to ${(await call(finishSignIn, { state, code, iss })).name}.`),
  ),
];
