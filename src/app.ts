import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { startWorkers } from './core/jobs.ts';
import type { Services } from './core/services.ts';
import { createHttpApp } from './http.ts';
import { type Clock, systemClock } from './platform/clock.ts';
import type { Config } from './platform/config.ts';
import type { Log } from './platform/log.ts';
import { StartupError } from './platform/startup-error.ts';
import { openServices, workersOf } from './services.ts';

/** Under Docker's ten seconds between SIGTERM and SIGKILL. */
const DRAIN_MS = 8000;

export interface App {
  services: Services;
  /** Finishes the requests and jobs in hand, then closes everything. */
  stop(): Promise<void>;
}

async function listen(server: Server, { HOST, PORT }: Config): Promise<void> {
  try {
    await once(server.listen(PORT, HOST), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new StartupError(
      code === 'EADDRINUSE' || code === 'EACCES'
        ? `PORT: cannot listen on ${PORT} (${code}). Stop what uses it, or choose another port.`
        : `HOST: cannot listen on ${HOST} (${code}). Use an address of this machine, such as 127.0.0.1 or 0.0.0.0.`,
    );
  }
}

async function drain(server: Server, services: Services): Promise<void> {
  services.lifetime.beginStopping();
  // A keep-alive connection stays open after its last response unless it is closed.
  const sweep = setInterval(() => server.closeIdleConnections(), 25);
  const jobs = workersOf(services).map(({ queue }) => services.boss.offWork(queue.name, { wait: true }));
  const finished = Promise.allSettled([once(server.close(), 'close'), ...jobs]);
  await Promise.race([finished, sleep(DRAIN_MS, undefined, { ref: false })]);
  clearInterval(sweep);
  server.closeAllConnections();
}

export async function startApp(config: Config, log: Log, clock: Clock = systemClock): Promise<App> {
  const services = await openServices(config, log, clock, 'server');
  try {
    // Longer than the idle timeouts of common proxies, so that they close first and never reuse a dead connection.
    const server = createServer({ keepAliveTimeout: 125_000 }, createHttpApp(services));
    await startWorkers(services, workersOf(services));
    await listen(server, config);
    let stopped: Promise<void> | undefined;
    return { services, stop: () => (stopped ??= drain(server, services).then(() => services.lifetime.close())) };
  } catch (error) {
    await services.lifetime.close();
    throw error;
  }
}
