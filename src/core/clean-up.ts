import { deleteEndedCounters } from '../platform/rate-limit.ts';
import { defineQueue, defineWorker } from './jobs.ts';
import { deleteOldKeys } from './once.ts';
import type { Services } from './services.ts';

export async function cleanUp(services: Services): Promise<void> {
  await deleteEndedCounters(services);
  await deleteOldKeys(services);
  for (const feature of services.catalog.features) {
    // One feature's failure must not keep the others' expired data.
    await feature
      .cleanUp?.(services)
      .catch((err) => services.log.error({ err, feature: feature.name }, 'clean-up failed'));
  }
}

export const cleanUpWorker = defineWorker({
  queue: defineQueue('clean-up', { policy: 'stately' }),
  cron: '17 * * * *',
  run: (_data, services) => cleanUp(services),
});
