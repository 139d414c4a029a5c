import { execSync } from 'node:child_process';
import type { TestProject } from 'vitest/node';
import { systemClock } from '../../src/platform/clock.ts';
import { readConfig } from '../../src/platform/config.ts';
import { createLog } from '../../src/platform/log.ts';
import { serviceKeys } from '../../src/platform/schema.ts';
import { openServices } from '../../src/services.ts';
import { createStorage } from './storage.ts';

/** Tests of the command line and of worker threads run the compiled files. */
const build = () => void execSync('npm run --silent build', { stdio: 'inherit' });

/** Making a database and its queues takes seconds, and cloning one does not. */
export default async function setup(project: TestProject) {
  build();
  project.onTestsRerun(build);
  const template = await createStorage({ blank: true });
  const services = await openServices(readConfig(template.env), await createLog('error'), systemClock, 'command');
  // Each clone makes its own keys, as a new install does.
  await services.db.delete(serviceKeys);
  await services.lifetime.close();
  process.env.TEST_TEMPLATE = JSON.stringify(template.env);
  return template.remove;
}
