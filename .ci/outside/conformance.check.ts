import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ALLOW, PASSWORD, register } from '../../test/auth/oauth-client.ts';
import { startProxy } from '../../test/replicas/proxy.ts';
import { freePort } from '../../test/support/ports.ts';
import { runCli } from '../../test/support/process.ts';
import { createVisitor } from '../../test/support/visitor.ts';
import { EMAIL, useServer } from './support.ts';

const BOTH = [
  'tools-list',
  'resources-list',
  'prompts-list',
  'dns-rebinding-protection',
  'server-sse-multiple-streams',
];
const SCENARIOS = {
  '2025-11-25': [...BOTH, 'server-initialize', 'ping', 'server-session-lifecycle'],
  '2026-07-28': [...BOTH, 'caching', 'http-header-validation', 'sep-2164-resource-not-found', 'server-stateless'],
};

const server = useServer();

describe.each(Object.entries(SCENARIOS))('the conformance suite at %s', (version, scenarios) => {
  it.each(scenarios)('passes %s', async (scenario) => {
    // The suite cannot send a token.
    const proxy = await startProxy([Number(server.env.PORT)], {
      addedHeaders: { authorization: `Bearer ${server.token}` },
    });
    onTestFinished(proxy.stop);
    const { stdout } = await server.run('conformance', [
      ...['server', '--url', `${proxy.url}/mcp`, '--scenario', scenario, '--spec-version', version],
      ...['--timeout', '120000', '--expected-failures', join(import.meta.dirname, 'expected-failures.yml')],
    ]);
    expect(stdout).toMatch(/Passed: [1-9]/);
  });
});

it('passes the authorization scenarios', async () => {
  const invitation = (await runCli(['user', 'invite', EMAIL], server.env)).stdout.trim();
  const port = String(await freePort());
  const visitor = createVisitor(server.url, ({ origin }) => [server.url, `http://127.0.0.1:${port}`].includes(origin));
  await visitor.get(invitation);
  await visitor.post(invitation, { password: PASSWORD });
  const { client_id } = await register(server.url, { redirect_uris: ['http://127.0.0.1/callback'] });

  let consented: Promise<unknown> | undefined;
  const { stdout } = await server.run(
    'conformance',
    ['authorization', '--url', server.url, '--client-id', client_id, '--resource', `${server.url}/mcp`, '-p', port],
    (printed) => {
      const link = new RegExp(`${server.url}/authorize\\?\\S+(?=\\s)`).exec(printed)?.[0];
      if (link) consented ??= visitor.get(link).then(({ url }) => visitor.post(url.pathname, ALLOW));
    },
  );
  await consented;
  expect(stdout).toMatch(/✓ authorization-server-metadata-endpoint/);
  expect(stdout).toMatch(/✓ authorization-code-grant/);
});
