import type { Transferable } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Piscina } from 'piscina';
import { packageFile } from '../platform/package.ts';
import type { AppError } from './errors.ts';
import { perApp, type Services } from './services.ts';

/** How long a task that someone waits for may take. */
export const TASK_SECONDS = 30;

interface PoolSettings {
  /** The compiled module that the threads load, from the package's root. */
  file: string;
  heapMegabytes: number;
  /** Tasks of `runInTurn` that may run at once. */
  turns: number;
  options: ConstructorParameters<typeof Piscina>[0];
  exceeded(limit: 'time' | 'memory'): AppError;
  onMessage?(message: never): unknown;
}

interface RunOptions {
  /** The module's export. By default, its default one. */
  name?: string;
  /** Aborting it ends the thread, whatever it is doing. */
  signal: AbortSignal;
  transferList?: Transferable[];
}

interface ThreadPool {
  start(services: Services): Promise<unknown>;
  run<Result>(services: Services, task: unknown, options: RunOptions): Promise<Result>;
  /** A person's tasks run one after another, each for a limited time, so nobody can hold every thread. */
  runInTurn<Result>(services: Services, userId: string, task: unknown, name?: string): Promise<Result>;
}

/** Worker threads that start on first use and end with the app. */
export function defineThreadPool(settings: PoolSettings): ThreadPool {
  const start = perApp(
    async ({ log }): Promise<Piscina> => {
      const threads = new (await import('piscina')).Piscina({
        ...settings.options,
        filename: packageFile(settings.file),
        resourceLimits: { maxOldGenerationSizeMb: settings.heapMegabytes },
      });
      threads.on('message', (message) => settings.onMessage?.(message as never));
      return threads.on('error', (err) => log.warn({ err }, 'an idle thread failed'));
    },
    async (threads) => (await threads).destroy(),
  );
  const lines = perApp(() => ({
    shared: pLimit(settings.turns),
    byUser: new LRUCache<string, LimitFunction>({ max: 10_000, memoMethod: () => pLimit(1) }),
  }));

  async function run<Result>(services: Services, task: unknown, options: RunOptions): Promise<Result> {
    try {
      return await (await start(services)).run(task, options as Parameters<Piscina['run']>[1]);
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY' ? settings.exceeded('memory') : error;
    }
  }

  function runInTurn<Result>(services: Services, userId: string, task: unknown, name?: string): Promise<Result> {
    const { shared, byUser } = lines(services);
    return byUser.memo(userId)(() =>
      shared(() => {
        const signal = AbortSignal.timeout(TASK_SECONDS * 1000);
        return run<Result>(services, task, { name, signal }).catch((error) => {
          throw signal.aborted ? settings.exceeded('time') : error;
        });
      }),
    );
  }

  return { start, run, runInTurn };
}
