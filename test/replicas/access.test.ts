import { describe, expect, it } from 'vitest';
import { listPersonalTokens } from '../../src/auth/personal-tokens.ts';
import { obtainTokens, PASSWORD, postForm } from '../auth/oauth-client.ts';
import { eventually } from '../notifications/support.ts';
import { rawRequest } from '../support/client.ts';
import { postgresUrl } from '../support/storage.ts';
import { createVisitor } from '../support/visitor.ts';
import { chain, run } from '../workflows/support.ts';
import { useCluster } from './cluster.ts';

const LIMIT = 200;

describe.skipIf(!postgresUrl)('two replicas without affinity', () => {
  const cluster = useCluster({ RATE_LIMIT_PER_MINUTE: String(LIMIT) });
  const ping = async (url: string, token: string) => {
    const response = await rawRequest(url, token, 'ping');
    await response.text();
    return response;
  };
  const onEach = (token: string) =>
    Promise.all(cluster.replicas.map(async ({ url }) => (await ping(url, token)).status));

  it('start together without a warning', () => {
    expect(cluster.replicas.map(({ output }) => output.stderr).join()).not.toMatch(/"level":(40|50)/);
  });

  it('take a person from the invitation through sign-in and OAuth to refreshed tokens', async () => {
    const { invitation, email } = await cluster.newUser();
    const invited = createVisitor(cluster.url);
    await invited.get(invitation);
    await invited.post(invitation, { password: PASSWORD });
    const visitor = createVisitor(cluster.url);
    await visitor.get('/sign-in');
    await visitor.post('/sign-in', { email, password: PASSWORD });
    // One request more between the passes gives every step to the other replica.
    for (const _pass of [1, 2]) {
      const tokens = await obtainTokens(cluster.url, visitor);
      expect(await onEach(tokens.access_token)).toEqual([200, 200]);
      const refreshed = await tokens.refresh();
      expect(await onEach(refreshed.access_token)).toEqual([200, 200]);
      await ping(cluster.url, refreshed.access_token);
    }
    // On Node 20, the OAuth library warns as it loads.
    for (const { output } of cluster.replicas) expect(output.stderr).not.toMatch(/^[^{\n]/m);
  });

  it('both refuse an OAuth token that one has revoked', async () => {
    const { access_token, client_id } = await obtainTokens(cluster.url, (await cluster.newUser()).visitor);
    expect(await onEach(access_token)).toEqual([200, 200]);
    await postForm(`${cluster.url}/revoke`, { token: access_token, client_id });
    // Past the promised five seconds, so the first answer counts.
    await new Promise((resolve) => setTimeout(resolve, 5000));
    expect(await onEach(access_token)).toEqual([401, 401]);
  });

  it('both end the streams and open calls of a revoked token', async () => {
    const user = await cluster.newUser();
    const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
    const accept = 'application/json, text/event-stream';
    const begun = await rawRequest(cluster.url, user.token, 'initialize', params, { accept });
    const session = begun.headers.get('mcp-session-id') as string;
    const headers = { accept, authorization: `Bearer ${user.token}`, 'mcp-session-id': session };
    const streams = await Promise.all(cluster.replicas.map(({ url }) => fetch(`${url}/mcp`, { headers })));
    expect(streams.map(({ status }) => status)).toEqual([200, 200]);
    const { run_id } = await run(user, { workflow: chain([{ type: 'sleep', seconds: 50 }]) });
    const waiting = { name: 'get_run', arguments: { run_id, wait_seconds: 55 } };
    const calls = cluster.replicas.map(async ({ url }) =>
      (await rawRequest(url, user.token, 'tools/call', waiting)).text(),
    );
    const [{ id }] = await listPersonalTokens(user.ctx, user.id);
    await user.visitor.get('/settings/tokens');
    await user.visitor.post('/settings/tokens/revoke', { id });
    await Promise.all(streams.map((stream) => stream.text()));
    for (const call of calls) expect(await call).toMatch(/access_revoked|invalid_token/);
    await eventually(async () => expect(await onEach(user.token)).toEqual([401, 401]));
  });

  it('share one rate limit', async () => {
    const { token } = await cluster.newUser();
    const answers = await Promise.all(Array.from({ length: 2 * LIMIT }, () => ping(cluster.url, token)));
    const served = answers.filter(({ status }) => status === 200);
    expect(new Set(served.map(({ headers }) => headers.get('x-replica'))).size).toBe(2);
    expect(served.length).toBeLessThanOrEqual(LIMIT);
    expect(served.length).toBeGreaterThan(0.9 * LIMIT);
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 429]));
  });
});
