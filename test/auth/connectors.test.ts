import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import * as v2 from '@modelcontextprotocol/client';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as TransportV1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { useApp } from '../support/app.ts';
import { chromiumPath, useBrowser } from '../support/browser.ts';
import type { Data } from '../support/client.ts';
import { createVisitor } from '../support/visitor.ts';
import { ALLOW, PASSWORD, userWithPassword } from './oauth-client.ts';

const app = useApp();
const browser = useBrowser();
const callback = createServer((_req, res) => res.end('Signed in'));
const callbackOrigin = () => `http://127.0.0.1:${(callback.address() as AddressInfo).port}`;
beforeAll(async () => void (await once(callback.listen(0, '127.0.0.1'), 'listening')));
afterAll(() => void callback.close());

const info = { name: 'connector', version: '1' };
const CLIENTS: [string, string, () => Data, Data][] = [
  ['SDK v1', '2025-11-25', () => new ClientV1(info), TransportV1],
  ['SDK v2', '2025-11-25', () => new v2.Client(info), v2.StreamableHTTPClientTransport],
  [
    'SDK v2, negotiating',
    '2026-07-28',
    () => new v2.Client(info, { versionNegotiation: { mode: 'auto' } }),
    v2.StreamableHTTPClientTransport,
  ],
];

function memoryProvider() {
  const saved: Data = {};
  const redirectUrl = `${callbackOrigin()}/callback`;
  const provider = {
    redirectUrl,
    clientMetadata: {
      client_name: 'Connector',
      redirect_uris: [redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      token_endpoint_auth_method: 'none',
    },
    clientInformation: () => saved.client,
    saveClientInformation: (client: Data) => void Object.assign(saved, { client }),
    tokens: () => saved.tokens,
    saveTokens: (tokens: Data) => void Object.assign(saved, { tokens }),
    codeVerifier: () => saved.verifier,
    saveCodeVerifier: (verifier: string) => void Object.assign(saved, { verifier }),
    discoveryState: () => saved.discovery,
    saveDiscoveryState: (discovery: Data) => void Object.assign(saved, { discovery }),
    redirectToAuthorization: (url: URL) => void Object.assign(saved, { url }),
  };
  return { saved, provider };
}

async function inChromium(url: URL, email: string) {
  const page = await browser.newPage();
  await page.goto(url.href);
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign in and allow' }).click();
  await page.waitForURL(`${callbackOrigin()}/callback?**`);
  return new URL(page.url());
}

async function withoutScripts(url: URL, email: string) {
  const visitor = createVisitor(app.url);
  const page = await visitor.get(url);
  return (await visitor.post(page.url.pathname, { ...ALLOW, email, password: PASSWORD })).url;
}

for (const [how, signIn, possible] of [
  ['Chromium', inChromium, chromiumPath],
  ['plain forms', withoutScripts, true],
] as const) {
  describe.skipIf(!possible)(`signing in through ${how}`, () => {
    it.each(CLIENTS)(
      '%s registers, speaks %s, keeps tasks over a restart and refreshes',
      async (_name, version, newClient, Transport) => {
        const { email } = await userWithPassword(app);
        const { saved, provider } = memoryProvider();
        const newTransport = () => new Transport(new URL(`${app.url}/mcp`), { authProvider: provider });
        const first = newTransport();
        await expect(newClient().connect(first)).rejects.toThrow();
        const { searchParams } = await signIn(saved.url, email);
        await first.finishAuth(Transport === TransportV1 ? searchParams.get('code') : searchParams);

        const [client, transport] = [newClient(), newTransport()];
        await client.connect(transport);
        expect(transport.protocolVersion).toBe(version);
        await client.listTools();
        const call = async (name: string, args = {}) =>
          (await client.callTool({ name, arguments: args })).structuredContent;
        await call('add_task', { title: 'Water the ferns' });
        await call('complete_task', { task_id: 1 });

        const before = saved.tokens;
        await app.restart();
        await app.advance(3601);
        expect((await call('list_tasks')).tasks).toMatchObject([{ id: 1, title: 'Water the ferns', status: 'done' }]);
        expect(saved.tokens.refresh_token).not.toBe(before.refresh_token);
        await client.close();
      },
    );
  });
}

it.skipIf(!chromiumPath)('lets a script of an allowed origin read the challenge', async () => {
  const page = await browser.newPage();
  await page.goto(callbackOrigin());
  const challenge = await page.evaluate(async (url) => {
    const headers = { 'content-type': 'application/json', 'mcp-protocol-version': '2025-11-25' };
    return (await fetch(url, { method: 'POST', headers, body: '{}' })).headers.get('www-authenticate');
  }, `${app.url}/mcp`);
  expect(challenge).toContain('resource_metadata=');
});
