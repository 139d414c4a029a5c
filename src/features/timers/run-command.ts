import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { defineQueue, defineWorker } from '../../core/jobs.ts';

const TIME_LIMIT_MS = 30_000;

/** Runs a command in a shell until it ends or `stop` aborts. Gives its exit code, or null when it was killed. */
export async function runCommand(command: string, stop: AbortSignal): Promise<number | null> {
  stop.throwIfAborted();
  // In a process group of its own, so that stopping it also ends whatever the shell started.
  const hasGroups = process.platform !== 'win32';
  const child = spawn(command, { shell: true, stdio: 'ignore', detached: hasGroups, windowsHide: true });
  const kill = (): void => {
    try {
      if (hasGroups && child.pid) process.kill(-child.pid, 'SIGKILL');
      else child.kill();
    } catch {
      // It ended in this very moment.
    }
  };
  stop.addEventListener('abort', kill);
  try {
    return (await once(child, 'exit'))[0];
  } finally {
    stop.removeEventListener('abort', kill);
  }
}

/** The job is empty, so nothing from a user can reach the command. A command is not safe to repeat. */
export const commandQueue = defineQueue<object>('timer-command', { retryLimit: 0 });

export const commandWorker = defineWorker({
  queue: commandQueue,
  waitsOutside: true,
  options: { batchSize: 4, burstWhenBatchFull: true, notifyPollingIntervalSeconds: 10 },
  async run(_data, { config, lifetime, log }) {
    if (!config.EXECUTE_IN_SERVER) return;
    const limit = new AbortController();
    const stop = (): void => limit.abort();
    const timeout = setTimeout(stop, TIME_LIMIT_MS);
    lifetime.stopping.addEventListener('abort', stop);
    try {
      const exitCode = await runCommand(config.OVERDUE_COMMAND, limit.signal);
      if (exitCode !== 0) log.warn({ exitCode, stopped: limit.signal.aborted }, 'OVERDUE_COMMAND failed');
    } finally {
      clearTimeout(timeout);
      lifetime.stopping.removeEventListener('abort', stop);
    }
  },
});
