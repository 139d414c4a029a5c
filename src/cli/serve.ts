import { startApp } from '../app.ts';
import { readConfig } from '../platform/config.ts';
import { createLog } from '../platform/log.ts';
import { serveCommands } from './control.ts';

export async function serve(): Promise<void> {
  const config = readConfig(process.env);
  const app = await startApp(config, await createLog(config.LOG_LEVEL));
  if (!config.DATABASE_URL) await serveCommands(app.services);
  process.once('SIGTERM', () => app.stop());
}
