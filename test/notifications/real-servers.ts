import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { freePort } from '../support/ports.ts';

async function start(program, args, healthUrl) {
  const child = spawn(program, args, { stdio: 'ignore' });
  await once(child, 'spawn');
  onTestFinished(() => void child.kill('SIGKILL'));
  await vi.waitFor(() => fetch(healthUrl), { timeout: 60_000 });
}

export async function startNtfy() {
  const host = `127.0.0.1:${await freePort()}`;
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
  const [web, smtp] = [await freePort(), await freePort()].map((port) => `127.0.0.1:${port}`);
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
