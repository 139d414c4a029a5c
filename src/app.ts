import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { startWorkers } from './core/jobs.ts';
import type { Services } from './core/services.ts';
import { createHttpApp, messageClassesOf } from './http.ts';
import { type Clock, systemClock } from './platform/clock.ts';
import type { Config } from './platform/config.ts';
import type { Log } from './platform/log.ts';
import { StartupError } from './platform/startup-error.ts';
import { openServices, workersOf } from './services.ts';

/** Under Docker's ten seconds between SIGTERM and SIGKILL. */
const DRAIN_MS = 8000;

interface App {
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
  const jobs = workersOf(services.catalog.features).map(({ queue }) =>
    services.boss.offWork(queue.name, { wait: true }),
  );
  const finished = Promise.allSettled([once(server.close(), 'close'), ...jobs]);
  await Promise.race([finished, sleep(DRAIN_MS, undefined, { ref: false })]);
  clearInterval(sweep);
  server.closeAllConnections();
}

/** Requests wait until `onListening` has finished, so a server that answers has also done that. */
export async function startApp(
  config: Config,
  log: Log,
  clock: Clock = systemClock,
  onListening?: (services: Services) => Promise<void>,
): Promise<App> {
  const services = await openServices(config, log, clock, 'server');
  const handle = createHttpApp(services);
  const early: Parameters<RequestListener>[] = [];
  // Longer than the idle timeouts of common proxies, so that they close first and never reuse a dead connection.
  const server = createServer({ ...messageClassesOf(handle), keepAliveTimeout: 125_000 }, (...request) =>
    early.push(request),
  );
  // Frees what a client holds when it stops reading. Streams send a keep-alive well within this.
  server.setTimeout(180_000);
  let stopped: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopped ??= drain(server, services).then(() => services.lifetime.close()));
  try {
    await listen(server, config);
    await startWorkers(services, workersOf(services.catalog.features));
    await onListening?.(services);
  } catch (error) {
    server.closeAllConnections();
    await stop();
    throw error;
  }
  services.database.startServing();
  server.removeAllListeners('request').on('request', handle);
  for (const request of early.splice(0)) handle(...request);
  for (const { name, onStart } of services.catalog.features)
    onStart?.(services).catch((err) => log.warn({ err, feature: name }, 'warming up failed'));
  return { services, stop };
}
