import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageFile } from '../../src/platform/package.ts';
import { freePort } from './ports.ts';

const main = packageFile('dist/cli/main.js');

/** Only what is given: the settings of whoever runs the tests must not reach them. */
const environment = (env: Record<string, string>) => ({ PATH: process.env.PATH, ...env });

export function runCli(args: string[], env: Record<string, string>) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      [main, ...args],
      { env: environment(env), maxBuffer: 2 ** 26 },
      (error, stdout, stderr) => resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

export async function createToken(env: Record<string, string>, email: string) {
  const { code, stdout, stderr } = await runCli(['token', 'create', '--user', email], env);
  if (code !== 0) throw new Error(stderr);
  return stdout.trim();
}

/** `minutehand serve` as a process of its own, which may not be listening yet. */
export async function spawnServer(given: Record<string, string>, nodeArguments: string[] = []) {
  const port = given.PORT ?? String(await freePort());
  const url = `http://127.0.0.1:${port}`;
  const env = { PUBLIC_URL: url, ...given, PORT: port };
  const child = spawn(process.execPath, [...nodeArguments, main, 'serve'], { env: environment(env) });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] = (output[stream] + text).slice(-4_000_000);
    });
  }
  const exited = once(child, 'close').then(([code]) => code as number | null);
  return {
    url,
    env,
    child,
    output,
    exited,
    async ready() {
      while (!(await fetch(`${url}/healthz`).catch(() => undefined))?.ok) {
        if (child.exitCode !== null || child.signalCode) throw new Error(`The server ended: ${output.stderr}`);
        await sleep(25);
      }
    },
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

export async function startServer(...args: Parameters<typeof spawnServer>) {
  const server = await spawnServer(...args);
  await server.ready();
  return server;
}

export type ServerProcess = Awaited<ReturnType<typeof spawnServer>>;
