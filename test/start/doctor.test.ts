import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { checkAddress } from '../../src/ops/doctor-address.ts';
import { checkDisk } from '../../src/ops/doctor-checks.ts';
import { readConfig } from '../../src/platform/config.ts';
import { startProxy } from '../replicas/proxy.ts';
import { freePort } from '../support/ports.ts';
import { runCli, startServer } from '../support/process.ts';
import { createStorage } from '../support/storage.ts';

const storage = await createStorage();
const PORT = await freePort();
const proxy = await startProxy([PORT], { addedHeaders: { 'x-forwarded-for': '127.0.0.1' } });
const server = await startServer({ ...storage.env, PORT: String(PORT), PUBLIC_URL: proxy.url, TRUST_PROXY: '1' });
afterAll(async () => {
  proxy.stop();
  await server.stop();
  await storage.remove();
});

it('finds nothing to mend in a server behind a trusted proxy', async () => {
  const { code, stdout } = await runCli(['doctor'], server.env);
  expect(stdout).toMatch(/^ok +Database .*takes writes.*Users: 1/m);
  expect(stdout).toMatch(/^ok +Address +TRUST_PROXY=1 matches/m);
  expect(code).toBe(0);
});

it('names each bad setting, and fails', async () => {
  const { code, stdout } = await runCli(['doctor'], { ...server.env, PORT: 'many', SECRET_KEY: 'short' });
  expect(stdout).toMatch(/^MEND +Settings +PORT: .*\nMEND +Settings +SECRET_KEY: .*\n$/);
  expect(code).toBe(1);
});

it('goes on after a database that it cannot reach', async () => {
  const DATABASE_URL = `postgres://nobody@127.0.0.1:${await freePort()}/none`;
  const { code, stdout } = await runCli(['doctor'], { ...server.env, DATABASE_URL });
  expect(stdout).toMatch(/MEND +Database +DATABASE_URL: cannot connect.*ok +Address/s);
  expect(code).toBe(1);
});

it('sees another address, a proxy that is not there, and a wrong Host', async () => {
  const texts = async (PUBLIC_URL: string) => (await checkAddress(readConfig({ PUBLIC_URL }))).map(({ text }) => text);
  expect(await texts(server.url)).toEqual([
    expect.stringContaining(`calls itself ${proxy.url}`),
    expect.stringContaining('Set it to 0'),
  ]);
  const renaming = await startProxy([PORT], { addedHeaders: { host: 'inner.example' } });
  expect(await texts(renaming.url).finally(renaming.stop)).toEqual([expect.stringContaining('pass Host on')]);
});

it('tells another program on the port from a proxy that cannot reach the server, or speaks no HTTPS', async () => {
  const stranger = createServer((_req, res) => res.writeHead(502, { connection: 'close' }).end());
  await once(stranger.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void stranger.close());
  const { port } = stranger.address() as AddressInfo;
  const finding = async (scheme: string, PORT: number) =>
    (await checkAddress(readConfig({ PUBLIC_URL: `${scheme}://127.0.0.1:${port}`, PORT: String(PORT) })))[0];
  expect(await finding('http', port)).toEqual({ level: 'mend', text: expect.stringContaining('Another program') });
  expect((await finding('http', PORT))?.text).toContain(`pass requests to 127.0.0.1:${PORT}`);
  expect((await finding('https', port))?.text).toContain('does not speak HTTPS');
});

it('sees a data folder that the first start could not make', async () => {
  const findings = await checkDisk(readConfig({ DATA_DIR: `${import.meta.filename}/data` }));
  expect(findings).toEqual([{ level: 'mend', text: expect.stringContaining('another DATA_DIR') }]);
});
