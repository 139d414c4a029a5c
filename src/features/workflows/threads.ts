import { AppError } from '../../core/errors.ts';
import type { Services } from '../../core/services.ts';
import { defineThreadPool, TASK_SECONDS } from '../../core/threads.ts';
import { LIMITS } from './limits.ts';
import type * as tasks from './thread/main.ts';
import { answerThread } from './thread/python.ts';

type Tasks = typeof tasks;
type Task<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Result<Name extends keyof Tasks> = Promise<Awaited<ReturnType<Tasks[Name]>>>;

/** Threads beyond those of runs, so that checking and drawing never wait for a run. */
const READING_THREADS = 3;

const threads = defineThreadPool({
  file: 'dist/features/workflows/thread/main.js',
  heapMegabytes: LIMITS.heapMegabytes,
  turns: READING_THREADS,
  options: {
    // One stays warm once workflows are in use, so that a trigger need not wait for a thread to start.
    minThreads: 1,
    maxThreads: LIMITS.threads + READING_THREADS,
    idleTimeout: 20_000,
    // On Linux, requests then get a busy core before a spinning script does.
    niceIncrement: 5,
    atomics: 'disabled',
    execArgv: [],
  },
  onMessage: answerThread,
  exceeded: (limit) =>
    limit === 'memory'
      ? new AppError('memory_budget', `The workflow needed more than ${LIMITS.heapMegabytes} MB of memory.`)
      : new AppError('time_budget', `Reading this workflow took more than ${TASK_SECONDS} s.`, {
          fix: 'Make it smaller.',
        }),
});

/** Starts the thread that stays warm. */
export async function warmThread(services: Services): Promise<void> {
  if (!services.lifetime.stopping.aborted) await threads.start(services);
}

export const executeInThread = (services: Services, task: Task<'execute'>, signal: AbortSignal): Result<'execute'> =>
  threads.run(services, task, { name: 'execute', signal, transferList: [task.port] });

/** Checks, draws or replays a user's workflow, while someone waits. */
export function readInThread<Name extends Exclude<keyof Tasks, 'execute'>>(
  services: Services,
  userId: string,
  name: Name,
  task: Task<Name>,
): Result<Name> {
  return threads.runInTurn(services, userId, task, name);
}
