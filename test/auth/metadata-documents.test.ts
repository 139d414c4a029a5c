import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { useApp } from '../support/app.ts';
import { rawRequest } from '../support/client.ts';
import { authorize, postForm, userWithPassword } from './oauth-client.ts';

const SITE = 'https://client.example';
const app = useApp();
const keys = await generateKeyPair('RS256');
const code = ['authorization_code', 'refresh_token'];

const documents: Record<string, object> = {
  '/claude': {
    redirect_uris: ['https://claude.example/api/mcp/auth_callback'],
    grant_types: [...code, 'urn:ietf:params:oauth:grant-type:jwt-bearer'],
    token_endpoint_auth_method: 'none',
  },
  '/claude-code': {
    redirect_uris: ['http://localhost/callback'],
    grant_types: code,
    token_endpoint_auth_method: 'none',
  },
  '/vs-code': {
    redirect_uris: ['http://127.0.0.1:33418/', 'https://editor.example/redirect'],
    grant_types: [...code, 'urn:ietf:params:oauth:grant-type:device_code'],
    token_endpoint_auth_method: 'none',
  },
  '/chatgpt': {
    redirect_uris: ['https://chat.example/connector_platform_oauth_redirect'],
    grant_types: code,
    token_endpoint_auth_method: 'private_key_jwt',
    token_endpoint_auth_signing_alg: 'RS256',
    jwks_uri: `${SITE}/keys`,
  },
  '/keys': { keys: [await exportJWK(keys.publicKey)] },
};

const requested: string[] = [];
const publisher = createServer(({ url = '' }, res) => {
  requested.push(url);
  res.setHeader('content-type', 'application/json');
  res.end(JSON.stringify({ client_id: SITE + url, client_name: url, ...documents[url] }));
});
const publisherPort = () => (publisher.address() as AddressInfo).port;
const publisherConnections: unknown[] = [];

beforeAll(async () => {
  await once(
    publisher.on('connection', (socket) => publisherConnections.push(socket)).listen(0, '127.0.0.1'),
    'listening',
  );
  // A document's address must be HTTPS, so this one site is served from loopback instead.
  const { outbound } = app.services;
  const guarded = outbound.fetch;
  outbound.fetch = (url, init) =>
    String(url).startsWith(SITE)
      ? fetch(String(url).replace(SITE, `http://127.0.0.1:${publisherPort()}`))
      : guarded(url, init);
});
afterAll(() => void publisher.close());

async function signedAssertion(clientId: string) {
  const jwt = new SignJWT({ iss: clientId, sub: clientId, aud: app.url, jti: randomUUID() });
  const client_assertion = await jwt.setProtectedHeader({ alg: 'RS256' }).setExpirationTime('1m').sign(keys.privateKey);
  return { client_assertion, client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer' };
}

it.each([
  ['/claude', 'https://claude.example/api/mcp/auth_callback'],
  ['/claude-code', 'http://localhost:51234/callback'],
  ['/vs-code', 'http://127.0.0.1:33418/'],
  ['/chatgpt', 'https://chat.example/connector_platform_oauth_redirect'],
])('a document shaped like %s completes the code flow and a refresh', async (path, redirect_uri) => {
  const client_id = SITE + path;
  const proof = async () => (path === '/chatgpt' ? signedAssertion(client_id) : {});
  const { shown, exchange } = await authorize((await userWithPassword(app)).visitor, { client_id, redirect_uri });
  expect(shown.html).toContain('published by <strong>client.example</strong>');
  const { refresh_token } = await postForm(`${app.url}/token`, { ...exchange, ...(await proof()) });
  const renewed = await postForm(`${app.url}/token`, {
    grant_type: 'refresh_token',
    refresh_token,
    client_id,
    ...(await proof()),
  });
  expect((await rawRequest(app.url, renewed.access_token, 'tools/list')).status).toBe(200);
  expect(requested).toContain(path);
});

it('does not fetch a document from a private address', async () => {
  const before = publisherConnections.length;
  const { end } = await authorize((await userWithPassword(app)).visitor, {
    client_id: `https://127.0.0.1:${publisherPort()}/claude`,
  });
  expect(end.status).toBe(400);
  expect(publisherConnections.length).toBe(before);
});
