import type { VNode } from 'preact';
import { CALLBACK_PATH, CONNECTIONS_PATH, MODEL_PROVIDERS } from '../../../features/workflows/index.ts';
import { Card, Notice } from '../../components/blocks.tsx';
import { Choice, Field, Select } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { usePage } from '../../page-state.ts';

export function AddServer({ url, mayReplace }: { url?: string; mayReplace: boolean }): VNode {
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
          hint="Exactly as the workflow has it, such as https://example.com/mcp"
          required
        />
        <Field name="name" label="Name (optional)" maxLength={100} />
        <fieldset>
          <legend>It signs you in with</legend>
          <Choice type="radio" name="kind" value="oauth" checked>
            Its own sign-in page, if it needs one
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
        {mayReplace && <Choice name="replace">Replace the credential that I have for this address</Choice>}
        <Button>Add server</Button>
      </Form>
    </Card>
  );
}

export function AddKey({ mayReplace }: { mayReplace: boolean }): VNode {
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
        {mayReplace && <Choice name="replace">Replace the key that I have for this provider</Choice>}
        <Button>Add key</Button>
      </Form>
    </Card>
  );
}
