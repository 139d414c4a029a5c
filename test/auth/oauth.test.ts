import { describe, expect, it } from 'vitest';
import { listConnectedClients } from '../../src/auth/oauth/grants.ts';
import { cleanUp } from '../../src/core/clean-up.ts';
import { ALL_SCOPES, READ_SCOPES } from '../../src/core/scopes.ts';
import { useApp } from '../support/app.ts';
import { type Data, rawRequest } from '../support/client.ts';
import { createVisitor } from '../support/visitor.ts';
import { ALLOW, authorize, obtainTokens, PASSWORD, postForm, register, userWithPassword } from './oauth-client.ts';

const app = useApp();
const getJson = async (path: string): Promise<Data> => (await fetch(app.url + path)).json();
const statusWith = async (token: string) => (await rawRequest(app.url, token, 'tools/list')).status;

describe('discovery', () => {
  it('points a tokenless client at the metadata', async () => {
    const response = await fetch(`${app.url}/mcp`, { method: 'POST', body: '{}' });
    expect(response.status).toBe(401);
    expect(response.headers.get('www-authenticate')).toContain(
      `resource_metadata="${app.url}/.well-known/oauth-protected-resource/mcp"`,
    );
  });

  it.each(['', '/mcp'])('answers with the suffix "%s", under one issuer', async (suffix) => {
    expect(await getJson(`/.well-known/oauth-protected-resource${suffix}`)).toMatchObject({
      resource: `${app.url}/mcp`,
      authorization_servers: [app.url],
      scopes_supported: ALL_SCOPES,
    });
    for (const name of ['oauth-authorization-server', 'openid-configuration']) {
      expect(await getJson(`/.well-known/${name}${suffix}`)).toMatchObject({
        issuer: app.url,
        authorization_endpoint: `${app.url}/authorize`,
        token_endpoint: `${app.url}/token`,
        registration_endpoint: `${app.url}/register`,
        code_challenge_methods_supported: ['S256'],
        client_id_metadata_document_supported: true,
        authorization_response_iss_parameter_supported: true,
        token_endpoint_auth_methods_supported: expect.arrayContaining(['none']),
      });
    }
  });
});

describe('registration', () => {
  const cursor = [
    'cursor://anysphere.cursor-mcp/oauth/callback',
    'https://www.cursor.com/agents/mcp/oauth/callback',
    'http://localhost:8787/callback',
  ];

  it.each([undefined, 'web'])("takes Cursor's three redirects with application type %s", async (application_type) => {
    expect((await register(app.url, { redirect_uris: cursor, application_type })).status).toBe(201);
  });

  it.each(['javascript:alert(1)', 'data:text/html,x', 'http://example.com/callback'])(
    'refuses the redirect %s',
    async (uri) => {
      expect((await register(app.url, { redirect_uris: [uri] })).status).toBe(400);
    },
  );

  it('lets a loopback redirect change its port but not its path', async () => {
    const { visitor } = await userWithPassword(app);
    const { client_id } = await register(app.url, {
      redirect_uris: ['http://localhost/callback', 'http://127.0.0.1/callback'],
    });
    for (const host of ['localhost', '127.0.0.1']) {
      expect(
        (await authorize(visitor, { client_id, redirect_uri: `http://${host}:4567/callback` })).answer.code,
      ).toBeTruthy();
    }
    const { end } = await authorize(visitor, { client_id, redirect_uri: 'http://localhost:4567/other' });
    expect([end.status, end.url.origin]).toEqual([400, app.url]);
    expect(end.html).toContain('redirect_uri');
  });

  it('checks the secret of a confidential client', async () => {
    const { visitor } = await userWithPassword(app);
    const { client_id, client_secret } = await register(app.url, { token_endpoint_auth_method: 'client_secret_post' });
    const { exchange } = await authorize(visitor, { client_id });
    expect((await postForm(`${app.url}/token`, { ...exchange, client_secret: 'wrong' })).error).toBe('invalid_client');
    expect(await statusWith((await postForm(`${app.url}/token`, { ...exchange, client_secret })).access_token)).toBe(
      200,
    );
  });
});

describe('consent', () => {
  it('shows who asks and where it redirects, as text, and asks every time', async () => {
    const { visitor } = await userWithPassword(app);
    const { client_id } = await register(app.url, { client_name: '<img src=x>' });
    await authorize(visitor, { client_id });
    const { shown, answer } = await authorize(visitor, { client_id }, { decision: 'deny' });
    expect(shown.html).toContain('Connect &lt;img src=x>?');
    expect(shown.html).toContain('<strong>127.0.0.1:1</strong>, a program on this computer');
    expect(shown.headers.get('x-frame-options')).toBe('DENY');
    expect(answer).toMatchObject({ error: 'access_denied', iss: app.url, state: 'xyz' });
  });

  it('signs in on the same page, and only with the right password', async () => {
    const { email } = await userWithPassword(app);
    const { client_id } = await register(app.url);
    const wrong = await authorize(
      createVisitor(app.url),
      { client_id },
      { ...ALLOW, email, password: 'not the password' },
    );
    expect([wrong.end.status, wrong.answer.code]).toEqual([401, undefined]);
    const right = await authorize(
      createVisitor(app.url),
      { client_id },
      { ...ALLOW, email: email.toUpperCase(), password: PASSWORD },
    );
    expect(right.answer).toMatchObject({ code: expect.any(String), iss: app.url });
  });

  it('grants nothing without an approval from the page itself', async () => {
    const { visitor } = await userWithPassword(app);
    const { client_id } = await register(app.url);
    const { shown, end } = await authorize(visitor, { client_id }, { ...ALLOW, _csrf: 'forged' });
    expect(end.status).toBe(403);
    expect((await visitor.get(`${shown.url.pathname}/finish`)).url.pathname).toBe(shown.url.pathname);
    const elsewhere = await (await userWithPassword(app)).visitor.get(shown.url);
    expect(elsewhere.html).toContain('began in another browser');
  });

  it('gives every scope by default, which covers every tool', async () => {
    const user = await userWithPassword(app);
    const tokens = await obtainTokens(app.url, user.visitor, { scope: 'claudeai offline_access' });
    expect(tokens.scope.split(' ')).toEqual(ALL_SCOPES);
    expect((await (await app.connect(tokens.access_token)).client.listTools()).tools).toEqual(
      (await user.client.listTools()).tools,
    );
  });

  it('keeps a read-only grant from writing, also after a refresh, and says why', async () => {
    const { visitor } = await userWithPassword(app);
    const tokens = await (await obtainTokens(app.url, visitor, {}, { ...ALLOW, access: 'read' })).refresh();
    expect(tokens.scope.split(' ')).toEqual(READ_SCOPES);
    const reader = await app.connect(tokens.access_token);
    expect((await reader.client.listTools()).tools.every((tool) => tool.annotations?.readOnlyHint)).toBe(true);
    expect((await reader.fail('add_task', { title: 'No' })).text).toMatch(/todos:write.*read-only/);
  });

  it('never grants more than the client asked for', async () => {
    const { visitor } = await userWithPassword(app);
    expect((await obtainTokens(app.url, visitor, { scope: 'todos:read' })).scope).toBe('todos:read');
  });
});

describe('tokens', () => {
  it('binds every spelling of our resource to one audience, and refuses others', async () => {
    const { visitor } = await userWithPassword(app);
    for (const suffix of ['', '/', '/mcp', '/mcp/', '/mcp?x=1']) {
      expect(
        await statusWith((await obtainTokens(app.url, visitor, { resource: app.url + suffix })).access_token),
      ).toBe(200);
    }
    const { client_id } = await register(app.url);
    for (const resource of ['https://example.com/mcp', `${app.url}/other`]) {
      expect((await authorize(visitor, { client_id, resource })).answer.error).toBe('invalid_target');
    }
  });

  it('needs PKCE, and takes a code once', async () => {
    const { visitor } = await userWithPassword(app);
    const { client_id } = await register(app.url);
    expect((await authorize(visitor, { client_id, code_challenge: '', code_challenge_method: '' })).answer.error).toBe(
      'invalid_request',
    );
    const { exchange } = await authorize(visitor, { client_id });
    expect((await postForm(`${app.url}/token`, { ...exchange, code_verifier: 'x'.repeat(43) })).error).toBe(
      'invalid_grant',
    );
    const raced = await Promise.all([1, 2, 3, 4].map(() => postForm(`${app.url}/token`, exchange)));
    expect(raced.filter((answer) => answer.status === 200).length).toBeLessThanOrEqual(1);
    expect((await postForm(`${app.url}/token`, exchange)).error).toBe('invalid_grant');
  });

  it('survives parallel and late refreshes, and revokes the grant on a replay past the grace', async () => {
    const tokens = await obtainTokens(app.url, (await userWithPassword(app)).visitor);
    const parallel = await Promise.all([1, 2, 3, 4, 5].map(() => tokens.refresh()));
    await app.advance(8 * 60);
    const issued = [...parallel, await tokens.refresh()];
    for (const each of issued) expect(await statusWith(each.access_token)).toBe(200);
    expect(new Set(issued.map((each) => each.refresh_token)).size).toBe(6);
    await app.advance(8 * 60);
    expect((await tokens.refresh()).error).toBe('invalid_grant');
    for (const each of issued) expect(await statusWith(each.access_token)).toBe(401);
    expect(app.logs.join()).toContain('refresh token already used');
  });

  it('lets no copy that was replayed in the grace live on beside the original, and tells the person', async () => {
    const person = await userWithPassword(app);
    const tokens = await obtainTokens(app.url, person.visitor);
    const [own, copy] = [await tokens.refresh(), await tokens.refresh()];
    await app.advance(50 * 60);
    const copyRenewed = await tokens.refresh(copy.refresh_token);
    await app.advance(16 * 60);
    expect((await tokens.refresh(own.refresh_token)).error).toBe('invalid_grant');
    expect(await statusWith(copyRenewed.access_token)).toBe(401);
    await expect.poll(async () => (await person.visitor.get('/inbox')).html).toContain('Test client was signed out');
  });

  it('ends an access token after an hour, and does not take a refresh token in its place', async () => {
    const tokens = await obtainTokens(app.url, (await userWithPassword(app)).visitor);
    expect([await statusWith(tokens.access_token), await statusWith(tokens.refresh_token)]).toEqual([200, 401]);
    await app.advance(3601);
    expect(await statusWith(tokens.access_token)).toBe(401);
    expect(await statusWith((await tokens.refresh()).access_token)).toBe(200);
  });

  it.each(['access_token', 'refresh_token'])('revokes at once by %s', async (kind) => {
    const tokens = await obtainTokens(app.url, (await userWithPassword(app)).visitor);
    expect(await statusWith(tokens.access_token)).toBe(200);
    expect((await postForm(`${app.url}/revoke`, { token: tokens[kind], client_id: tokens.client_id })).status).toBe(
      200,
    );
    expect(await statusWith(tokens.access_token)).toBe(401);
  });

  it('cleans up unused clients and dead grants, and keeps those in use', async () => {
    const [active, gone] = [await userWithPassword(app), await userWithPassword(app)];
    const [kept, unused] = [await obtainTokens(app.url, active.visitor), await obtainTokens(app.url, gone.visitor)];
    let renewed = kept;
    for (let step = 0; step < 3; step++) {
      await app.advance(61 * 86_400);
      await cleanUp(app.services);
      renewed = await kept.refresh(renewed.refresh_token);
    }
    expect(renewed.status).toBe(200);
    expect((await unused.refresh()).error).toBe('invalid_client');
    expect(await listConnectedClients(app.services, gone.id)).toEqual([]);
  });
});
