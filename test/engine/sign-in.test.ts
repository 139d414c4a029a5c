import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from './cli-support.ts';
import { mcpHandler, standIn } from './support.ts';

const RUN = ['--store-path', 'store', 'workflow', 'run', 'workflow.json'];
const AUTHENTICATE = ['workflow', 'authenticate', 'workflow.json', '--store-path', 'store'];
const tools = mcpHandler({
  'tools/list': () => ({ tools: [{ name: 't', inputSchema: { type: 'object' } }] }),
  'tools/call': () => ({ content: [] }),
});

/** An MCP server that is its own authorization server. Without `metadata`, it has only the default paths. */
async function protectedServer({ metadata = true } = {}) {
  const state = { valid: '', issued: 0, logins: [], grants: [] };
  const server = await standIn((request, response) => {
    const { url } = server;
    const { pathname, searchParams } = new URL(request.path, url);
    if (pathname === '/mcp') {
      if (request.headers.authorization === `Bearer ${state.valid}`) return tools(request, response);
      return response.writeHead(401, { 'www-authenticate': 'Bearer scope="tools"' }).end();
    }
    if (metadata && pathname === '/.well-known/oauth-protected-resource/mcp')
      return { resource: `${url}/mcp`, authorization_servers: [url] };
    if (metadata && pathname === '/.well-known/oauth-authorization-server') {
      const endpoints = {
        authorization_endpoint: `${url}/authorize`,
        token_endpoint: `${url}/token`,
        registration_endpoint: `${url}/register`,
      };
      return {
        issuer: url,
        ...endpoints,
        response_types_supported: ['code'],
        code_challenge_methods_supported: ['S256'],
      };
    }
    if (pathname === '/register') return { ...request.body, client_id: 'registered' };
    if (pathname === '/authorize') {
      state.logins.push(Object.fromEntries(searchParams));
      return response
        .writeHead(302, { location: `${searchParams.get('redirect_uri')}?code=c&state=${searchParams.get('state')}` })
        .end();
    }
    if (pathname !== '/token') return response.writeHead(404).end();
    state.grants.push({
      ...Object.fromEntries(new URLSearchParams(request.body)),
      authorization: request.headers.authorization,
    });
    state.valid = `access-${++state.issued}`;
    return { access_token: state.valid, refresh_token: 'refresh-me', token_type: 'Bearer' };
  });
  return Object.assign(state, server);
}

/** Plays the person: first a stray request that must be ignored, then the printed link. */
const person = {
  async onStderr(text: string) {
    const link = /^http\S+/m.exec(text)?.[0];
    if (!link) return;
    const redirect = new URL(link).searchParams.get('redirect_uri');
    expect((await fetch(`${redirect}?code=forged&state=wrong`)).status).toBe(400);
    await fetch(link);
  },
};
const workflowFor = (url, rest = {}) => ({
  id: 'w',
  servers: [{ id: 's', url: `${url}/mcp`, ...rest }],
  nodes: [{ id: 't', type: 'tool', server_id: 's' }],
});

test('signs in with PKCE, keeps the tokens private and bound to the URL and user, and refreshes them', async () => {
  const { cli, write, folder } = workspace();
  const server = await protectedServer();
  write('workflow.json', workflowFor(server.url));

  expect(await cli(AUTHENTICATE, person)).toMatchObject({ code: 0, stdout: 'Connected to s.\n' });
  const challenge = createHash('sha256').update(server.grants[0].code_verifier).digest('base64url');
  expect(server.logins).toMatchObject([
    {
      code_challenge: challenge,
      scope: 'tools',
      resource: `${server.url}/mcp`,
      redirect_uri: 'http://localhost:8001/',
    },
  ]);
  expect(server.grants[0].code).toBe('c');
  expect(server.requests.some(({ body }) => body.method === 'tools/call')).toBe(false);

  const [file] = readdirSync(join(folder, 'store')).map((name) => join(folder, 'store', name));
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(readFileSync(file, 'utf8')).not.toMatch(/access-1|refresh-me/);

  server.valid = 'expired';
  expect((await cli(RUN)).code).toBe(0);
  expect([server.logins.length, server.grants[1].grant_type]).toEqual([1, 'refresh_token']);

  expect((await cli([...AUTHENTICATE, '--force'], person)).code).toBe(0);
  expect((await cli(RUN, { ...person, home: join(folder, 'other-user') })).code).toBe(0);
  expect(server.logins).toHaveLength(3);

  const impostor = await standIn(tools);
  write('workflow.json', workflowFor(impostor.url));
  expect((await cli(RUN)).code).toBe(0);
  expect(impostor.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
});

test('a run signs in with a configured client, at the default paths of a server without metadata', async () => {
  const { cli, write } = workspace();
  const server = await protectedServer({ metadata: false });
  write(
    'workflow.json',
    workflowFor(server.url, {
      client_info: { client_id: 'mine', client_secret: 'pass', redirect_uris: ['http://localhost:8001/'] },
    }),
  );
  expect((await cli(RUN, person)).code).toBe(0);
  expect([server.logins[0].client_id, server.grants[0].authorization]).toEqual(['mine', `Basic ${btoa('mine:pass')}`]);
});

test('a configured authorization header wins, and its refusal starts no sign-in', async () => {
  const { cli, write } = workspace();
  const server = await protectedServer();
  write('workflow.json', workflowFor(server.url, { headers: { Authorization: 'Bearer wrong' } }));
  expect(await cli(AUTHENTICATE)).toMatchObject({ code: 1, stderr: expect.stringContaining('refused access') });
  expect(new Set(server.requests.map(({ path }) => path))).toEqual(new Set(['/mcp']));
});
