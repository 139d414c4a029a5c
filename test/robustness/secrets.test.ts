import { randomBytes } from 'node:crypto';
import { expect, it, onTestFinished } from 'vitest';
import { authorize, CALLBACK, postForm, register } from '../auth/oauth-client.ts';
import { GoogleStandIn, client as googleClient } from '../google/stand-in/index.ts';
import { addSample, previewed } from '../minutes/support.ts';
import { eventually } from '../notifications/support.ts';
import { loopback } from '../outbound/loopback.ts';
import { connect, rawRequest } from '../support/client.ts';
import { runCli, startServer } from '../support/process.ts';
import { createStorage, SECRET_KEY } from '../support/storage.ts';
import { createVisitor } from '../support/visitor.ts';
import { chain, ended, outside, run, startOutside } from '../workflows/support.ts';
import { dumpDatabase, secretKeeper } from './secret-keeper.ts';

const email = 'keeper@example.com';
const { note, make, foundIn } = secretKeeper();

async function signIn({ url, env }) {
  const [visitor, password] = [createVisitor(url), make('password')];
  const invitation = (await runCli(['user', 'invite', email], env)).stdout.trim();
  note('invitation', invitation.split('/').at(-1));
  await visitor.get(invitation);
  await visitor.post(invitation, { password });
  note('browser session', visitor.cookies.get('minutehand_session'));
  const other = createVisitor(url);
  await other.get('/sign-in');
  await other.post('/sign-in', { email, password: make('mistyped password') });
  await other.post('/sign-in', { email: make('password typed as the address'), password });
  await visitor.get('/settings/tokens');
  const { html } = await visitor.post('/settings/tokens', { name: 'Script', access: 'read', area: 'todos' });
  const personal = note('personal token', /Bearer ([\w-]+)/.exec(html)?.[1]);
  expect((await rawRequest(url, personal, 'ping')).status).toBe(200);
  await rawRequest(url, make('unknown token'), 'ping');
  return visitor;
}

async function useOAuth(url, visitor) {
  const { client_id, client_secret } = await register(url, { token_endpoint_auth_method: 'client_secret_post' });
  note('OAuth client secret', client_secret);
  const { exchange } = await authorize(visitor, { client_id, redirect_uri: CALLBACK });
  note('authorization code', exchange.code);
  note('PKCE verifier', exchange.code_verifier);
  note('OAuth session', visitor.cookies.get('_session'));
  const first = await postForm(`${url}/token`, { ...exchange, client_secret });
  const refresh = { grant_type: 'refresh_token', refresh_token: first.refresh_token, client_id, client_secret };
  const second = await postForm(`${url}/token`, refresh);
  for (const tokens of [first, second]) for (const kind of ['access_token', 'refresh_token']) note(kind, tokens[kind]);
  return connect(url, second.access_token, { era: 'legacy' });
}

async function useGoogle(google, visitor, user) {
  google.addAccount({ email });
  await visitor.get('/settings/google');
  const callback = await google.consent((await visitor.post('/settings/google/link')).url.href, email);
  note("Google's code", callback.searchParams.get('code'));
  await visitor.get(callback);
  await user.call('google_task_create', { title: 'Errand' });
  google.fail({ status: 400 });
  await user.fail('google_task_create', { title: 'Refused' });
  for (const token of [...google.grants.refreshTokens.keys(), ...google.grants.accessTokens.keys()])
    note("Google's token", token);
}

async function useChannels(visitor, user, { url, requests }) {
  const signing = note('signing secret', randomBytes(30).toString('base64'));
  await visitor.get('/settings/channels');
  for (const [type, secret] of [
    ['slack', ''],
    ['discord', ''],
    ['ntfy', make('ntfy token')],
    ['webhook', `whsec_${signing}`],
    ['email', ''],
  ])
    expect(
      (await visitor.post('/settings/channels', { type, secret, url: `${url}/${make(`${type} URL`)}` })).status,
    ).toBe(200);
  const before = requests.length;
  await user.call('notify', { message: 'Refused by every channel' });
  await eventually(() => expect(requests.length).toBeGreaterThanOrEqual(before + 4));
}

async function useWorkflows(url, visitor, user, echo) {
  const mcp = await startOutside({ who: (_args, { headers }) => ({ sent: headers.authorization }) });
  onTestFinished(mcp.stop);
  const submit = async (path, fields) => expect((await visitor.post(path, fields)).status).toBeLessThan(400);
  await visitor.get('/settings/connections');
  await submit('/settings/connections/server', { url: mcp.url, kind: 'header', header_value: make('MCP header') });
  await submit('/settings/connections/server', {
    url: `${echo.url}/mcp`,
    kind: 'header',
    header_value: make('MCP header'),
  });
  await visitor.post('/settings/connections/server', {
    url: `${echo.url}/oauth`,
    kind: 'oauth',
    client_id: 'c',
    client_secret: make('MCP client secret'),
  });
  await visitor.get('/settings/connections');
  await submit('/settings/connections/model', { provider: 'openai', api_key: make('model key'), base_url: echo.url });

  const inFile = {
    id: 'own',
    url: `${mcp.url}?key=${make('key in a URL')}`,
    headers: { 'x-key': make('header in a file') },
  };
  const workflow = chain([outside(mcp.url, 'who'), { type: 'tool', server_id: 'own', tool_name: 'who' }], {
    servers: [inFile],
  });
  await user.call('save_workflow', { workflow });
  await submit('/workflows/webhook', { id: workflow.id, enabled: 'true' });
  const { html } = await visitor.get(`/workflows/saved/${workflow.id}`);
  const headers = { authorization: `Bearer ${note('webhook secret', /Bearer ([\w-]{20,})/.exec(html)?.[1])}` };
  const hook = await fetch(new RegExp(`${url}/hooks/[\\w/-]+`).exec(html)?.[0] as string, { method: 'POST', headers });
  expect(await ended(user, (await hook.json()).run_id)).toMatchObject({ status: 'succeeded' });

  for (const node of [outside(`${echo.url}/mcp`, 'who'), { type: 'openai', model: 'any', prompt: 'Hello' }]) {
    const before = echo.requests.length;
    expect(await run(user, { workflow: chain([node]) })).toMatchObject({ status: 'failed' });
    expect(echo.requests.length).toBeGreaterThan(before);
  }
}

it('leaves no secret of a full run in the log or the database', { timeout: 240_000 }, async () => {
  const [storage, google] = [await createStorage(), await new GoogleStandIn().listen()];
  // The worst far end: it refuses, and quotes what it was sent.
  const echo = await loopback((request, response) => response.writeHead(400).end(JSON.stringify(request)));
  const server = await startServer({
    ...storage.env,
    ...google.env,
    LOG_LEVEL: 'debug',
    OUTBOUND_ALLOW: '127.0.0.1',
    METRICS_TOKEN: make('METRICS_TOKEN'),
    SMTP_URL: `smtp://mailer:${make('SMTP password')}@${echo.host}?greetingTimeout=300`,
    SMTP_FROM: 'minutehand@example.com',
  });
  onTestFinished(async () => {
    await Promise.all([server.stop(), google.stop()]);
    await storage.remove();
  });
  note('SECRET_KEY', SECRET_KEY);
  note('GOOGLE_CLIENT_SECRET', googleClient.secret);

  const visitor = await signIn(server);
  const user = await useOAuth(server.url, visitor);
  await useGoogle(google, visitor, user);
  await useChannels(visitor, user, echo);
  await useWorkflows(server.url, visitor, user, echo);
  const approved = await previewed(user, await addSample(user));
  note('approval token', approved.approval_token);
  await user.call('save_minutes', approved);
  const metrics = await fetch(`${server.url}/metrics`, {
    headers: { authorization: `Bearer ${server.env.METRICS_TOKEN}` },
  });
  expect(foundIn(await metrics.text())).toEqual([]);
  await user.client.close();
  await server.stop();

  const { stdout, stderr } = server.output;
  expect(foundIn(stdout)).toEqual([]);
  // These two are printed for the operator on purpose, and go nowhere else.
  note("owner's link", /invite\/(\S+)/.exec(stdout)?.[1]);
  note('first token', /Bearer ([\w-]+)/.exec(stdout)?.[1]);
  const dump = await dumpDatabase(server.env);
  expect([stderr, dump]).toEqual([expect.stringContaining('save_minutes'), expect.stringMatching(/^pgboss\.job/m)]);
  expect(foundIn(`${stderr}\n${dump}`)).toEqual([]);
});
