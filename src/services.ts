import { authFeature } from './auth/index.ts';
import { features } from './catalog.ts';
import { cleanUpWorker } from './core/clean-up.ts';
import { buildCatalog, type Feature } from './core/feature.ts';
import { createQueues, type Worker } from './core/jobs.ts';
import type { Services } from './core/services.ts';
import { sessionsFeature } from './mcp/session-store.ts';
import { opsFeature } from './ops/index.ts';
import type { Clock } from './platform/clock.ts';
import type { Config } from './platform/config.ts';
import { openDatabase } from './platform/db/index.ts';
import { openSecrets } from './platform/keys.ts';
import { Lifetime } from './platform/lifetime.ts';
import type { Log } from './platform/log.ts';
import { createOutbound } from './platform/outbound/index.ts';
import { openQueue } from './platform/queue.ts';
import { openSignals } from './platform/signals.ts';

/** Sign-in, sessions and operations have commands and clean-ups like any feature, though no tools. */
export const allFeatures = [...features, authFeature, sessionsFeature, opsFeature];

export function workersOf(all: readonly Feature[]): Worker[] {
  return [cleanUpWorker, ...all.flatMap((feature) => feature.workers ?? [])];
}

/** Opens all that the server and the operator's commands share. `services.lifetime.close()` closes it. */
export async function openServices(
  config: Config,
  log: Log,
  clock: Clock,
  role: 'server' | 'command',
): Promise<Services> {
  const lifetime = new Lifetime(log);
  try {
    const database = await openDatabase(config, log);
    lifetime.onClose(() => database.close());
    const secrets = await openSecrets(database.db, config, clock);
    const boss = await openQueue(database, log, role);
    lifetime.onClose(() => boss.stop({ timeout: 1000 }));
    const signals = await openSignals(boss.getDb(), log);
    lifetime.onClose(() => signals.close());
    const outbound = createOutbound(config.OUTBOUND_ALLOW);
    lifetime.onClose(() => outbound.close());
    const afterCommit = async (effect: () => unknown): Promise<void> => void (await effect());
    const catalog = buildCatalog(allFeatures, config);
    const shared = {
      config,
      db: database.db,
      database,
      clock,
      log,
      secrets,
      boss,
      signals,
      outbound,
      catalog,
      lifetime,
      afterCommit,
    };
    const services = shared as Services;
    services.root = services;
    await createQueues(boss, workersOf(catalog.features));
    return services;
  } catch (error) {
    await lifetime.close();
    throw error;
  }
}
