import { UnsecuredJWT } from 'jose';
import { beforeAll, expect, it } from 'vitest';
import { useApp } from '../support/app.ts';
import { rawRequest } from '../support/client.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { authorize, obtainTokens, postForm, register } from './oauth-client.ts';

const app = useApp();
const WITHDRAWN = 'https://opencode.ai/oauth/opencode/client.json';

// No request leaves this process: one publisher refuses, one is filtered, one has withdrawn its client, and the rest
// are out of reach.
beforeAll(() => {
  app.services.outbound.fetch = async (url) => {
    if (String(url).startsWith('https://claude.ai/')) return new Response('', { status: 403 });
    if (String(url).startsWith('https://vscode.dev/'))
      return new Response('<h1>Blocked</h1>', { headers: { 'content-type': 'text/html' } });
    if (url === WITHDRAWN) return new Response('', { status: 404 });
    throw new TypeError('fetch failed');
  };
});

const browser = async () => signedInVisitor(app, await app.newUser());

it.each([
  ['https://claude.ai/oauth/mcp-oauth-client-metadata', 'https://claude.ai/api/mcp/auth_callback'],
  ['https://claude.ai/oauth/claude-code-client-metadata', 'http://localhost:51234/callback'],
  ['https://chatgpt.com/oauth/codex/client.json', 'http://127.0.0.1:51234/callback'],
  ['https://chatgpt.com/oauth/codex/6MFBM1In3Ey-/client.json', 'http://127.0.0.1:51234/callback/6MFBM1In3Ey-'],
  ['https://chatgpt.com/oauth/client.json', 'https://chatgpt.com/connector_platform_oauth_redirect'],
  ['https://vscode.dev/oauth/client-metadata.json', 'https://vscode.dev/redirect'],
])('%s signs in without its document, and only to its own address', async (client_id, redirect_uri) => {
  const visitor = await browser();
  for (const other of [`${redirect_uri}/more`, 'https://elsewhere.example/callback'])
    expect((await authorize(visitor, { client_id, redirect_uri: other })).shown.status).toBe(400);
  const { exchange } = await authorize(visitor, { client_id, redirect_uri });
  const signed = redirect_uri.includes('chatgpt') && {
    client_assertion: new UnsecuredJWT({ sub: client_id }).encode(),
    client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
  };
  const { refresh_token } = await postForm(`${app.url}/token`, { ...exchange, ...signed });
  const { access_token } = await postForm(`${app.url}/token`, {
    grant_type: 'refresh_token',
    refresh_token,
    client_id,
    ...signed,
  });
  expect((await rawRequest(app.url, access_token, 'tools/list')).status).toBe(200);
});

it.each(['https://client.example/metadata.json', WITHDRAWN])('%s is refused with the way out', async (client_id) => {
  const { shown } = await authorize(await browser(), { client_id });
  expect(shown.status).toBe(400);
  expect(shown.html).toContain(`personal token from ${app.url}/settings/tokens`);
});

it.each(['https://claude.ai', 'https://chatgpt.com', 'https://vscode.dev'])(
  'a call from %s needs only its token',
  async (origin) => {
    const call = async (token: string, from = origin) =>
      (await rawRequest(app.url, token, 'tools/list', {}, { origin: from })).status;
    const { token } = await app.newUser();
    expect([await call(token), await call('wrong'), await call(token, `${origin}.example`)]).toEqual([200, 401, 403]);
  },
);

it('a client may reconnect with id_token_hint and no openid scope', async () => {
  const tokens = await obtainTokens(app.url, await browser(), {
    id_token_hint: 'from.an.earlier-sign-in',
    scope: 'todos:read',
  });
  expect(tokens).toMatchObject({ status: 200, scope: 'todos:read' });
});

it('a web client on plain HTTP is pointed to personal tokens', async () => {
  expect(await register(app.url, { redirect_uris: ['http://chat.example/callback'] })).toMatchObject({
    status: 400,
    error: 'invalid_redirect_uri',
    error_description: expect.stringContaining('/settings/tokens'),
  });
});
