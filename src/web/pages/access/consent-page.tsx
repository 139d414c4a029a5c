import type { VNode } from 'preact';
import type { ConsentRequest } from '../../../auth/oauth/consent.ts';
import { LOOPBACK_HOSTS } from '../../../auth/resource.ts';
import { Notice } from '../../components/blocks.tsx';
import { Choice } from '../../components/fields.tsx';
import { ActionButton, Button, Form } from '../../components/forms.tsx';
import { BarePage } from '../../components/layout.tsx';
import { ScopeFields } from '../../components/scope-fields.tsx';
import { usePage } from '../../page-state.ts';
import { CredentialFields } from './sign-in.tsx';

function Destination({ redirectUri, publisher }: ConsentRequest): VNode {
  const onWeb = redirectUri.protocol === 'https:' && !LOOPBACK_HOSTS.includes(redirectUri.hostname);
  const place = redirectUri.protocol.startsWith('http')
    ? redirectUri.host
    : `${redirectUri.protocol}//${redirectUri.host}`;
  return (
    <Notice tone={onWeb ? 'plain' : 'warn'}>
      {publisher ? (
        <>
          This client is published by <strong>{publisher}</strong>.{' '}
        </>
      ) : (
        'The client chose its own name. '
      )}
      You will be sent to <strong>{place}</strong>
      {onWeb ? '.' : ', a program on this computer. Allow it only if you have just started it yourself.'}
    </Notice>
  );
}

export function ConsentPage({ request }: { request: ConsentRequest }): VNode {
  const { user, config } = usePage();
  const path = `/interaction/${request.interaction.uid}`;
  const googleOn = config.GOOGLE_CLIENT_ID !== undefined;
  return (
    <BarePage
      title={`Connect ${request.clientName}?`}
      lead={user ? `Signed in as ${user.email}` : 'Sign in to let it act for you.'}
    >
      <Destination {...request} />
      <Form action={path}>
        {!user && <CredentialFields />}
        <ScopeFields scopes={request.scopes} />
        {googleOn && request.scopes.includes('google:read') && (
          <Choice name="link_google" checked>
            Link Google Tasks now, if it is not linked yet.{' '}
            <span class="muted">Google will ask to let Minutehand read and change your tasks.</span>
          </Choice>
        )}
        <Button name="decision" value="allow">
          {user ? 'Allow' : 'Sign in and allow'}
        </Button>
        {googleOn && !user && (
          <Button name="decision" value="google" tone="plain" skipChecks>
            Allow and continue with Google
          </Button>
        )}
        <Button name="decision" value="deny" tone="plain" skipChecks>
          Deny
        </Button>
      </Form>
      {user && (
        <ActionButton action="/sign-out" hidden={{ next: path }} tone="quiet">
          Use another account
        </ActionButton>
      )}
    </BarePage>
  );
}
