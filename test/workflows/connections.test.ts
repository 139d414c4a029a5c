import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { afterAll, afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { tokenSource } from '../../src/features/workflows/connections/oauth.ts';
import { type Connection, findConnection, targetOf } from '../../src/features/workflows/connections/store.ts';
import { queryRows } from '../../src/platform/db/index.ts';
import { startTestApp, useApp } from '../support/app.ts';
import { exportedBy } from '../support/exported.ts';
import { postgresUrl } from '../support/storage.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { chain, ended, outside, run, startOutside, storeConnection } from './support.ts';

const whoami = (_: unknown, { headers }: { headers: Record<string, unknown> }) => ({
  echoed: headers.authorization ?? 'nobody',
});
const [allowed, unlisted] = [await startOutside({ whoami }), await startOutside({ whoami })];
const app = useApp({ env: { OUTBOUND_ALLOW: allowed.host } });
afterAll(() => void [allowed.stop(), unlisted.stop()]);
afterEach(() => {
  allowed.intercept = undefined;
  vi.unstubAllEnvs();
});

async function withSettings() {
  const user = await app.newUser();
  const visitor = await signedInVisitor(app, user);
  async function add(form: string, fields: Record<string, string>) {
    await visitor.get('/settings/connections');
    return visitor.post(`/settings/connections/${form}`, fields);
  }
  return { user, visitor, add };
}

async function expectNowhere(secret: string) {
  const tables = await queryRows<{ name: string }>(
    app.services.db,
    sql`select relid::regclass::text as name from pg_stat_user_tables`,
  );
  expect(tables.length).toBeGreaterThan(10);
  for (const { name } of tables) {
    const rows = JSON.stringify(await queryRows(app.services.db, sql`select t::text from ${sql.raw(name)} t`));
    for (const spelling of [secret, Buffer.from(secret).toString('hex')])
      expect(rows.includes(spelling), name).toBe(false);
  }
  expect(app.logs.join()).not.toContain(secret);
}

const sentAs = () => allowed.requests.at(-1)?.headers.authorization;

describe('what a run may reach', () => {
  it('refuses any other server with a link to add it, and a private one when it is added', async () => {
    const { user, visitor, add } = await withSettings();
    const workflow = chain([outside(unlisted.url, 'whoami')]);
    const link = `/settings/connections?url=${encodeURIComponent(unlisted.url)}`;
    expect((await user.call('save_workflow', { workflow })).warnings).toEqual([expect.stringContaining(link)]);
    const { run_id, error } = await run(user, { workflow });
    expect(error).toMatchObject({ code: 'connection_needed', message: expect.stringContaining(app.url + link) });
    expect((await visitor.get(`/workflows/runs/${run_id}`)).html).toContain(`href="${link}"`);

    for (const kind of ['open', 'oauth'])
      expect((await add('server', { url: unlisted.url, kind })).html).toContain('is a private');
    await storeConnection(await user.webContext(), 'Moved since', unlisted.url);
    expect((await run(user, { workflow })).error.code).toBe('outbound_refused');
    expect((await run(user, { workflow: chain([outside(`${unlisted.url}/other`, 'whoami')]) })).error.code).toBe(
      'connection_needed',
    );
    expect(unlisted.requests).toEqual([]);
  });

  it("puts a URL's query in that link without showing it", async () => {
    const { user, visitor } = await withSettings();
    const url = `${unlisted.url}?key=query-secret-4&a=b`;
    const { run_id, error } = await run(user, { workflow: chain([outside(url, 'whoami')]) });
    await expectNowhere('query-secret-4');
    const link = error.message.split(' ').at(-1);
    expect((await visitor.get(`/workflows/runs/${run_id}`)).html).toContain(
      link.slice(app.url.length).replace('&', '&amp;'),
    );
    expect((await visitor.get(link)).html).toContain(`value="${url.replace('&', '&amp;')}"`);
    expect((await (await withSettings()).visitor.get(link)).html).not.toContain('query-secret-4');
  });

  it('finds out whether a server needs a sign-in, a token or nothing', async () => {
    const { add } = await withSettings();
    allowed.intercept = ({ url }, response) =>
      url !== '/mcp' && response.writeHead(url === '/token-only' ? 401 : 404).end('{"raw":1}');
    const added = async (path: string) => (await add('server', { url: allowed.origin + path, kind: 'oauth' })).html;
    expect(await added('/token-only')).toMatch(/^(?!.*raw).*Get a token or a client id.*No connections yet/s);
    expect(await added('/nothing')).toContain('No MCP server answered');
    expect(await added('/mcp')).toContain('It needs no sign-in');
  });

  it('follows a redirect only within the same origin', async () => {
    const user = await app.newUser();
    allowed.intercept = ({ url }, response) =>
      url !== '/mcp' && response.writeHead(307, { location: url === '/near' ? '/mcp' : unlisted.url }).end();
    expect((await run(user, { workflow: chain([outside(`${allowed.origin}/near`, 'whoami')]) })).status).toBe(
      'succeeded',
    );
    expect((await run(user, { workflow: chain([outside(`${allowed.origin}/far`, 'whoami')]) })).error.code).toBe(
      'redirect_refused',
    );
    expect(unlisted.requests).toEqual([]);
  });
});

describe('credentials', () => {
  it("sends a connection's header for its user and URL alone, in place of the workflow's", async () => {
    const { user, visitor, add } = await withSettings();
    const page = await add('server', { url: allowed.url, kind: 'header', header_value: 'connection-secret-1' });
    expect(page.html).toContain('Server added.');
    const workflow = chain([outside(allowed.url, 'whoami', { headers: { authorization: 'Bearer someone-elses' } })]);
    expect((await run(user, { workflow })).result).toEqual({ echoed: 'Bearer [hidden]' });
    expect(sentAs()).toBe('Bearer connection-secret-1');
    expect((await run(user, { workflow: chain([outside(`${allowed.origin}/other`, 'whoami')]) })).result).toEqual({
      echoed: 'nobody',
    });
    expect((await run(await app.newUser(), { workflow: chain([outside(allowed.url, 'whoami')]) })).result).toEqual({
      echoed: 'nobody',
    });
    await expectNowhere('connection-secret-1');
    const again = { url: allowed.url, kind: 'header', header_value: 'connection-secret-2' };
    expect((await add('server', again)).status).toBe(409);
    await add('server', { ...again, replace: 'true' });
    await run(user, { workflow });
    expect(sentAs()).toBe('Bearer connection-secret-2');

    await visitor.post('/settings/connections/remove', {
      id: /name="id" value="([^"]+)"/.exec(page.html)?.[1] as string,
    });
    await run(user, { workflow });
    expect(sentAs()).toBe('Bearer someone-elses');
  });

  it("keeps a file's own header out of the database, the tools, the pages and the export", async () => {
    const { user, visitor } = await withSettings();
    const servers = [{ id: 's', url: allowed.url, headers: { Authorization: 'Bearer file-secret-22' } }];
    await user.call('save_workflow', {
      workflow: chain([{ type: 'tool', server_id: 's', tool_name: 'whoami' }], { servers }),
    });
    const { definition } = await user.call('list_workflows', { id: 'test' });
    await user.call('save_workflow', { workflow: { ...definition, name: 'Edited' } });
    const { run_id } = await run(user, { id: 'test' });
    expect(sentAs()).toBe('Bearer file-secret-22');

    const feature = app.services.catalog.features.find(({ name }) => name === 'workflows');
    const shown = [
      definition,
      await user.call('get_run', { run_id, step: '1:n1' }),
      await exportedBy(feature, await user.webContext()),
      await visitor.get('/workflows/saved/test/edit'),
    ];
    for (const each of shown) expect(JSON.stringify(each)).toMatch(/^(?!.*file-secret).*\[hidden]/);
    await expectNowhere('file-secret-22');
    definition.servers[0].url = `${allowed.origin}/elsewhere`;
    expect((await user.fail('save_workflow', { workflow: definition })).text).toContain(
      'no saved value belongs to that URL',
    );
  });

  it("spends the user's model key and never the operator's", async () => {
    vi.stubEnv('ANTHROPIC_API_KEY', 'the-operators-key');
    const { user, add } = await withSettings();
    const workflow = chain([{ type: 'anthropic', model: 'm', prompt: 'Hi', member: 'answer' }]);
    const { run_id, error } = await run(user, { workflow });
    expect(error.code).toBe('connection_needed');
    const reply = { content: [{ type: 'text', text: 'Hello' }], usage: { input_tokens: 1, output_tokens: 1 } };
    allowed.intercept = (_, response) =>
      response.setHeader('content-type', 'application/json').end(JSON.stringify(reply));
    await add('model', { provider: 'anthropic', api_key: 'the-users-own-key', base_url: allowed.origin });
    await user.call('control_run', { run_id, action: 'retry' });
    expect((await ended(user, run_id)).result.answer).toBe('Hello');
    expect(allowed.requests.at(-1)?.headers['x-api-key']).toBe('the-users-own-key');
    await expectNowhere('the-users-own-key');

    const connector = chain([{ type: 'anthropic', model: 'm', prompt: 'Hi', servers: '*' }], {
      servers: [{ id: 's', url: unlisted.url }],
    });
    expect((await run(user, { workflow: connector })).error.code).toBe('connection_needed');
    await add('server', { url: allowed.url, kind: 'header', header_value: 'for-that-server-alone' });
    connector.servers[0].url = allowed.url;
    const requests = allowed.requests.length;
    expect((await run(user, { workflow: connector })).error?.code).toBe('credential_bound');
    expect(allowed.requests.length).toBe(requests);
  });

  it('signs in with OAuth on the page, refreshes in a run, and asks for the person when that fails', async () => {
    const oauth = { valid: '', issued: 0, refuses: false, latencyMs: 0 };
    const { origin } = allowed;
    allowed.intercept = async (request, response) => {
      const json = (body: object, status = 200) =>
        response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
      switch (request.url) {
        case '/mcp':
          return (
            request.headers.authorization !== `Bearer ${oauth.valid}` &&
            response
              .writeHead(401, { 'www-authenticate': `Bearer resource_metadata="${origin}/about", scope="tools"` })
              .end()
          );
        case '/about':
          return json({ resource: allowed.url, authorization_servers: [origin] });
        case '/.well-known/oauth-authorization-server': {
          const endpoints = {
            authorization_endpoint: `${origin}/authorize`,
            token_endpoint: `${origin}/token`,
            registration_endpoint: `${origin}/register`,
          };
          return json({
            issuer: origin,
            ...endpoints,
            response_types_supported: ['code'],
            code_challenge_methods_supported: ['S256'],
          });
        }
        case '/register':
          return json({ ...JSON.parse(await text(request)), client_id: 'registered' });
        case '/token':
          await sleep(oauth.latencyMs);
          if (oauth.refuses) return json({ error: 'invalid_grant' }, 400);
          oauth.valid = `access-token-${++oauth.issued}`;
          return json({ access_token: oauth.valid, refresh_token: 'refresh-token-3', token_type: 'Bearer' });
        default:
          return json({}, 404);
      }
    };
    const { user, visitor, add } = await withSettings();
    const { searchParams } = (await add('server', { url: allowed.url, kind: 'oauth' })).url;
    expect(Object.fromEntries(searchParams)).toMatchObject({
      scope: 'tools',
      resource: allowed.url,
      code_challenge_method: 'S256',
    });
    const callback = `${searchParams.get('redirect_uri')}?code=c&state=${searchParams.get('state')}`;
    expect((await (await withSettings()).visitor.get(callback)).status).toBe(400);
    expect((await visitor.get(`${callback}x`)).status).toBe(400);
    expect((await visitor.get(callback)).html).toContain('Signed in to');

    const workflow = chain([outside(allowed.url, 'whoami')]);
    expect((await run(user, { workflow })).result).toEqual({ echoed: 'Bearer [hidden]' });
    // Abandoned, declined, and refused at the exchange.
    for (const answer of [undefined, 'error=access_denied', 'code=c']) {
      const again = (await add('server', { url: allowed.url, kind: 'oauth' })).url.searchParams;
      oauth.refuses = true;
      if (answer)
        expect((await visitor.get(`${again.get('redirect_uri')}?${answer}&state=${again.get('state')}`)).status).toBe(
          400,
        );
      oauth.refuses = false;
      expect([(await run(user, { workflow })).status, oauth.issued]).toEqual(['succeeded', 1]);
    }
    oauth.valid = 'expired';
    expect([(await run(user, { workflow })).status, oauth.issued]).toEqual(['succeeded', 2]);
    await expectNowhere('refresh-token-3');
    if (postgresUrl) {
      const second = await startTestApp({ storage: app.storage, env: { OUTBOUND_ALLOW: allowed.host } });
      onTestFinished(() => second.stop());
      Object.assign(oauth, { valid: 'expired', latencyMs: 500 });
      // Either replica may take a run, so each is made to renew by itself.
      const renewals = [app, second].map(async ({ services }) => {
        const ctx = { ...(await user.webContext()), ...services };
        const source = tokenSource(ctx, (await findConnection(ctx, targetOf(allowed.url))) as Connection, () => {});
        await source.token();
        return source;
      });
      await Promise.all((await Promise.all(renewals)).map((source) => source.onUnauthorized?.({} as never)));
      expect(oauth.issued).toBe(3);
    }
    Object.assign(oauth, { valid: 'revoked', refuses: true });
    expect((await run(user, { workflow })).error).toMatchObject({
      code: 'sign_in_needed',
      message: expect.stringContaining('/settings/connections'),
    });
    expect((await visitor.get('/settings/connections')).html).toContain('Not signed in');
  });
});
