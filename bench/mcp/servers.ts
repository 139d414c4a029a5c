import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createPersonalToken } from '../../src/auth/personal-tokens.ts';
import { ALL_SCOPES } from '../../src/core/scopes.ts';
import { findOrCreateUser } from '../../src/core/users.ts';
import { systemClock } from '../../src/platform/clock.ts';
import { readConfig } from '../../src/platform/config.ts';
import { createLog } from '../../src/platform/log.ts';
import { packageFile } from '../../src/platform/package.ts';
import { openServices } from '../../src/services.ts';
import { freePort } from '../../test/support/ports.ts';

type Env = Record<string, string>;

/** Google is on so that every tool is listed; no request reaches it. The rate limit is counted but never met. */
export const BENCH_SETTINGS = {
  GOOGLE_CLIENT_ID: 'id',
  GOOGLE_CLIENT_SECRET: 'secret',
  RATE_LIMIT_PER_MINUTE: '1000000',
};

/** One for each of the users `user0@example.com`, `user1@example.com` and so on. */
export async function createTokens(env: Env, count: number) {
  const services = await openServices(readConfig(env), await createLog('error'), systemClock, 'command');
  const tokens: string[] = [];
  for (let index = 0; index < count; index++) {
    const { id } = await findOrCreateUser(services, `user${index}@example.com`);
    tokens.push(await createPersonalToken(services, id, { name: 'bench', scopes: ALL_SCOPES }));
  }
  await services.lifetime.close();
  return tokens;
}

/** Logs go to a file, as in production, and not through the process that measures. */
export async function launch(env: Env, args = [packageFile('dist/cli/main.js'), 'serve']) {
  const PORT = String(await freePort());
  const log = openSync(join(env.DATA_DIR as string, `${PORT}.log`), 'w');
  const started = performance.now();
  const child = spawn(process.execPath, args, {
    env: { ...env, PORT, NODE_OPTIONS: process.env.NODE_OPTIONS },
    stdio: ['ignore', 'ignore', log],
  });
  const url = `http://127.0.0.1:${PORT}`;
  while (!(await fetch(`${url}/healthz`).catch(() => undefined))) {
    if (child.exitCode !== null) throw new Error(`${args[0]} ended`);
    await sleep(20);
  }
  return {
    url,
    readyMs: Math.round(performance.now() - started),
    /** Resident memory, from Linux's /proc. */
    megabytes: () =>
      Math.round((Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6),
    stop: () => child.kill() && once(child, 'exit'),
  };
}
