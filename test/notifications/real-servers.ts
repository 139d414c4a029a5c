import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { onTestFinished, vi } from 'vitest';

/** In CI a missing program must fail the test, so it counts as present. */
export const canRun = (program) => process.env.CI === 'true' || !spawnSync(program, ['--help']).error;

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

async function start(program, args, healthUrl) {
  const child = spawn(program, args, { stdio: 'ignore' });
  await once(child, 'spawn');
  onTestFinished(() => void child.kill('SIGKILL'));
  await vi.waitFor(() => fetch(healthUrl), { timeout: 60_000 });
}

export async function startNtfy() {
  const [port] = await freePorts(1);
  const host = `127.0.0.1:${port}`;
  await start('ntfy', ['serve', '--listen-http', host], `http://${host}/v1/health`);
  return {
    host,
    async messages(topic) {
      const lines = await (await fetch(`http://${host}/${topic}/json?poll=1`)).text();
      return lines
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
  };
}

export async function startMailpit() {
  const [web, smtp] = (await freePorts(2)).map((port) => `127.0.0.1:${port}`);
  const quiet = ['--disable-version-check', '--smtp-disable-rdns'];
  await start('mailpit', ['--listen', web, '--smtp', smtp, ...quiet], `http://${web}/readyz`);
  const get = async (path) => (await fetch(`http://${web}/api/v1/${path}`)).json();
  return {
    url: `smtp://${smtp}`,
    async messages() {
      const { messages } = await get('messages');
      return Promise.all(
        messages.map(async ({ ID }) => ({
          ...(await get(`message/${ID}`)),
          headers: await get(`message/${ID}/headers`),
        })),
      );
    },
  };
}
