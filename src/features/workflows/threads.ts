import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Piscina } from 'piscina';
import type { Context } from '../../core/context.ts';
import { AppError } from '../../core/errors.ts';
import { perApp, type Services } from '../../core/services.ts';
import { packageFile } from '../../platform/package.ts';
import { LIMITS } from './limits.ts';
import type * as tasks from './thread/main.ts';
import { answerThread } from './thread/python.ts';

type Tasks = typeof tasks;
type Result<Name extends keyof Tasks> = ReturnType<Tasks[Name]>;

/** Threads beyond those of runs, so that checking and drawing never wait for a run. */
const ERRAND_THREADS = 3;
const ERRAND_MS = 30_000;

const pool = perApp(
  async ({ log }): Promise<Piscina> => {
    const { Piscina } = await import('piscina');
    const threads = new Piscina({
      filename: packageFile('dist/features/workflows/thread/main.js'),
      // One stays warm once workflows are in use, so that a trigger need not wait for a thread to start.
      minThreads: 1,
      maxThreads: LIMITS.threads + ERRAND_THREADS,
      idleTimeout: 20_000,
      resourceLimits: { maxOldGenerationSizeMb: LIMITS.heapMegabytes },
      // On Linux, requests then get a busy core before a spinning script does.
      niceIncrement: 5,
      atomics: 'disabled',
      execArgv: [],
    });
    threads.on('message', answerThread);
    return threads.on('error', (err) => log.warn({ err }, 'idle workflow thread failed'));
  },
  async (threads) => (await threads).destroy(),
);

/** Starts the thread that stays warm. */
export async function warmThread(services: Services): Promise<void> {
  if (!services.lifetime.stopping.aborted) await pool(services);
}

/** Aborting the signal ends the thread, whatever it is doing. */
export async function inThread<Name extends keyof Tasks>(
  services: Services,
  name: Name,
  task: Parameters<Tasks[Name]>[0],
  signal: AbortSignal,
): Promise<Awaited<Result<Name>>> {
  const transferList = 'port' in task ? [task.port] : [];
  try {
    return await (await pool(services)).run(task, { name, signal, transferList });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw new AppError('memory_budget', `The workflow needed more than ${LIMITS.heapMegabytes} MB of memory.`);
  }
}

const errands = perApp(() => ({
  all: pLimit(ERRAND_THREADS),
  byUser: new LRUCache<string, LimitFunction>({ max: 1000, memoMethod: () => pLimit(1) }),
}));

/** Short work that someone waits for. A user's errands take turns, so nobody can hold all the threads. */
export function errand<Name extends Exclude<keyof Tasks, 'execute'>>(
  ctx: Context,
  name: Name,
  task: Parameters<Tasks[Name]>[0],
): Promise<Awaited<Result<Name>>> {
  const { all, byUser } = errands(ctx);
  return byUser.memo(ctx.user.id)(all, async () => {
    const signal = AbortSignal.timeout(ERRAND_MS);
    try {
      return await inThread(ctx, name, task, signal);
    } catch (error) {
      if (!signal.aborted) throw error;
      throw new AppError('time_budget', `Reading this workflow took more than ${ERRAND_MS / 1000} s.`, {
        fix: 'Make it smaller.',
      });
    }
  }) as Promise<Awaited<Result<Name>>>;
}
