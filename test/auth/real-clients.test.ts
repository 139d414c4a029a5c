import { describe, expect, it } from 'vitest';
import { disconnectClient } from '../../src/auth/oauth/grants.ts';
import { cleanUp } from '../../src/core/clean-up.ts';
import { ALL_SCOPES, READ_SCOPES } from '../../src/core/scopes.ts';
import { useApp } from '../support/app.ts';
import { rawRequest } from '../support/client.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { ALLOW, authorize, obtainTokens, postForm, register } from './oauth-client.ts';

const app = useApp();
const statusWith = async (token: string) => (await rawRequest(app.url, token, 'ping')).status;
const newVisitor = async () => signedInVisitor(app, await app.newUser());

describe('a sign-in', () => {
  it.each<Record<string, string>>([
    { prompt: 'consent', scope: 'openid profile offline_access' },
    { prompt: 'login consent', max_age: '0' },
    { prompt: 'select_account' },
    { redirect_uri: '' },
    { state: '' },
    { scope: 'todos:write,timers:read', nonce: 'n' },
  ])('works with %j', async (params) => {
    const tokens = await obtainTokens(app.url, await newVisitor(), params);
    expect(await statusWith((await tokens.refresh()).access_token)).toBe(200);
  });

  it('cannot be silent, and tells a client that asks for that', async () => {
    const { client_id } = await register(app.url);
    expect((await authorize(await newVisitor(), { client_id, prompt: 'none' })).answer.error).toBe('login_required');
  });

  it.each<Record<string, string>>([
    { prompt: 'none' },
    { response_type: 'token' },
    { code_challenge: '', response_mode: 'form_post' },
  ])('that fails with %j sends nobody to a site that anyone could register', async (params) => {
    const redirect_uri = 'https://client.example/callback';
    const { client_id } = await register(app.url, { redirect_uris: [redirect_uri] });
    const { end } = await authorize(await newVisitor(), { client_id, redirect_uri, ...params });
    expect([end.status, end.url.origin]).toEqual([400, app.url]);
    expect(end.html).toContain('The sign-in request was refused');
    expect(end.html).not.toContain(redirect_uri);
  });

  it('works for a client that names no way to authenticate, and sends its secret in the header', async () => {
    const { client_id, client_secret } = await register(app.url, { token_endpoint_auth_method: undefined });
    const { exchange } = await authorize(await newVisitor(), { client_id });
    const headers = { authorization: `Basic ${btoa(`${client_id}:${client_secret}`)}` };
    const response = await fetch(`${app.url}/token`, { method: 'POST', headers, body: new URLSearchParams(exchange) });
    expect(response.status).toBe(200);
  });
});

describe('a registration', () => {
  it.each([
    { client_uri: '', logo_uri: null, contacts: null, scope: '' },
    { client_uri: 'my-agent', contacts: ['the team'] },
    { response_types: ['code', 'token'], grant_types: ['authorization_code', 'implicit', 'refresh_token'] },
    { grant_types: null, response_types: null, client_name: '' },
  ])('is not refused for what is not used: %j', async (metadata) => {
    expect(await register(app.url, metadata)).toMatchObject({ status: 201 });
  });

  it('outlasts its last grant, so that a disconnected client can connect again', async () => {
    const user = await app.newUser();
    const tokens = await obtainTokens(app.url, await signedInVisitor(app, user));
    await app.advance(80 * 86_400);
    await tokens.refresh();
    await app.advance(20 * 86_400);
    await disconnectClient(app.services, user.id, tokens.client_id);
    await cleanUp(app.services);
    const { answer } = await authorize(await signedInVisitor(app, user), { client_id: tokens.client_id });
    expect(answer.code).toBeTruthy();
  });
});

describe('a refresh that names scopes', () => {
  it.each([
    [`${ALL_SCOPES.join(' ')} offline_access`, READ_SCOPES.join(' ')],
    ['claudeai', READ_SCOPES.join(' ')],
    ['todos:write', 'todos:read'],
    ['timers:read', 'timers:read'],
  ])('gets of "%s" only what the person allowed', async (scope, given) => {
    const readOnly = { ...ALLOW, access: 'read' };
    const { client_id, refresh_token } = await obtainTokens(app.url, await newVisitor(), { scope: '' }, readOnly);
    const fields = { grant_type: 'refresh_token', client_id, refresh_token, scope };
    expect(await postForm(`${app.url}/token`, fields)).toMatchObject({ status: 200, scope: given });
  });
});
