import { startApp } from '../app.ts';
import type { Services } from '../core/services.ts';
import { systemClock } from '../platform/clock.ts';
import { readConfig } from '../platform/config.ts';
import { createLog } from '../platform/log.ts';
import { serveCommands } from './control.ts';
import { welcome } from './welcome.ts';

export async function serve(): Promise<void> {
  const config = readConfig(process.env);
  const log = await createLog(config.LOG_LEVEL);
  // Node would print the error whole, with whatever secrets it carries.
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));
  const onListening = async (services: Services): Promise<void> => {
    if (!config.DATABASE_URL) await serveCommands(services);
    console.log(await welcome(services));
  };
  const starting = startApp(config, log, systemClock, onListening);
  // A signal during the start waits for it. npm passes a terminal's signal on, so it may come twice.
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, async () => {
      log.info({ signal }, 'stopping');
      await (await starting).stop();
      process.exit(0);
    });
  }
  await starting;
}
