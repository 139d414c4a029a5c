import { format } from 'node:util';
import { startApp } from '../app.ts';
import type { Services } from '../core/services.ts';
import { systemClock } from '../platform/clock.ts';
import { readConfig } from '../platform/config.ts';
import { createLog } from '../platform/log.ts';
import { serveCommands } from './control.ts';
import { welcome } from './welcome.ts';

/** A signal sent to npm alone ends the shell between npm and this process, and goes no further. */
function whenOrphaned(act: () => unknown): void {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    act();
  }, 100).unref();
}

export async function serve(): Promise<void> {
  const config = readConfig(process.env);
  const log = await createLog(config.LOG_LEVEL);
  // Node would print the error whole, with whatever secrets it carries.
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));
  // Libraries warn there, as oidc-provider does on Node 20, and each line of the log must be JSON.
  console.warn = (...parts) => log.warn(format(...parts));
  const onListening = async (services: Services): Promise<void> => {
    if (!config.DATABASE_URL) await serveCommands(services);
    console.log(await welcome(services));
  };
  const starting = startApp(config, log, systemClock, onListening);
  // A signal during the start waits for it. npm passes a terminal's signal on, so it may come twice.
  async function stop(signal: string): Promise<void> {
    log.info({ signal }, 'stopping');
    await (await starting).stop();
    process.exit(0);
  }
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, stop);
  if (process.env.npm_lifecycle_event === 'start') whenOrphaned(() => stop('npm ended'));
  await starting;
}
