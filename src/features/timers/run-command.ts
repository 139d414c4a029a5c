import { spawn } from 'node:child_process';

export const COMMAND_TIME_LIMIT_MS = 30_000;

export type CommandOutcome = 'succeeded' | 'failed' | 'timed_out';

/** Runs the operator's command in a shell, exactly as configured: nothing from a user reaches it. */
export function runCommand(command: string, timeLimitMs = COMMAND_TIME_LIMIT_MS): Promise<CommandOutcome> {
  // In a process group of its own, so that the limit also ends whatever the shell started.
  const hasGroups = process.platform !== 'win32';
  const child = spawn(command, { shell: true, stdio: 'ignore', detached: hasGroups, windowsHide: true });
  return new Promise((resolve) => {
    const limit = setTimeout(() => {
      resolve('timed_out');
      try {
        if (hasGroups && child.pid) process.kill(-child.pid, 'SIGKILL');
        else child.kill();
      } catch {
        // It ended in this very moment.
      }
    }, timeLimitMs);
    const finish = (outcome: CommandOutcome): void => {
      clearTimeout(limit);
      resolve(outcome);
    };
    child.on('error', () => finish('failed'));
    child.on('exit', (code) => finish(code === 0 ? 'succeeded' : 'failed'));
  });
}
